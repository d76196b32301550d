import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import { decode, encode, snapshot } from './values.ts'

const CIPHER = 'aes-256-gcm'
const NONCE_BYTES = 12
const TAG_BYTES = 16

/** Encrypts a value. `key` is 32 bytes in base64url. */
export function seal(key: string, value: unknown): string {
  const nonce = randomBytes(NONCE_BYTES)
  const cipher = createCipheriv(CIPHER, Buffer.from(key, 'base64url'), nonce)
  const text = [cipher.update(encode(snapshot(value))), cipher.final()]
  return Buffer.concat([nonce, cipher.getAuthTag(), ...text]).toString('base64')
}

/** Throws for any key but the one that sealed it. */
export function unseal<Value>(key: string, sealed: string): Value {
  const bytes = Buffer.from(sealed, 'base64')
  const decipher = createDecipheriv(CIPHER, Buffer.from(key, 'base64url'), bytes.subarray(0, NONCE_BYTES))
  decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES))
  return decode(Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString())
}
