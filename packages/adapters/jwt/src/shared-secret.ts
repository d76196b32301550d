import type { webcrypto } from 'node:crypto'
import { AppError, DefinitionError, type IAuthPort } from '@tessaline/core'
import { SignJWT } from 'jose'
import { createVerifier } from './verify.ts'

export interface SecretOptions {
  /** At least 32 random characters. */
  readonly secret: string
  /** When given, these are put in every token that is issued, and required of every token that is verified. */
  readonly issuer?: string | undefined
  readonly audience?: string | undefined
}

const MIN_LENGTH = 32
const MIN_DISTINCT_CHARACTERS = 8
const ONE_HOUR = 3600

function weaknessOf(secret: unknown): string | undefined {
  if (typeof secret !== 'string' || secret === '') return 'is missing'
  if (secret.length < MIN_LENGTH) return `is too weak: it has ${secret.length} characters, and needs ${MIN_LENGTH}`
  if (new Set(secret).size < MIN_DISTINCT_CHARACTERS) return 'is too weak: it repeats a few characters'
  return undefined
}

export function sharedSecretAuth({ secret, issuer, audience }: SecretOptions): IAuthPort {
  const weakness = weaknessOf(secret)
  if (weakness) {
    throw new DefinitionError(`The JWT secret ${weakness}`, {
      fix: 'set JWT_SECRET to a random value, such as the output of `openssl rand -base64 32`',
    })
  }
  // Given bytes, jose would import the key again for every token.
  let imported: Promise<webcrypto.CryptoKey> | undefined
  const key = () => {
    const usages: webcrypto.KeyUsage[] = ['sign', 'verify']
    imported ??= crypto.subtle.importKey('raw', Buffer.from(secret), { name: 'HMAC', hash: 'SHA-256' }, false, usages)
    return imported
  }
  return {
    name: 'jwt',
    verify: createVerifier(key, { algorithms: ['HS256'], issuer, audience }),
    async issue({ id, type, email, claims, expiresIn = ONE_HOUR }) {
      if (typeof id !== 'string' || typeof type !== 'string' || id === '' || type === '') {
        throw new AppError('INVALID_DATA', 'A token needs an id and a type, both as text')
      }
      if (!Number.isFinite(expiresIn)) {
        throw new AppError('INVALID_DATA', `A token's expiresIn must be a number of seconds, not ${expiresIn}`)
      }
      const now = Math.floor(Date.now() / 1000)
      const token = new SignJWT({
        ...claims,
        ...(email ? { email } : {}),
        sub: id,
        type,
        iat: now,
        exp: now + expiresIn,
      })
      if (issuer) token.setIssuer(issuer)
      if (audience) token.setAudience(audience)
      return token.setProtectedHeader({ alg: 'HS256', typ: 'JWT' }).sign(await key())
    },
  }
}
