import { type App, defineCommand, defineSubscriber, z } from '@tessaline/app'
import { openApp } from '../harness/open-app.ts'
import type { Servers } from '../harness/scenario.ts'
import type { EventSystem } from './work.ts'

/** Events are emitted by a command, with its validation and audit row, and stay on record after their delivery. */
export async function tessalineEvents({ databaseUrl, redisUrl }: Servers): Promise<EventSystem> {
  let handle = (_n: number): void => {}
  const definitions = [
    defineCommand({
      name: 'count',
      input: z.object({ from: z.number(), count: z.number() }),
      async workflow({ from, count }, { step }) {
        for (let n = from; n < from + count; n++) await step.emit('number.counted', { n })
      },
    }),
    defineSubscriber<{ n: number }>({
      name: 'note',
      event: 'number.counted',
      handler: async ({ data }) => handle(data.n),
    }),
  ]
  const env = redisUrl ? { REDIS_URL: redisUrl } : {}
  const api = await openApp(databaseUrl, { definitions, env, role: 'api' })
  let worker: App | undefined
  return {
    emit: async (from, count) => (worker ?? api).command.count?.({ from, count }),
    async work(given) {
      handle = given
      worker = await openApp(databaseUrl, { definitions, env })
      return async () => {
        await worker?.stop()
        worker = undefined
      }
    },
    async isDrained() {
      const text = `select from tessaline.delivery where queue = 'note' and state = 'pending' order by due_at desc limit 1`
      return (await api.database.query({ text })).rowCount === 0
    },
    close: () => api.stop(),
  }
}
