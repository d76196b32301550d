import { AppError, type Definition, DefinitionError } from '@tessaline/core'
import type { JobDefinition } from './define-job.ts'
import { parseSchedule, type Schedule } from './schedule.ts'

export interface Job extends JobDefinition {
  readonly ticks: Schedule
}

const isJob = (definition: Definition): definition is JobDefinition => definition.kind === 'job'

/** The jobs among the definitions, in the order of their names. */
export function jobsIn(definitions: readonly Definition[]): ReadonlyMap<string, Job> {
  const jobs = new Map<string, Job>()
  for (const job of definitions.filter(isJob)) {
    const earlier = jobs.get(job.name)
    if (earlier) {
      const other = earlier.origin?.file ? ` (the other is in ${earlier.origin.file})` : ''
      throw new DefinitionError(`Two jobs are named "${job.name}"${other}`, {
        fix: 'rename one of them',
        file: job.origin?.file,
      })
    }
    jobs.set(job.name, { ...job, ticks: parseSchedule(job) })
  }
  return new Map([...jobs].sort(([one], [other]) => (one < other ? -1 : 1)))
}

export interface UpcomingTicks {
  readonly name: string
  readonly schedule: string
  readonly timeZone: string
  /** ISO times in UTC. */
  readonly next: string[]
}

const MOST_UPCOMING = 10_000

/** Each job's ticks after `from` (by default now; 5 of them), in the order of their names. It needs no database. */
export function upcomingTicks(
  definitions: readonly Definition[],
  { from = Date.now(), next = 5 }: { from?: Date | string | number | undefined; next?: number | undefined } = {},
): UpcomingTicks[] {
  const start = new Date(from)
  if (Number.isNaN(start.getTime())) {
    throw new AppError('INVALID_DATA', `"${from}" is not a time; write it as 2027-03-14T00:00:00Z`)
  }
  if (!Number.isInteger(next) || next < 0 || next > MOST_UPCOMING) {
    throw new AppError('INVALID_DATA', `The number of ticks must be a whole number up to ${MOST_UPCOMING}, not ${next}`)
  }
  return [...jobsIn(definitions).values()].map(({ name, schedule, timeZone, ticks }) => ({
    name,
    schedule,
    timeZone,
    next: ticks.after(start, next).map((tick) => tick.toISOString()),
  }))
}
