// The console's API over a million runs: real ones, copied with new ids. Each figure is the slowest of seven calls.
import { consolePlugin } from '@tessaline/console'
import { startPostgres } from '@tessaline/dev-servers'
import { createServer } from '@tessaline/http-fastify'
import { mixedOperation, openMixedApp } from './_mixed-app.ts'

const RUNS = 1_000_000

const postgres = await startPostgres()
const app = await openMixedApp(postgres.url)
await Promise.all(Array.from({ length: 2000 }, (_, n) => mixedOperation(app, n)))
await app.settle()

/** Copies every row of a table `times` times. `changes` gives a column's new value, from the row and the copy `n`. */
async function multiply(table: string, times: number, changes: Record<string, string>): Promise<void> {
  const { rows } = await app.database.query<[string]>({
    text: `select attname from pg_attribute where attrelid = $1::regclass and attnum > 0 order by attnum`,
    values: [`tessaline.${table}`],
    rowMode: 'array',
  })
  const columns = rows.map(([name]) => changes[name] ?? name)
  const { rowCount } = await app.database.query({
    text: `insert into tessaline.${table} select ${columns} from generate_series(${times}, 1, -1) n, tessaline.${table}`,
  })
  console.error(`${table}: ${rowCount} more rows`)
}

const earlier = (id: string): string =>
  `(lpad(to_hex(('x' || left(${id}::text, 8))::bit(32)::integer - n), 8, '0') || substr(${id}::text, 9))`
const before = (time: string): string => `${time} - n * interval '65.536 s'`
const { rows } = await app.database.query<{ runs: number }>({
  text: 'select count(*)::integer as runs from tessaline.audit',
})
const times = Math.ceil(RUNS / (rows[0]?.runs ?? 1))
await Promise.all([
  multiply('audit', times, {
    id: `${earlier('id')}::uuid`,
    started_at: before('started_at'),
    ended_at: before('ended_at'),
    cause: `cause || jsonb_build_object('id', cause ->> 'id' || n, 'eventId', ${earlier(`(cause ->> 'eventId')`)})`,
  }),
  multiply('event_batch', times, { id: earlier('id'), run_id: earlier('run_id'), created_at: before('created_at') }),
  multiply('delivery', times, { id: 'id + n * 1000000000::bigint', finished_at: before('finished_at') }),
  multiply('item', times, {
    id: 'id + n * 1000000000::bigint',
    event_id: earlier('event_id'),
    finished_at: before('finished_at'),
  }),
])
await app.database.query({ text: 'vacuum analyze', script: true })

const server = createServer({ api: app.api, extend: (fastify) => fastify.register(consolePlugin, { app }) })
const url = await server.listen({ host: '127.0.0.1', port: 0 })
const headers = { authorization: `Bearer ${await app.auth.issue({ id: 'measure', type: 'operator' })}` }
const [run] = (await app.operations.runs.list({ name: 'note', limit: 1 })).rows
const [item] = (await app.operations.items.list({ limit: 1 })).rows
const paths = `overview overview?minutes=1440 graph subscribers jobs ticks
  runs runs?status=compensated runs?status=needs_attention runs?name=open-accounts runs?actorId=nobody
  runs?name=deposit&status=compensated runs?name=open-accounts&status=succeeded runs/${run?.id} chain/run/${run?.id}
  deliveries deliveries?status=dead deliveries?status=pending deliveries?subscriber=nobody events?name=rare
  items items?status=abandoned items?status=pending items?itemId=none items/${item?.id} chain/item/${item?.id}`
for (const path of paths.split(/\s+/)) {
  let slowest = 0
  for (let call = 0; call < 7; call++) {
    const started = performance.now()
    const response = await fetch(`${url}/_console/api/${path}`, { headers })
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`)
    await response.arrayBuffer()
    slowest = Math.max(slowest, performance.now() - started)
  }
  console.log(`${slowest.toFixed(0).padStart(6)} ms  ${path}`)
}
await server.close()
await app.stop()
await postgres.stop()
