import type { IClockPort, IDatabasePort, ILoggerPort } from '@tessaline/core'
import type { Holding } from './holding.ts'
import type { Change } from './outcome.ts'
import type { Recorder } from './recorder.ts'
import { leaseKey, renewLeases } from './store/leases.ts'
import type { WorkTable } from './table.ts'

interface HoldingsOptions {
  readonly database: IDatabasePort
  readonly table: WorkTable
  readonly clock: IClockPort
  readonly logger: ILoggerPort
  readonly leaseMs: number
  readonly recorder: Recorder
  onEmpty(): void
}

/** The leases that this process holds on one table. They are renewed until they end. */
export class Holdings {
  readonly all = new Set<Holding>()
  /** What has ended since the counts were last taken. */
  readonly tally = { succeeded: 0, failed: 0 }
  /** Grows with every lease. */
  taken = 0
  readonly #options: HoldingsOptions
  #cancelRenewal: (() => void) | undefined
  #isRenewing = false

  constructor(options: HoldingsOptions) {
    this.#options = options
  }

  add(holding: Holding): void {
    this.taken++
    this.all.add(holding)
    if (!this.#cancelRenewal) this.#renewSoon()
  }

  /** Records the change, if there is one, and lets go. Only the first call for a lease has any effect. */
  end(holding: Holding, change: Change | undefined, done: (isWritten: boolean) => void): void {
    const finish = (isWritten: boolean): void => {
      if (isWritten && change?.kind === 'done') this.tally.succeeded++
      else if (isWritten && change?.error !== undefined) this.tally.failed++
      this.all.delete(holding)
      done(isWritten)
      if (this.all.size > 0) return
      this.#cancelRenewal?.()
      this.#cancelRenewal = undefined
      this.#options.onEmpty()
    }
    const wasEnding = holding.isEnding
    holding.isEnding = true
    if (wasEnding) done(false)
    else if (!change || holding.isLost) finish(!holding.isLost)
    else {
      const write = () => (holding.bundle ?? this.#options.recorder).write(holding, change, finish)
      // One statement changes a row once, and two may commit in either order.
      if (holding.saving) void holding.saving.then(write)
      else write()
    }
  }

  /** The ids whose leases may have lapsed unnoticed, as they do when the process stalls. */
  overdue(): string[] {
    const since = this.#options.clock.now() - this.#options.leaseMs * 0.75
    const ids: string[] = []
    for (const { id, renewedAt, isLost, bundle } of this.all) {
      if (renewedAt <= since && !isLost) ids.push(id, bundle?.id ?? id)
    }
    return ids
  }

  #renewSoon(): void {
    this.#cancelRenewal = this.#options.clock.after(this.#options.leaseMs / 4, () => {
      this.#renewSoon()
      if (!this.#isRenewing) void this.#renew()
    })
  }

  async #renew(): Promise<void> {
    const { database, table, clock, logger, leaseMs } = this.#options
    const now = clock.now()
    const aging = [...this.all].filter(
      ({ renewedAt, isLost, bundle }) => !isLost && (bundle?.isSplit ?? true) && now - renewedAt >= leaseMs / 5,
    )
    if (aging.length === 0) return
    this.#isRenewing = true
    try {
      // Newest first, in case this process lost a row unawares and has claimed it again.
      const kept = await renewLeases(database.reserved, table, aging.toReversed(), leaseMs)
      for (const holding of aging) {
        if (kept.has(leaseKey(holding))) holding.renewedAt = now
        else if (!holding.isEnding) holding.lose('The lease on this work was lost')
      }
    } catch (error) {
      logger.warn('Could not renew leases', { err: error })
    } finally {
      this.#isRenewing = false
    }
  }
}
