/**
 * Time in this process. Leases and due times are compared in SQL with `tessaline.now()`, so machines may disagree.
 * A test clock moves both together.
 */
export interface IClockPort {
  /** Milliseconds since the epoch. */
  now(): number
  /** Calls back once, after any length of time, and gives a function that cancels it. */
  after(ms: number, callback: () => void): () => void
}

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1

export const systemClock: IClockPort = {
  now: () => Date.now(),
  after(ms, callback) {
    let timer: ReturnType<typeof setTimeout>
    const wait = (left: number): void => {
      timer =
        left > LONGEST_TIMEOUT_MS
          ? setTimeout(wait, LONGEST_TIMEOUT_MS, left - LONGEST_TIMEOUT_MS)
          : setTimeout(callback, Math.max(left, 0))
    }
    wait(ms)
    return () => clearTimeout(timer)
  },
}
