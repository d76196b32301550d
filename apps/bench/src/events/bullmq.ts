import { Queue, Worker } from 'bullmq'
import { Redis } from 'ioredis'
import type { Servers } from '../harness/scenario.ts'
import { type EventSystem, numbers } from './work.ts'

/** One job for each event, in a Redis that writes nothing to disk. */
export function bullmqEvents({ redisUrl }: Servers): EventSystem {
  const connection = new Redis(redisUrl, { maxRetriesPerRequest: null, enableAutoPipelining: true })
  const queue = new Queue('note', { connection, defaultJobOptions: { removeOnComplete: true } })
  return {
    emit: (from, count) => queue.addBulk(numbers(from, count).map((n) => ({ name: 'note', data: { n } }))),
    async work(handle) {
      const worker = new Worker('note', async (job) => handle(job.data.n), { connection, concurrency: 200 })
      return () => worker.close()
    },
    isDrained: async () => (await queue.getJobCountByTypes('waiting', 'active')) === 0,
    async close() {
      await queue.close()
      connection.disconnect()
    },
  }
}
