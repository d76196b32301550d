import {
  bareScope,
  type Cause,
  createTelemetry,
  type Definition,
  type HandlerScope,
  type IClockPort,
  type IDatabasePort,
  type ILockingPort,
  type ILoggerPort,
  type ISchedulerPort,
  type JobOperations,
  systemClock,
  type Worker,
} from '@tessaline/core'
import { createWorkQueue, DEFAULT_LEASE_MS, type WorkSettings } from '@tessaline/work-queue'
import { type JobQueueOptions, jobQueue } from './job-queue.ts'
import { jobsIn } from './jobs.ts'
import { jobOperations } from './operations.ts'
import { createPlanner } from './planner.ts'
import { pruneFailedTicks, TICKS } from './store/ticks.ts'

export interface JobSettings extends WorkSettings {
  /** The first delay of a job that has `retries`, which then doubles. The default is 1 s. */
  readonly retryDelayMs?: number | undefined
}

export interface SchedulerOptions {
  readonly database: IDatabasePort
  readonly definitions: readonly Definition[]
  readonly logger: ILoggerPort
  readonly clock?: IClockPort | undefined
  readonly locking: ILockingPort
  readonly waker: ISchedulerPort
  /** Builds what a handler gets, for one attempt. Without it, handlers have no `command` or `query`. */
  readonly scope?: ((cause: Cause, log: ILoggerPort) => HandlerScope) | undefined
  readonly settings?: JobSettings | undefined
}

export interface Scheduler extends Worker {
  readonly operations: JobOperations
}

/** Runs the jobs among the definitions. Any number of processes may share the database. */
export function createScheduler(options: SchedulerOptions): Scheduler {
  const { database, logger, clock = systemClock, waker, scope = bareScope('createScheduler'), settings = {} } = options
  const { leaseMs = DEFAULT_LEASE_MS, retryDelayMs } = settings
  const jobs = jobsIn(options.definitions)
  const running: JobQueueOptions['running'] = new Map()
  const shared: JobQueueOptions = {
    ...options,
    clock,
    scope,
    leaseMs,
    retryDelayMs,
    running,
    telemetry: createTelemetry(),
  }
  const queue = createWorkQueue({
    database,
    logger,
    clock,
    settings: { ...settings, leaseMs },
    table: TICKS,
    queues: [...jobs.values()].map((job) => jobQueue(job, shared)),
    prune: (retentionMs) => pruneFailedTicks(database, retentionMs).then(() => false),
  })
  const planner = createPlanner({
    database,
    jobs,
    logger,
    clock,
    isRunningHere: (job) => running.has(job),
    onDue: (job) => queue.wake(job),
  })
  let stopWaking: (() => Promise<void>) | undefined
  let isStarted = false

  // Nothing waits for the waker's server: without it, the planner's own timer still finds each tick.
  async function listenToWaker(): Promise<void> {
    const stop = await waker.everyMinute(() => void planner.planNow())
    if (isStarted && !stopWaking) stopWaking = stop
    else await stop()
  }
  const warn = (error: unknown) => logger.warn(`The ${waker.name} scheduler failed`, { err: error })

  return {
    operations: jobOperations(database, jobs, queue),
    async start() {
      if (isStarted || jobs.size === 0) return
      await planner.start()
      await queue.start()
      isStarted = true
      listenToWaker().catch(warn)
    },
    async stop(grace) {
      isStarted = false
      await Promise.all([stopWaking?.().catch(warn), planner.stop(), queue.stop(grace)])
      stopWaking = undefined
      // These handlers ignored their signals. Their ticks are handed back, and nothing may go on renewing for them.
      await Promise.all([...running.values()].map((unlock) => unlock()))
    },
    async settle() {
      await planner.planNow()
      return queue.settle()
    },
  }
}
