import { type Definition, DefinitionError, type HandlerScope } from '@tessaline/core'
import { parseSchedule } from './schedule.ts'

/** What becomes of ticks that passed while no process ran: the last one runs, none does, or all do, in order. */
export type CatchUp = 'latest' | 'skip' | 'all'

export interface JobScope extends HandlerScope {
  readonly tick: {
    /** The same on every attempt. */
    readonly id: string
    /** When it was due, which may be well before it runs. */
    readonly scheduledAt: Date
    /** From 1. */
    readonly attempt: number
  }
  /** Aborts when the job times out, its process stops, or another process takes the tick over. */
  readonly signal: AbortSignal
}

/** What it returns is kept in the job's history, as JSON. */
export type JobHandler<Result = unknown> = (scope: JobScope) => Result | Promise<Result>

export interface JobOptions {
  /** An IANA name, such as `Europe/Paris`. The default is `UTC`. */
  readonly timeZone?: string | undefined
  /** The default is `latest`. */
  readonly catchUp?: CatchUp | undefined
  /** How often a tick whose handler threw is tried again. The default is 0. */
  readonly retries?: number | undefined
  /** Fails an attempt that takes longer. By default there is no limit. */
  readonly timeoutMs?: number | undefined
}

export interface JobConfig<Result = unknown> extends JobOptions {
  readonly name: string
  /** Five-field cron: minute, hour, day of month, month, day of week. */
  readonly schedule: string
  readonly handler: JobHandler<Result>
}

export interface JobDefinition<Result = unknown> extends Definition<'job'>, JobConfig<Result> {
  readonly timeZone: string
  readonly catchUp: CatchUp
  readonly retries: number
}

/** Work on a schedule. Each tick runs once across all processes, and a job never overlaps itself. */
export function defineJob<Result>(config: JobConfig<Result>): JobDefinition<Result>
export function defineJob<Result>(
  name: string,
  schedule: string,
  handler: JobHandler<Result>,
  options?: JobOptions,
): JobDefinition<Result>
export function defineJob(first: string | JobConfig, schedule?: string, handler?: JobHandler, options?: JobOptions) {
  const config = typeof first === 'object' ? first : { ...options, name: first, schedule, handler }
  return checked({ ...config })
}

function checked(config: Partial<JobConfig>): JobDefinition {
  const { name, schedule, handler, timeZone = 'UTC', catchUp = 'latest', retries = 0, timeoutMs, ...unknown } = config
  if (typeof name !== 'string' || name.trim() === '') refuse('Job name is required', "add name: 'my-job'")
  if (typeof schedule !== 'string' || schedule.trim() === '') {
    refuse('Job schedule (cron expression) is required', `give "${name}" a schedule, such as '0 * * * *'`)
  }
  if (typeof handler !== 'function') {
    refuse('Job handler must be a function', `give "${name}" a handler: async ({ command, log }) => { ... }`)
  }
  const [stray] = Object.keys(unknown)
  if (stray) refuse(`Job "${name}" has the unknown option "${stray}"`, 'use timeZone, catchUp, retries or timeoutMs')
  if (!['latest', 'skip', 'all'].includes(catchUp)) {
    refuse(`Job "${name}" has the catchUp "${catchUp}"`, "use 'latest', 'skip' or 'all'")
  }
  if (!Number.isInteger(retries) || retries < 0)
    refuse(`Job "${name}" has ${retries} retries`, 'use a whole number from 0')
  if (timeoutMs !== undefined && !(Number.isFinite(timeoutMs) && timeoutMs > 0)) {
    refuse(`Job "${name}" has the timeoutMs ${timeoutMs}`, 'use a number above 0')
  }
  const job: JobDefinition = { kind: 'job', name, schedule, handler, timeZone, catchUp, retries, timeoutMs }
  parseSchedule(job)
  return job
}

function refuse(problem: string, fix: string): never {
  throw new DefinitionError(problem, { fix })
}
