import { createHmac } from 'node:crypto'
import { AppError, type Caller, type RunAnswer } from '@tessaline/core'
import { unseal } from '../journal/sealing.ts'
import { canonical } from '../journal/values.ts'
import type { Settings } from '../settings.ts'
import { isRunId as isUuid } from '../store/runs.ts'
import { actorOf } from './messages.ts'

const LONGEST_KEY = 255

/** All that is derived from a caller's key. Neither `hash` nor `fingerprint` leads back to the key or the input. */
export interface RunKey {
  readonly hash: string
  readonly fingerprint: string
  /** Encrypts the answer. It is stored only while a durable run is under way, as that run's input is. */
  readonly secret: string
  readonly keptMs: number
}

export interface KeptAnswer {
  readonly data: unknown
  readonly touched: readonly string[]
}

export function deriveRunKey(
  key: unknown,
  caller: Caller,
  command: string,
  input: unknown,
  settings: Settings,
): RunKey {
  const isSystem = caller.context === undefined
  if (typeof key !== 'string' || key === '' || (!isSystem && key.length > LONGEST_KEY)) {
    throw new AppError('INVALID_DATA', `An idempotency key must be 1 to ${LONGEST_KEY} characters long`)
  }
  if (!isSystem && !caller.auth && !isUuid(key)) {
    throw new AppError('INVALID_DATA', 'The idempotency key of a caller with no token must be a UUID')
  }
  // Handlers often use one id as the key of several commands.
  const owner = JSON.stringify([caller.context, actorOf(caller), isSystem && command])
  const keys = createHmac('sha512', key).update(owner).digest()
  const secret = keys.subarray(32)
  return {
    hash: keys.toString('base64url', 0, 24),
    fingerprint: createHmac('sha256', secret)
      .update(`${command} ${canonical(input)}`)
      .digest('base64url'),
    secret: secret.toString('base64url'),
    // A dead letter may be redriven days later, and must not repeat what it had done.
    keptMs: isSystem ? Math.max(settings.retentionMs, settings.resultRetentionMs) : settings.resultRetentionMs,
  }
}

export function answerOf({ secret }: RunKey, runId: string, sealed: string): RunAnswer {
  return { pending: false, runId, ...unseal<KeptAnswer>(secret, sealed) }
}
