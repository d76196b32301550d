// Drains a million items, and reports the worker's memory on the way and how long an operator's lists take.
import { setTimeout } from 'node:timers/promises'
import { memoryLogger } from '@tessaline/adapter-memory'
import { postgresDatabase } from '@tessaline/adapter-postgres'
import { defineOutboundTranslation, ok, z } from '@tessaline/app'
import { type ItemFilter, migrateEngines } from '@tessaline/core'
import { startPostgres } from '@tessaline/dev-servers'
import { createOutbound, outboundMigrations } from '@tessaline/outbound-translation'

const ITEMS = 1_000_000
const FILTERS: ItemFilter[] = [
  {},
  { slice: 'other' },
  { eventId: 'event-7' },
  { itemId: '7' },
  ...(['pending', 'processing', 'completed', 'failed', 'abandoned'] as const).map((status) => ({ status })),
]

const server = await startPostgres()
const database = postgresDatabase({ url: server.url })
let handled = 0
const slice = defineOutboundTranslation({
  name: 'note',
  consumedEvents: { 'number.counted': z.object({}) },
  outboundItem: z.object({ n: z.number() }),
  collect: () => [],
  translate() {
    if (++handled % (ITEMS / 10) === 0) console.log(`${handled} items: ${process.memoryUsage.rss() >> 20} MB resident`)
    return ok()
  },
})
const outbound = createOutbound({ database, definitions: [slice], logger: memoryLogger(), events: { subscribe() {} } })

async function time(title: string, work: () => Promise<unknown>): Promise<void> {
  const started = performance.now()
  await work()
  console.log(`${title}: ${Math.round(performance.now() - started)} ms`)
}

async function timeLists(): Promise<void> {
  await database.query({ text: 'vacuum analyze tessaline.item', script: true })
  for (const filter of FILTERS) await time(`list ${JSON.stringify(filter)}`, () => outbound.operations.list(filter))
  await time('backlog', outbound.operations.backlog)
}

try {
  await migrateEngines(database, outboundMigrations)
  await database.query({
    text: `insert into tessaline.item (id, queue, digest, depth, event_id, item_id, payload)
           select n, 'note', md5(n::text)::uuid, 0, 'event-' || n, to_json(n::text), json_build_object('n', n)
           from generate_series(1, ${ITEMS}) n`,
  })
  await timeLists()
  await time('drain', async () => {
    await outbound.start()
    while (handled < ITEMS) await setTimeout(20)
    await outbound.stop()
  })
  await timeLists()
} finally {
  await database.close()
  await server.stop()
}
