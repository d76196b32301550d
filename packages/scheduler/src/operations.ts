import { AppError, type IDatabasePort, type JobOperations } from '@tessaline/core'
import { checkCursor, checkStatus, isSerialId, pageSize, toPage, type WorkQueue } from '@tessaline/work-queue'
import type { Job } from './jobs.ts'
import { readTime } from './store/jobs.ts'
import { findTicks, insertManualTick, TICK_STATUSES } from './store/ticks.ts'

export function jobOperations(
  database: IDatabasePort,
  jobs: ReadonlyMap<string, Job>,
  queue: WorkQueue,
): JobOperations {
  return {
    backlog: queue.backlog,
    activity: queue.activity,
    async list() {
      const now = await readTime(database)
      return Promise.all(
        [...jobs.values()].map(async ({ name, schedule, timeZone, catchUp, origin, ticks }) => ({
          name,
          schedule,
          timeZone,
          catchUp,
          file: origin?.file,
          nextTickAt: ticks.after(now, 1)[0] as Date,
          lastTick: (await findTicks(database, { job: name }, 1))[0] ?? null,
        })),
      )
    },
    async history(filter = {}) {
      const size = pageSize(filter)
      const search = { job: filter.job, status: checkStatus(filter.status, TICK_STATUSES), before: checkCursor(filter) }
      return toPage(await findTicks(database, search, size + 1), size, ({ id }) => id)
    },
    async get(id) {
      const [tick] = isSerialId(id) ? await findTicks(database, { id }, 1) : []
      if (!tick) throw new AppError('NOT_FOUND', `There is no tick "${id}"`)
      return tick
    },
    async runNow(job) {
      if (!jobs.has(job)) {
        throw new AppError('NOT_FOUND', `There is no job "${job}". Jobs: ${[...jobs.keys()].join(', ') || 'none'}`)
      }
      const tick = await insertManualTick(database, job)
      queue.wake(job)
      return tick
    },
    retry: ({ ids, job }) => queue.revive({ ids: ids?.filter(isSerialId), queue: job }),
  }
}
