import type { IClockPort } from '@tessaline/core'

/** Runs one task every so often, sooner when asked, and never twice at once. The task must not reject. */
export class Poller {
  readonly #clock: IClockPort
  readonly #everyMs: number
  readonly #task: () => Promise<void>
  #isActive = false
  #timer: { readonly at: number; cancel(): void } | undefined
  #current: Promise<void> = Promise.resolve()
  #next: Promise<void> | undefined

  constructor(clock: IClockPort, everyMs: number, task: () => Promise<void>) {
    this.#clock = clock
    this.#everyMs = everyMs
    this.#task = task
  }

  start({ atOnce = true } = {}): void {
    this.#isActive = true
    if (atOnce) void this.now()
    else this.within(this.#everyMs)
  }

  async stop(): Promise<void> {
    this.#isActive = false
    this.#disarm()
    await this.#current
  }

  settled(): Promise<void> {
    return this.#current
  }

  within(ms: number): void {
    const delay = Math.ceil(Math.min(ms, this.#everyMs))
    const at = this.#clock.now() + delay
    if (!this.#isActive || (this.#timer && this.#timer.at <= at)) return
    this.#disarm()
    const cancel = this.#clock.after(delay, () => {
      this.#timer = undefined
      void this.now()
    })
    this.#timer = { at, cancel }
  }

  /** Resolves after a run that began after this call. */
  now(): Promise<void> {
    if (this.#next) return this.#next
    this.#next = this.#current.then(async () => {
      this.#next = undefined
      if (this.#isActive) await this.#task()
      this.within(this.#everyMs)
    })
    this.#current = this.#next
    return this.#next
  }

  #disarm(): void {
    this.#timer?.cancel()
    this.#timer = undefined
  }
}
