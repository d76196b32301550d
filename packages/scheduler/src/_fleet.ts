import { memoryLogger } from '@tessaline/adapter-memory'
import { nodeCronScheduler } from '@tessaline/adapter-node-cron'
import { sqlAdapterMigrations, sqlLocking } from '@tessaline/adapter-sql'
import { type Definition, type IDatabasePort, migrateEngines } from '@tessaline/core'
import { createScheduler, type SchedulerOptions, schedulerMigrations } from './index.ts'

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE

/** Sets the database's clock, which then flows on. */
export async function setTime(database: IDatabasePort, time: string | number): Promise<void> {
  await database.query({
    text: `create or replace function tessaline.now() returns timestamptz language sql stable
           as $$select statement_timestamp() + interval '${new Date(time).getTime() - Date.now()} milliseconds'$$`,
    script: true,
  })
}

/** Empties the tables, and sets the clock to a Monday, half a minute after noon. */
export async function reset(database: IDatabasePort): Promise<void> {
  await migrateEngines(database, [...schedulerMigrations, sqlAdapterMigrations])
  await database.query({ text: 'truncate tessaline.job, tessaline.tick, tessaline.cache', script: true })
  await setTime(database, '2030-01-07T12:00:30Z')
}

export function schedulerOn(database: IDatabasePort, definitions: Definition[], options?: Partial<SchedulerOptions>) {
  const logger = memoryLogger()
  const scheduler = createScheduler({
    database,
    definitions,
    logger,
    locking: sqlLocking(database),
    waker: nodeCronScheduler(),
    settings: { retryDelayMs: 1, pollMs: 50 },
    ...options,
  })
  return { ...scheduler, logs: logger.lines }
}
