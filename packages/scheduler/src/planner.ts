import type { IClockPort, IDatabasePort, ILoggerPort } from '@tessaline/core'
import { Poller } from '@tessaline/work-queue'
import { planTicks } from './catch-up.ts'
import type { Job } from './jobs.ts'
import { parseSchedule } from './schedule.ts'
import { advanceJob, type JobState, readJobs, readTime, registerJob } from './store/jobs.ts'

const LONGEST_SLEEP_MS = 5 * 60_000
const AFTER_FAILURE_MS = 2000

export interface PlannerOptions {
  readonly database: IDatabasePort
  readonly jobs: ReadonlyMap<string, Job>
  readonly logger: ILoggerPort
  readonly clock: IClockPort
  isRunningHere(job: string): boolean
  onDue(job: string): void
}

/** Turns schedules into rows of ticks. Every process plans, by the database's clock, and one wins each tick. */
export function createPlanner({ database, jobs, logger, clock, isRunningHere, onDue }: PlannerOptions) {
  let upSince = new Date()
  const poller = new Poller(clock, LONGEST_SLEEP_MS, () =>
    planAll().catch((error: unknown) => {
      logger.warn('Could not plan the ticks of jobs', { err: error })
      poller.within(AFTER_FAILURE_MS)
    }),
  )

  async function planAll(): Promise<void> {
    for (;;) {
      const states = await readJobs(database, [...jobs.keys()])
      const due = states.filter(({ nextAt, now }) => nextAt <= now)
      if (due.length === 0) {
        // The waker follows some machine's clock, and may come early by the database's.
        for (const { nextAt, now } of states) poller.within(nextAt.getTime() - now.getTime())
        return
      }
      for (const state of due) await plan(state)
    }
  }

  async function plan(state: JobState): Promise<void> {
    const { name } = state
    const isBusy = state.isBusy || isRunningHere(name)
    // The stored schedule is that of the last process to start, so in a rolling deploy the old ones follow it too.
    const planned = planTicks(parseSchedule(state), (jobs.get(name) as Job).catchUp, { ...state, isBusy, upSince })
    if (await advanceJob(database, state, planned)) {
      if (planned.skip) logger.warn('Skipped a tick, since the job is still running', { job: name, at: planned.skip })
      if (planned.run.length > 0) onDue(name)
    }
  }

  async function register(job: Job, now: Date): Promise<void> {
    const isStored = await registerJob(database, { ...job, nextAt: job.ticks.after(now, 1)[0] as Date })
    if (!isStored) await register(job, await readTime(database))
  }

  return {
    async start(): Promise<void> {
      upSince = await readTime(database)
      for (const job of jobs.values()) await register(job, upSince)
      poller.start()
    },
    /** Never rejects. */
    planNow: () => poller.now(),
    stop: () => poller.stop(),
  }
}
