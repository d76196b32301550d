import { DatabaseError, type IClockPort, type ILoggerPort, messageOf } from '@tessaline/core'
import type { Holding } from './holding.ts'
import type { Change } from './outcome.ts'
import { leaseKey } from './store/leases.ts'
import { isPlainDone, type Records } from './store/record.ts'

interface Pending {
  readonly holding: Holding
  readonly change: Change
  readonly done: (isWritten: boolean) => void
}

const CONCURRENT_WRITES = 2
const RETRY_MS = 250
/** A bad value, a broken constraint or an exceeded size. Any other failure, such as a full disk, is not the row's. */
const REFUSED_VALUE = /^(22|23|54)/

/** Writes outcomes in batches. While one batch commits, the next gathers. */
export class Recorder {
  readonly #records: Records
  readonly #clock: IClockPort
  readonly #logger: ILoggerPort
  readonly #patienceMs: number
  #pending: Pending[] = []
  #writes = 0
  #isScheduled = false
  /** Set while stopping, when an unreachable database must not be waited for. */
  isHurried = false

  constructor(records: Records, clock: IClockPort, logger: ILoggerPort, patienceMs: number) {
    this.#records = records
    this.#clock = clock
    this.#logger = logger
    this.#patienceMs = patienceMs
  }

  write(holding: Holding, change: Change, done: Pending['done']): void {
    this.#pending.push({ holding, change, done })
    this.#schedule()
  }

  #schedule(): void {
    if (this.#isScheduled || this.#writes >= CONCURRENT_WRITES || this.#pending.length === 0) return
    this.#isScheduled = true
    setImmediate(async () => {
      const batch = this.#pending
      this.#pending = []
      this.#isScheduled = false
      this.#writes++
      await this.#send(batch, this.#clock.now() + this.#patienceMs)
      this.#writes--
      this.#schedule()
    })
  }

  async #send(batch: readonly Pending[], deadline: number, isRepeat = false): Promise<void> {
    let written: Set<string>
    try {
      const entries = batch.map(({ holding, change }) => holding.entry(change))
      written = await this.#records.write(entries)
      // The earlier try may have committed unacknowledged, and a death must still be reported.
      const unsure = entries.filter(
        (entry) => isRepeat && entry.change.kind === 'dead' && !written.has(leaseKey(entry)),
      )
      if (unsure.length > 0) for (const key of await this.#records.findDead(unsure)) written.add(key)
    } catch (error) {
      return this.#recover(batch, error, deadline)
    }
    for (const { holding, change, done } of batch)
      done(isPlainDone(change) || change.kind === 'split' || written.has(leaseKey(holding)))
  }

  async #recover(batch: readonly Pending[], error: unknown, deadline: number): Promise<void> {
    const isPassing = error instanceof DatabaseError && !REFUSED_VALUE.test(error.sqlState)
    if (isPassing && !this.isHurried && this.#clock.now() < deadline) {
      await new Promise<void>((resolve) => this.#clock.after(RETRY_MS, resolve))
      return this.#send(batch, deadline, true)
    }
    if (!isPassing && batch.length > 1) {
      // One row's value that its column refuses must not cost the others their outcomes.
      await this.#send(batch.slice(0, batch.length >> 1), deadline)
      return this.#send(batch.slice(batch.length >> 1), deadline)
    }
    this.#logger.error('Could not record the outcome of some work', { err: error, rows: batch.length })
    const [only] = batch
    if (!isPassing && only?.change.set) {
      const change: Change = { kind: 'dead', error: `The outcome could not be stored: ${messageOf(error)}` }
      return this.#send([{ holding: only.holding, change, done: () => only.done(false) }], deadline)
    }
    for (const { done } of batch) done(false)
  }
}
