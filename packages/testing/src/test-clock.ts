import { type IClockPort, type SqlRunner, systemClock } from '@tessaline/core'

export interface TestClock extends IClockPort {
  /** Jumps ahead, in this process and in the database, and fires the timers that it passes. Time then flows on. */
  advance(ms: number): Promise<void>
}

interface Timer {
  readonly dueAt: number
  readonly callback: () => void
  cancel(): void
}

/** Real time plus an offset. `database` is asked for only when the clock moves. */
export function createTestClock(database: () => SqlRunner, startsAt?: Date): TestClock {
  const timers = new Set<Timer>()
  let offset = startsAt ? startsAt.getTime() - Date.now() : 0
  const now = (): number => Date.now() + offset

  function fire(timer: Timer): void {
    timer.cancel()
    if (timers.delete(timer)) timer.callback()
  }

  return {
    now,
    after(ms, callback) {
      const timer: Timer = { dueAt: now() + ms, callback, cancel: systemClock.after(ms, () => fire(timer)) }
      timers.add(timer)
      return () => {
        timer.cancel()
        timers.delete(timer)
      }
    },
    async advance(ms) {
      if (!Number.isFinite(ms) || ms < 0) throw new RangeError(`The clock only moves forward, and was given ${ms} ms`)
      offset += Math.round(ms)
      await database().query({
        text: `create or replace function tessaline.now() returns timestamptz language sql stable parallel safe
               as $$select statement_timestamp() + interval '${offset} milliseconds'$$`,
        script: true,
      })
      for (const timer of [...timers].sort((a, b) => a.dueAt - b.dueAt)) {
        timer.cancel()
        if (timer.dueAt <= now()) fire(timer)
        else timer.cancel = systemClock.after(timer.dueAt - now(), () => fire(timer))
      }
    },
  }
}
