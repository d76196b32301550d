import { DefinitionError, messageOf, type Origin } from '@tessaline/core'
import { CronExpressionParser } from 'cron-parser'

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
  try {
    new Intl.DateTimeFormat('en', { timeZone })
  } catch {
    throw refusal(`has the unknown time zone "${timeZone}"`, "use an IANA name, such as 'America/New_York'")
  }
  // cron-parser would fill in missing fields, and read a sixth as seconds.
  const fields = schedule.trim().split(/\s+/).length
  if (fields !== 5 && !SHORTHANDS.includes(schedule)) throw invalid(`it needs 5 fields, and has ${fields}`)

  function after(time: Date, count: number): Date[] {
    const ticks = CronExpressionParser.parse(schedule, { tz: timeZone, currentDate: time, hashSeed: name })
    return Array.from({ length: count }, () => ticks.next().toDate())
  }
  try {
    after(new Date(), 1)
  } catch (error) {
    throw invalid(/loop limit|explicit day of month/i.test(messageOf(error)) ? 'it never fires' : messageOf(error))
  }
  return { after }
}
