import type { Statement } from '@tessaline/core'
import type { Outcome, Patch } from './outcome.ts'
import type { RetryPolicy } from './retry-policy.ts'
import type { WorkRow } from './table.ts'

/** The right to work on one row. It is renewed until the attempt ends. */
export interface Lease {
  readonly id: string
  /** The row's `fence` column holds this for exactly as long as the lease is ours. */
  readonly fence: number
  /** Aborts when the lease is lost, the attempt times out, or a stopping worker hands the row back. */
  readonly signal: AbortSignal
  readonly isLost: boolean
  /** Whether failing now makes the row dead. */
  readonly isLastAttempt: boolean
  /** Locks the row until its transaction ends, or fails that transaction (see `isLeaseLost`). */
  guard(): Statement
  /** Like `guard`, and records the outcome with the transaction. Then end the attempt as `recorded`. */
  ending(outcome: Exclude<Outcome, { kind: 'recorded' }>): Statement
  /** Commits values to the row, sharing a statement with other rows. Gives `false` if the lease was lost. */
  save(set: Patch): Promise<boolean>
}

/** A lease on a row that this process inserted. */
export interface AdoptedLease extends Lease {
  /** Records the outcome and stops renewing. Gives `false` if the lease was lost. */
  end(outcome: Outcome): Promise<boolean>
}

/** Limits that hold across all processes. */
export interface FleetLimits {
  readonly concurrency?: number | undefined
  /** How many rows with one `key` may run at once. Rows with no key are not limited. */
  readonly perKey?: number | undefined
  /** Rows with one key run one at a time in `id` order, and wait for an earlier one's retries. A dead one lets go. */
  readonly ordered?: boolean | undefined
  /** At most `limit` attempts start in any `perMs`. */
  readonly rate?: { readonly limit: number; readonly perMs: number } | undefined
}

/** The rows of a table whose `queue` column is `name`. A process claims only from the queues that it was given. */
export interface Queue<Row> extends RetryPolicy, FleetLimits {
  readonly name: string
  // biome-ignore lint/suspicious/noConfusingVoidType: a handler with no return statement must fit
  handle(row: Row & WorkRow, lease: Lease): Promise<Outcome | void>
  /** How many rows this process runs at once. The default is `concurrency`, or else 64. */
  readonly localConcurrency?: number | undefined
  /** An attempt that takes longer has failed. There is no limit by default. */
  readonly timeoutMs?: number | undefined
  /** A row is given up on when its lease has lapsed this many times. The default is 3. */
  readonly maxLapses?: number | undefined
  /** Runs in place of `handle` for such a row. By default the row is dead. */
  giveUp?(row: Row & WorkRow, lease: Lease, error: Error): Promise<Outcome>
  /** The key of a row that was inserted with the key `UNKEYED`, or `undefined` for none. It must not throw. */
  readonly keyOf?: ((row: Row) => string | undefined) | undefined
  /** Told once a failure is recorded. */
  onFailure?(row: Row & WorkRow, failure: { readonly error: unknown; readonly isDead: boolean }): void
}

export const DEFAULT_LEASE_MS = 15_000

export interface WorkSettings {
  /** The default is 15 s. */
  readonly leaseMs?: number | undefined
  /** How often an idle process looks for work of which nobody told it. The default is 1 s. */
  readonly pollMs?: number | undefined
  /** How long `done` rows are kept. The default is 7 days. Other rows are never pruned. */
  readonly retentionMs?: number | undefined
}
