import type { IClockPort } from '@tessaline/core'

const FIRST_RERUN_ALONE_MS = 50
/** Shared among the first reruns that are in line, where there are too many to give each its full moment. */
const LINE_MS = 200

/**
 * Reruns the rows whose leases lapsed one after another, so that a crash is counted against the row that caused it.
 *
 * Most lapses come from a lost machine, whose work should resume soon: a first rerun is alone only for a moment. A
 * later one waits for the others and keeps them out, each for as long as a lease.
 */
export class Quarantine {
  readonly #clock: IClockPort
  readonly #leaseMs: number
  readonly #running = new Set<Promise<void>>()
  #line: Promise<void> = Promise.resolve()
  #inLine = 0
  #stopWaiting = (): void => {}

  constructor(clock: IClockPort, leaseMs: number) {
    this.#clock = clock
    this.#leaseMs = leaseMs
  }

  /** `rerun` must not reject, and resolves once its outcome is recorded. */
  admit(earlierLapses: number, rerun: () => Promise<void>): void {
    const isRepeat = earlierLapses > 0
    this.#inLine++
    this.#line = this.#line.then(async () => {
      const momentMs = Math.min(FIRST_RERUN_ALONE_MS, Math.floor(LINE_MS / this.#inLine--))
      if (isRepeat) await this.#atMost(this.#leaseMs, Promise.all(this.#running))
      const run: Promise<void> = rerun().then(() => void this.#running.delete(run))
      this.#running.add(run)
      if (isRepeat || momentMs > 0) await this.#atMost(isRepeat ? this.#leaseMs : momentMs, run)
    })
  }

  /** Stops waiting for reruns that were handed back and may never return. */
  release(): void {
    this.#running.clear()
    this.#stopWaiting()
  }

  #atMost(ms: number, work: Promise<unknown>): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        cancel()
        resolve()
      }
      const cancel = this.#clock.after(ms, finish)
      this.#stopWaiting = finish
      void work.then(finish)
    })
  }
}
