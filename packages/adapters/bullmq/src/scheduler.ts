import type { ISchedulerPort } from '@tessaline/core'
import { type BullmqOptions, createBroker, FORGET } from './broker.ts'

const QUEUE = 'minutes'
const SCHEDULE = 'every-minute'
const CHECK_EVERY_MS = 5000

/** Wakes one process of the fleet each minute, through a BullMQ job scheduler. */
export function bullmqScheduler(options: BullmqOptions): ISchedulerPort {
  const broker = createBroker(options)
  const checks = new Set<NodeJS.Timeout>()

  // Each job adds the next, so one that Redis loses ends the schedule. After a failure here, the next check follows.
  const ensureSchedule = (): Promise<unknown> =>
    broker
      .withQueue(QUEUE, async (queue) => {
        if ((await queue.getJobCountByTypes('delayed', 'waiting', 'active')) > 0) return
        await queue.upsertJobScheduler(SCHEDULE, { pattern: '* * * * *', tz: 'UTC' }, { opts: FORGET })
      })
      .catch(() => {})

  return {
    name: 'bullmq',

    async everyMinute(wake) {
      const stopWorker = broker.work(QUEUE, () => wake())
      const check = setInterval(ensureSchedule, CHECK_EVERY_MS)
      checks.add(check)
      await ensureSchedule()
      return async () => {
        clearInterval(check)
        checks.delete(check)
        await stopWorker()
      }
    },

    async close() {
      for (const check of checks) clearInterval(check)
      await broker.close()
    },
  }
}
