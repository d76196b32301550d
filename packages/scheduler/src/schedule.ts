import { DefinitionError, messageOf, type Origin } from '@tessaline/core'
import { CronExpressionParser } from 'cron-parser'
import { type TimeZone, timeZoneNamed } from './time-zone.ts'

export interface Scheduled {
  readonly name: string
  readonly schedule: string
  readonly timeZone: string
  readonly origin?: Origin
}

export interface Schedule {
  /** The next `count` ticks strictly after a time, oldest first. */
  after(time: Date, count: number): Date[]
}

const SHORTHANDS = ['@yearly', '@annually', '@monthly', '@weekly', '@daily', '@hourly']

/** Throws `DefinitionError` for an unknown time zone, and for a schedule that is invalid or can never fire. */
export function parseSchedule({ name, schedule, timeZone, origin }: Scheduled): Schedule {
  const refusal = (problem: string, fix: string) =>
    new DefinitionError(`Job "${name}" ${problem}`, { fix, file: origin?.file })
  const invalid = (reason: string) =>
    refusal(
      `has the invalid schedule "${schedule}": ${reason}`,
      "write minute, hour, day of month, month and day of week, as in '30 4 * * mon'",
    )
  let zone: TimeZone
  try {
    zone = timeZoneNamed(timeZone)
  } catch {
    throw refusal(`has the unknown time zone "${timeZone}"`, "use an IANA name, such as 'America/New_York'")
  }
  // cron-parser would fill in missing fields, and read a sixth as seconds.
  const fields = schedule.trim().split(/\s+/).length
  if (fields !== 5 && !SHORTHANDS.includes(schedule)) throw invalid(`it needs 5 fields, and has ${fields}`)

  // cron-parser gives local times only. Given the zone, it loses ticks when it starts just after a gap, and never gets
  // past a change of half an hour.
  function after(time: Date, count: number): Date[] {
    const from = time.getTime()
    const currentDate = new Date(from + Math.min(...zone.offsetsAround(from)))
    const locals = CronExpressionParser.parse(schedule, { tz: 'UTC', currentDate, hashSeed: name })
    const repeats = locals.fields.hour.values.length === 24 ? 2 : 1
    const ticks = new Set<number>()
    let last = Number.POSITIVE_INFINITY
    for (let local = locals.next().getTime(); local <= last; local = locals.next().getTime()) {
      for (const tick of zone.instantsOf(local).slice(0, repeats)) if (tick > from) ticks.add(tick)
      if (ticks.size < count) continue
      // Around a change of the clocks, a later local time can be an earlier tick.
      const [before, after] = zone.offsetsAround(local)
      last = Math.min(last, local + Math.abs(after - before))
    }
    return [...ticks]
      .sort((one, other) => one - other)
      .slice(0, count)
      .map((tick) => new Date(tick))
  }
  try {
    after(new Date(), 1)
  } catch (error) {
    throw invalid(/loop limit|explicit day of month/i.test(messageOf(error)) ? 'it never fires' : messageOf(error))
  }
  return { after }
}
