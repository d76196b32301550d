import type { ISchedulerPort } from '@tessaline/core'
import { schedule } from 'node-cron'

/** Wakes this process at the start of each minute. It needs no server. */
export function nodeCronScheduler(): ISchedulerPort {
  return {
    name: 'node-cron',
    async everyMinute(wake) {
      // UTC has no gaps for node-cron to fall into.
      const task = schedule('* * * * *', () => wake(), { timezone: 'UTC', suppressMissedWarning: true })
      // A busy event loop makes node-cron skip a beat, and a late wake is better than none.
      task.on('execution:missed', () => wake())
      return async () => task.destroy()
    },
  }
}
