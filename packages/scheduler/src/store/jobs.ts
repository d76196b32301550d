import type { SqlRunner } from '@tessaline/core'
import { THIS_MOMENT } from '@tessaline/work-queue'
import { ONE_AT_A_TIME } from './ticks.ts'

export interface JobRow {
  readonly name: string
  readonly schedule: string
  readonly timeZone: string
  /** The earliest tick that no process has dealt with. */
  readonly nextAt: Date
}

export interface JobState extends JobRow {
  readonly now: Date
  /** A tick of it is running, or waits to be tried again. */
  readonly isBusy: boolean
}

export async function readTime(runner: SqlRunner): Promise<Date> {
  const { rows } = await runner.query<{ now: Date }>({ text: 'select tessaline.now()' })
  return rows[0]?.now as Date
}

/**
 * A job whose schedule is unchanged keeps its `nextAt`, which is how missed ticks are known. A changed one is stored
 * only while its `nextAt` lies ahead, since a tick that has come may have been planned under the old schedule.
 */
export async function registerJob(runner: SqlRunner, { name, schedule, timeZone, nextAt }: JobRow): Promise<boolean> {
  const unchanged = '(job.schedule, job.time_zone) = ($2, $3)'
  const { rowCount } = await runner.query({
    text: `insert into tessaline.job values ($1, $2, $3, $4)
           on conflict (name) do update
           set schedule = $2, time_zone = $3, next_at = case when ${unchanged} then job.next_at else $4 end
           where ${unchanged} or $4 > ${THIS_MOMENT}`,
    values: [name, schedule, timeZone, nextAt],
  })
  return rowCount > 0
}

export async function readJobs(runner: SqlRunner, names: readonly string[]): Promise<JobState[]> {
  const { rows } = await runner.query<JobState>({
    text: `select name, schedule, time_zone as "timeZone", next_at as "nextAt", tessaline.now(),
             exists (select from tessaline.tick where queue = job.name and state = 'pending'
                     and greatest(lease_until, due_at) > tessaline.now()) as "isBusy"
           from tessaline.job where name = any($1::text[])`,
    values: [names],
  })
  return rows
}

export interface TickPlan {
  readonly run: readonly Date[]
  /** Comes after those that run. */
  readonly skip?: Date | undefined
  readonly nextAt: Date
}

/** Stores the ticks and moves the job on, unless it has moved since it was read. So one of any number of callers wins. */
export async function advanceJob(runner: SqlRunner, job: JobRow, { run, skip, nextAt }: TickPlan): Promise<boolean> {
  const { rowCount } = await runner.query({
    text: `with moved as (
             update tessaline.job set next_at = $5
             where name = $1 and schedule = $2 and time_zone = $3 and next_at = $4 returning name),
           stored as (
             insert into tessaline.tick (queue, key, scheduled_at, skipped, state, finished_at)
             select name, '${ONE_AT_A_TIME}', at, skipped,
               case when skipped then 'done' else 'pending' end, case when skipped then tessaline.now() end
             from moved, (select unnest($6::timestamptz[]), false
                          union all select $7::timestamptz, true where $7 is not null) planned (at, skipped)
             order by at)
           select from moved`,
    values: [job.name, job.schedule, job.timeZone, job.nextAt, nextAt, run, skip],
  })
  return rowCount > 0
}
