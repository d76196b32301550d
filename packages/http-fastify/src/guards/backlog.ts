const WINDOW_MS = 400
const WINDOW_ANSWERS = 4
/** A burst or a stall sets fewer records than this. */
const RECORDS_OF_OVERLOAD = 4
const RECORD_BY_MS = 40
/** With no record in this many windows, the endpoint has settled, at whatever speed. */
const WINDOWS_TO_SETTLE = 5
/** The wait that shows an overload, and the wait that is allowed during one. */
const OVERLOAD_WAIT_MS = 1000
const ALLOWED_WAIT_MS = 500
const LEAST_LIMIT = 16
/** An overload is over when nothing has been refused for this long. */
const PASSED_AFTER_MS = 1000
/** How much a limit is raised to try it, and how much slower the answers may then be if there is no queue. */
const TRIAL = { limit: 1.25, time: 1.1 }

/** A stretch of time in which an endpoint may be falling behind. */
interface Trend {
  readonly since: number
  /** The quickest answer when it began. */
  readonly usualMs: number
  answers: number
  /** The mean answer at the last record. Where times merely vary, the quickest seldom passes that. */
  recordMs: number
  mostUnserved: number
  records: number
  calmWindows: number
}

interface Overload {
  readonly since: number
  readonly usualMs: number
  /** The limit that is thought right, and the quickest answer under it. */
  base: number
  baseMs: number
  limit: number
  /** When the limit was first met. Earlier arrivals do not show its effect. */
  fullAt: number
  refusedAt: number
}

const openWindow = (since: number) => ({ since, answers: 0, totalMs: 0, quickestMs: Infinity })

/**
 * One endpoint's requests in progress. It is overloaded when, window after window, more are unserved than ever and
 * even the quickest answer is slower than ever. A queue does that, wherever it stands: a burst stops arriving,
 * and a slow handler takes no longer for having company. It then holds what it can answer in half a second.
 *
 * An outside service that slows by degrees looks the same at first. So a higher limit is tried again and again: a queue
 * gets slower with it, and anything else is let go.
 */
export class Backlog {
  #size = 0
  #refusals = 0
  #window: ReturnType<typeof openWindow>
  #trend: Trend | undefined
  #overload: Overload | undefined

  constructor(now: number) {
    this.#window = openWindow(now)
  }

  /** Whether it can be forgotten. */
  get isIdle(): boolean {
    return this.#size === 0 && !this.#overload
  }

  /** Counts an arrival, and says whether to take it. If so, `leave` must follow. */
  enter(now: number, serverHasRoom: boolean): boolean {
    if (this.#overload && now - this.#overload.refusedAt > PASSED_AFTER_MS) this.#overload = undefined
    if (serverHasRoom && this.#size < (this.#overload?.limit ?? Infinity)) {
      this.#size++
      return true
    }
    if (this.#overload) {
      this.#overload.refusedAt = now
      this.#overload.fullAt = Math.min(this.#overload.fullAt, now)
    }
    this.#refusals++
    return false
  }

  leave(): void {
    this.#size--
  }

  /** Whether a request is one of the pile that built up before the overload was seen. */
  isOverdue(arrivedAt: number): boolean {
    return this.#overload !== undefined && arrivedAt < this.#overload.since
  }

  /** Counts a success. Failures are left out, since most are over before they reach any queue. */
  answered(arrivedAt: number, now: number): void {
    if (this.#overload && arrivedAt < this.#overload.fullAt) return
    const window = this.#window
    window.answers++
    window.totalMs += now - arrivedAt
    window.quickestMs = Math.min(window.quickestMs, now - arrivedAt)
    if (now - window.since < WINDOW_MS || window.answers < WINDOW_ANSWERS) return
    if (this.#overload) this.#review(this.#overload)
    else this.#watch(now)
    this.#window = openWindow(now)
  }

  #watch(now: number): void {
    const { answers, totalMs, quickestMs } = this.#window
    const recordMs = totalMs / answers
    const unserved = this.#size + this.#refusals
    const trend = this.#trend
    if (!trend || trend.calmWindows >= WINDOWS_TO_SETTLE || quickestMs <= trend.usualMs + RECORD_BY_MS) {
      this.#trend = {
        since: now,
        usualMs: quickestMs,
        answers: 0,
        recordMs,
        mostUnserved: unserved,
        records: 0,
        calmWindows: 0,
      }
      return
    }
    trend.answers += answers
    if (quickestMs <= trend.recordMs + RECORD_BY_MS || unserved <= trend.mostUnserved) return void trend.calmWindows++
    Object.assign(trend, { recordMs, mostUnserved: unserved, records: trend.records + 1, calmWindows: 0 })
    if (trend.records < RECORDS_OF_OVERLOAD || quickestMs < trend.usualMs + OVERLOAD_WAIT_MS) return
    const { usualMs } = trend
    const base = Math.max((trend.answers / (now - trend.since)) * (usualMs + ALLOWED_WAIT_MS), LEAST_LIMIT)
    this.#overload = { since: now, usualMs, base, baseMs: 0, limit: base, fullAt: now, refusedAt: now }
    this.#trend = undefined
  }

  #review(overload: Overload): void {
    const { quickestMs } = this.#window
    const waitMs = quickestMs - overload.usualMs
    if (waitMs < ALLOWED_WAIT_MS / 4) overload.base = overload.limit
    const { base, limit } = overload
    if (limit === base) overload.baseMs = quickestMs
    // The limit cannot explain so long a wait: the work itself has changed, and has to be judged afresh.
    if (limit === base && waitMs > 2 * OVERLOAD_WAIT_MS) this.#overload = undefined
    const isSlower = quickestMs > overload.baseMs * TRIAL.time
    overload.limit = isSlower ? base : limit * Math.max(limit / base, TRIAL.limit)
    overload.fullAt = Infinity
  }
}
