import { createHmac } from 'node:crypto'
import { seal, unseal } from '../journal/sealing.ts'
import { decode, encode, snapshot } from '../journal/values.ts'

const SEALED = 'sealed '

/**
 * The run route is asked with no idempotency key, so the result that waits for it is encrypted under the app's secret.
 * A durable run carries this key until it ends, so whichever process finishes it needs no secret.
 */
export function deriveResultKey(secret: string | undefined, runId: string): string | undefined {
  return secret
    ? createHmac('sha256', secret).update(`run result ${runId.toLowerCase()}`).digest('base64url')
    : undefined
}

export function keepResult(key: string | undefined, result: unknown): string {
  return key ? SEALED + seal(key, result) : encode(snapshot(result))
}

/** Gives nothing for a result that was kept under another secret. */
export function openResult(key: string | undefined, kept: string): { readonly result?: unknown } {
  if (!kept.startsWith(SEALED)) return { result: decode(kept) }
  try {
    return key ? { result: unseal(key, kept.slice(SEALED.length)) } : {}
  } catch {
    return {}
  }
}
