import { type Cause, type HandlerScope, type ILoggerPort, messageOf, type Telemetry, toWireJson } from '@tessaline/core'
import { attemptOf, type Lease, type Outcome, type Queue, type WorkRow } from '@tessaline/work-queue'
import { type JobLockOptions, lockJob } from './job-lock.ts'
import type { Job } from './jobs.ts'
import type { TickRow } from './store/ticks.ts'

const LONGEST_RESULT = 64 * 1024

export interface JobQueueOptions extends JobLockOptions {
  readonly logger: ILoggerPort
  readonly telemetry: Telemetry
  readonly retryDelayMs: number | undefined
  /** The jobs whose handlers are running in this process, each with what frees its lock. */
  readonly running: Map<string, () => Promise<void>>
  scope(cause: Cause, log: ILoggerPort): HandlerScope
}

/** How one job's ticks are run. */
export function jobQueue(job: Job, options: JobQueueOptions): Queue<TickRow> {
  const { name } = job
  const { logger, telemetry, running, clock } = options
  const logFor = (tickId: string) => logger.child({ job: name, tickId })

  async function run(row: TickRow & WorkRow, lease: Lease, log: ILoggerPort): Promise<Outcome> {
    const { id, scheduledAt } = row
    const tick = { id, scheduledAt, attempt: attemptOf(row) }
    const scope = { ...options.scope({ kind: 'tick', name, id }, log), tick, signal: lease.signal }
    const started = clock.now()
    telemetry.lagged('tick', name, row.waitedMs)
    try {
      scope.signal.throwIfAborted()
      const result = await telemetry.trace('tick', name, {}, async () => job.handler(scope))
      return { kind: 'done', set: { duration_ms: clock.now() - started, result: storedResult(result) } }
    } catch (error) {
      return { kind: 'failed', error, set: { duration_ms: clock.now() - started } }
    }
  }

  return {
    name,
    ordered: true,
    retries: job.retries,
    retryDelayMs: options.retryDelayMs,
    timeoutMs: job.timeoutMs,
    async handle(row, lease) {
      const log = logFor(row.id)
      const unlock = running.has(name) ? undefined : await lockJob(options, name, log)
      if (!unlock) return { kind: 'later', ms: options.leaseMs / 4 }
      running.set(name, unlock)
      try {
        return await run(row, lease, log)
      } finally {
        running.delete(name)
        await unlock()
      }
    },
    onFailure({ id }, { error, isDead }) {
      if (isDead) {
        telemetry.gaveUp('tick', name)
        logFor(id).error('The job failed', { err: error })
      } else {
        telemetry.retried('tick', name)
        logFor(id).warn('The job failed, and will be tried again', { err: error })
      }
    },
  }
}

/** The job has done its work, so a result that cannot be kept must not fail it. */
function storedResult(result: unknown): string {
  try {
    const json = toWireJson(result)
    if (json.length <= LONGEST_RESULT) return json
    return JSON.stringify({ notKept: `The result has ${json.length} characters, and the most is ${LONGEST_RESULT}` })
  } catch (error) {
    return JSON.stringify({ notKept: messageOf(error) })
  }
}
