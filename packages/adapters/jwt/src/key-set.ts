import { AppError, DefinitionError, type IAuthPort } from '@tessaline/core'
import { createRemoteJWKSet, errors, type JWTVerifyGetKey } from 'jose'
import { createVerifier } from './verify.ts'

export interface KeySetOptions {
  /** Where the provider publishes its public keys. It must be `https`, unless it is on this machine. */
  readonly jwksUrl: string
  readonly issuer: string
  readonly audience: string
}

// No HMAC, or a public key could be used as a secret.
const ALGORITHMS = 'RS256 RS384 RS512 PS256 PS384 PS512 ES256 ES384 ES512 EdDSA Ed25519'.split(' ')
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

export function keySetAuth({ jwksUrl, issuer, audience }: KeySetOptions): IAuthPort {
  const url = URL.canParse(jwksUrl) ? new URL(jwksUrl) : undefined
  if (!url || !(url.protocol === 'https:' || (url.protocol === 'http:' && LOOPBACK.includes(url.hostname)))) {
    throw new DefinitionError(`The JWKS URL "${jwksUrl}" is not an https URL`, {
      fix: "set JWKS_URL to the https address of the provider's key set",
    })
  }
  if (!issuer || !audience) {
    throw new DefinitionError('A JWKS URL needs an issuer and an audience, or tokens meant for other apps would pass', {
      fix: 'give both, as the provider writes them in the claims "iss" and "aud"',
    })
  }
  const keys = createRemoteJWKSet(url)
  const key: JWTVerifyGetKey = async (header, token) => {
    try {
      return await keys(header, token)
    } catch (cause) {
      if (cause instanceof errors.JWKSNoMatchingKey || cause instanceof errors.JWKSMultipleMatchingKeys) throw cause
      // A 401 would sign users out because their provider is down.
      throw new AppError('UNAVAILABLE', "The identity provider's keys could not be fetched", { cause })
    }
  }
  return {
    name: 'jwt',
    verify: createVerifier(key, { algorithms: ALGORITHMS, issuer, audience }),
    async issue() {
      throw new DefinitionError('Tokens cannot be issued here, since they are verified against a JWKS URL', {
        fix: 'get tokens from the identity provider, or use JWT_SECRET',
      })
    },
  }
}
