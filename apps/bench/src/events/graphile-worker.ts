import { Logger, makeWorkerUtils, run } from 'graphile-worker'
import type { Servers } from '../harness/scenario.ts'
import { type EventSystem, numbers } from './work.ts'

/** The batching that its performance guide recommends. */
const BATCHED = { localQueue: { size: 500 }, completeJobBatchDelay: 0, failJobBatchDelay: 0 }

export async function graphileEvents({ databaseUrl }: Servers, { batched = true } = {}): Promise<EventSystem> {
  const options = { connectionString: databaseUrl, maxPoolSize: 10, logger: new Logger(() => () => {}) }
  const utils = await makeWorkerUtils(options)
  await utils.migrate()
  return {
    emit: (from, count) =>
      count === 1
        ? utils.addJob('note', { n: from })
        : utils.addJobs(numbers(from, count).map((n) => ({ identifier: 'note', payload: { n } }))),
    async work(handle) {
      const runner = await run({
        ...options,
        concurrency: batched ? 24 : 1,
        noHandleSignals: true,
        preset: { worker: batched ? BATCHED : {} },
        taskList: { note: async (payload) => handle((payload as { n: number }).n) },
      })
      return () => runner.stop()
    },
    isDrained: () =>
      utils.withPgClient(async (client) => {
        const { rowCount } = await client.query('select from graphile_worker._private_jobs order by id desc limit 1')
        return rowCount === 0
      }),
    close: async () => utils.release(),
  }
}
