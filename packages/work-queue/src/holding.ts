import { DatabaseError, type Statement } from '@tessaline/core'
import type { Bundle } from './bundle.ts'
import type { Change, Outcome, Patch } from './outcome.ts'
import type { Lease } from './queue.ts'
import { changeFor, isLastAttempt, type RetryPolicy } from './retry-policy.ts'
import type { Entry, Records } from './store/record.ts'
import { LEASE_LOST } from './store/schema.ts'
import type { WorkRow } from './table.ts'

/** The reason with which a lease's signal aborts when the row is no longer this process's to work on. */
export class LeaseLostError extends Error {
  override readonly name = 'LeaseLostError'
}

/** Whether this is the failure of a fenced statement, or the reason of a lost lease's signal. */
export function isLeaseLost(error: unknown): boolean {
  return error instanceof LeaseLostError || (error instanceof DatabaseError && error.sqlState === LEASE_LOST)
}

/** What the leases of one queue share. */
export interface HoldingContext {
  readonly queue: RetryPolicy & { readonly name: string }
  readonly records: Records
  write(holding: Holding, change: Change, then: (isWritten: boolean) => void): void
}

/** One lease, from its claim until its outcome is recorded. */
export class Holding<Row = unknown> implements Lease {
  readonly id: string
  readonly fence: number
  readonly row: Row & Pick<WorkRow, 'key' | 'failures' | 'lapses'>
  readonly context: HoldingContext
  readonly claimedAt: number
  renewedAt: number
  isLost = false
  /** An outcome is on its way to the database, so no other may follow. */
  isEnding = false
  /** The latest `save`. Whatever is written next waits for it. */
  saving: Promise<boolean> | undefined
  /** The bundle in which it was claimed. */
  bundle: Bundle | undefined
  cancelTimeout: (() => void) | undefined
  #controller: AbortController | undefined
  #abortReason: Error | undefined

  constructor(context: HoldingContext, row: Holding<Row>['row'] & { id: string }, fence: number, now: number) {
    this.context = context
    this.id = row.id
    this.row = row
    this.fence = fence
    this.claimedAt = now
    this.renewedAt = now
  }

  // Made on demand, since a controller costs more than all the rest of a quick attempt.
  get signal(): AbortSignal {
    this.#controller ??= new AbortController()
    if (this.#abortReason) this.#controller.abort(this.#abortReason)
    return this.#controller.signal
  }

  get isLastAttempt(): boolean {
    return isLastAttempt(this.row.failures, this.context.queue)
  }

  abort(reason: Error): void {
    this.#abortReason ??= reason
    this.#controller?.abort(reason)
  }

  lose(why: string): void {
    this.isLost = true
    this.abort(new LeaseLostError(why))
  }

  entry(change: Change): Entry {
    const { id, fence, row } = this
    return { id, fence, queue: this.context.queue.name, hasKey: row.key !== null, lapses: row.lapses, change }
  }

  guard(): Statement {
    return this.context.records.guard(this.id, this.fence)
  }

  ending(outcome: Exclude<Outcome, { kind: 'recorded' }>): Statement {
    if (this.row.key !== null)
      throw new Error('A row with a key ends only through the outcome that its handler returns')
    return this.context.records.ending(this.entry(changeFor(outcome, this.row.failures, this.context.queue)))
  }

  async save(set: Patch): Promise<boolean> {
    if (this.isEnding) return false
    const write = () => new Promise<boolean>((resolve) => this.context.write(this, { kind: 'save', set }, resolve))
    this.saving = this.saving?.then(write) ?? write()
    return this.saving
  }
}
