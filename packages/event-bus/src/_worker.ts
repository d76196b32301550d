import { bullmqTransport } from '@tessaline/adapter-bullmq'
import { memoryLogger } from '@tessaline/adapter-memory'
import { postgresDatabase } from '@tessaline/adapter-postgres'
import { sqlCache } from '@tessaline/adapter-sql'
import type { Message } from '@tessaline/core'
import { createEventBus, defineSubscriber, makeIdempotent } from './index.ts'

const [url = '', redisUrl] = process.argv.slice(2)
const database = postgresDatabase({ url, poolSize: 4 })
const transport = redisUrl ? bullmqTransport({ url: redisUrl }) : undefined

async function note({ data }: Message<number | 'poison'>): Promise<void> {
  if (data === 'poison') process.kill(process.pid, 'SIGKILL')
  await database.query({ text: 'insert into handled values ($1, $2)', values: [data, process.pid] })
}

const bus = createEventBus({
  database,
  transport,
  logger: memoryLogger(),
  cache: sqlCache(database),
  settings: { leaseMs: 1500, pollMs: 200 },
  definitions: [
    defineSubscriber({ name: 'plain', event: 'plain', handler: note }),
    defineSubscriber({
      name: 'guarded',
      event: 'guarded',
      handler: makeIdempotent<Message<number>>((event) =>
        note(process.env.CRASH ? { ...event, data: 'poison' } : event),
      ),
    }),
  ],
})
process.once('SIGTERM', async () => {
  await bus.close()
  await transport?.close?.()
  await database.close()
})
await bus.start()
console.log('ready')
