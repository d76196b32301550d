// Deliveries in shapes that the scenarios do not cover. Arguments choose cases by a part of their names.
import { setTimeout } from 'node:timers/promises'
import { memoryLogger } from '@tessaline/adapter-memory'
import { postgresDatabase } from '@tessaline/adapter-postgres'
import { defineCommand, z } from '@tessaline/app'
import { type Definition, type IDatabasePort, migrateEngines } from '@tessaline/core'
import { createPostgresDatabase, startPostgres } from '@tessaline/dev-servers'
import {
  createEventBus,
  createMessage,
  defineSubscriber,
  eventBusMigrations,
  type SubscriberOptions,
} from '@tessaline/event-bus'
import { numbers } from '../events/work.ts'
import { openApp } from '../harness/open-app.ts'

interface Case {
  readonly events: number
  /** Events in each commit. */
  readonly together?: number
  readonly subscribers?: number
  readonly options?: Partial<SubscriberOptions<{ data: number }>>
  readonly prepare?: (database: IDatabasePort) => Promise<unknown>
}

const EMITTERS = 32
const quiet = { ...memoryLogger(), warn() {} }

async function addHistory(database: IDatabasePort): Promise<void> {
  const text = `
    insert into tessaline.delivery (queue, message, state, finished_at) select 's0', '{}', 'done', now() from generate_series(1, 1e6);
    insert into tessaline.delivery (queue, message, due_at) select 's0', '{}', now() + interval '1 day' from generate_series(1, 1e6);
    analyze tessaline.delivery; checkpoint`
  await database.query({ text, script: true })
}

const failOnce: Case['options'] = {
  retryDelayMs: 1,
  handler(_event, { attempt }) {
    if (attempt === 1) throw new Error('first attempt')
  },
}

const CASES: Record<string, Case> = {
  'one event a commit': { events: 10_000, together: 1 },
  'ten a commit': { events: 20_000 },
  'ten a commit, 10x backlog': { events: 200_000 },
  'ten a commit, beside a million finished and a million future rows': { events: 20_000, prepare: addHistory },
  'each fails once': { events: 20_000, options: failOnce },
  'concurrency 10': { events: 5000, options: { concurrency: 10 } },
  'ordered, 1,000 keys': { events: 20_000, options: { orderBy: ({ data }) => data % 1000 } },
  'ordered, 10 keys': { events: 5000, options: { orderBy: ({ data }) => data % 10 } },
  'ordered, one key': { events: 1000, options: { orderBy: () => 1 } },
  'fan-out to 50 subscribers': { events: 1000, together: 1, subscribers: 50 },
}

async function perSecond(count: number, work: () => Promise<unknown>): Promise<number> {
  const started = performance.now()
  await work()
  return Math.round((count * 1000) / (performance.now() - started))
}

async function measure(url: string, { events, together = 10, subscribers = 1, options, prepare }: Case) {
  const database = postgresDatabase({ url })
  await migrateEngines(database, eventBusMigrations)
  // Statistics and plans date from when the tables were empty, as they do when a burst meets a quiet system.
  await database.query({ text: 'vacuum analyze', script: true })
  await prepare?.(database)
  const definitions: Definition[] = numbers(0, subscribers).map((n) =>
    defineSubscriber<number>({ name: `s${n}`, event: 'counted', handler() {}, ...options }),
  )
  const bus = createEventBus({ database, definitions, logger: quiet })
  const publish = (from: number) => bus.publish(numbers(from, together).map((n) => createMessage('counted', n)))
  async function drain(): Promise<void> {
    await bus.start()
    while (await bus.settle()) await setTimeout(2)
    await bus.stop()
  }
  await bus.register()
  await publish(0)
  await drain()
  let commits = 0
  async function emit(): Promise<void> {
    while (commits * together < events) await publish(together * commits++)
  }
  const emitted = await perSecond(events, () => Promise.all(numbers(0, EMITTERS).map(emit)))
  const delivered = await perSecond(events * subscribers, drain)
  const { waiting, needsAttention } = await bus.operations.backlog()
  await database.close()
  if (waiting + needsAttention > 0) throw new Error(`${waiting + needsAttention} deliveries were left`)
  return { 'emitted per s': emitted, 'delivered per s': delivered }
}

async function measureCommands(url: string) {
  const events = 10_000
  const app = await openApp(url, {
    definitions: [
      defineCommand({
        name: 'count',
        input: z.object({}),
        workflow: (_input, { step }) => Promise.all(numbers(0, events).map((n) => step.emit('counted', n))),
      }),
      defineCommand({ name: 'react', input: z.number(), workflow: (n, { step }) => step.emit('reacted', n) }),
      defineSubscriber({ name: 'react', event: 'counted', handler: ({ data }, { command }) => command.react?.(data) }),
    ],
  })
  const delivered = await perSecond(events, async () => {
    await app.command.count?.({})
    await app.settle()
  })
  await app.stop()
  return { 'delivered per s': delivered }
}

const parts = process.argv.slice(2)
const isChosen = (name: string): boolean => parts.length === 0 || parts.some((part) => name.includes(part))
const postgres = await startPostgres({ durable: true })
const table: Record<string, object> = {}
try {
  for (const [name, chosen] of Object.entries(CASES).filter(([name]) => isChosen(name))) {
    table[name] = await measure(await createPostgresDatabase(postgres.url), chosen)
    console.error(name, table[name])
  }
  const name = 'each runs a command'
  if (isChosen(name)) table[name] = await measureCommands(await createPostgresDatabase(postgres.url))
} finally {
  await postgres.stop()
}
console.table(table)
