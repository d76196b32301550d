import { messageOf } from '@tessaline/core'
import type { Change, Outcome } from './outcome.ts'

export interface RetryPolicy {
  /** Attempts after the first. The default is 10. */
  readonly retries?: number | undefined
  /** The first delay, which then doubles. The default is 1 s. */
  readonly retryDelayMs?: number | undefined
  /** The default is an hour, or the first delay if that is longer. */
  readonly maxRetryDelayMs?: number | undefined
}

const DEFAULT_RETRIES = 10
const LONGEST_ERROR = 4000

/** The delay after the given number of failures. Jitter keeps at least three quarters of it. */
export function backoffMs(failures: number, policy: RetryPolicy = {}, random: number = Math.random()): number {
  const { retryDelayMs = 1000, maxRetryDelayMs = Math.max(3_600_000, retryDelayMs) } = policy
  return Math.min(retryDelayMs * 2 ** Math.min(failures - 1, 64), maxRetryDelayMs) * (1 - random / 4)
}

export function isLastAttempt(earlierFailures: number, policy: RetryPolicy): boolean {
  return earlierFailures >= (policy.retries ?? DEFAULT_RETRIES)
}

export function changeFor(
  outcome: Exclude<Outcome, { kind: 'recorded' }>,
  earlierFailures: number,
  policy: RetryPolicy,
): Change {
  if (outcome.kind === 'done') return outcome
  const { set } = outcome
  if (outcome.kind === 'later') return { kind: 'later', delayMs: outcome.ms, set }
  const error = messageOf(outcome.error).slice(0, LONGEST_ERROR).toWellFormed()
  if (outcome.permanent || isLastAttempt(earlierFailures, policy)) return { kind: 'dead', error, set }
  return { kind: 'retry', error, set, delayMs: outcome.retryAfterMs ?? backoffMs(earlierFailures + 1, policy) }
}
