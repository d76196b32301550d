// Memory in Node and in PostgreSQL while callers send 100,000 distinct query shapes. Run it with --expose-gc.
import { defineQueryGraph } from '@tessaline/app'
import { defineModel, field } from '@tessaline/core'
import { createPostgresDatabase, startPostgres } from '@tessaline/dev-servers'
import { openApp } from '../harness/open-app.ts'

const SHAPES = 100_000
const names = Array.from({ length: 17 }, (_, at) => `f${at}`)
const definitions = [
  defineModel('Row', Object.fromEntries(names.map((name) => [name, field.text().nullable()]))),
  defineQueryGraph('*', { context: 'web' }),
]

const postgres = await startPostgres()
try {
  const app = await openApp(await createPostgresDatabase(postgres.url), { definitions })
  const caller = { context: 'web', auth: null, headers: {} }
  for (let shape = 1; shape <= SHAPES; shape++) {
    // One read at a time keeps to one connection, which is the one that is then measured.
    const request = { entity: 'row', fields: names.filter((_, bit) => shape & (1 << bit)) }
    await (shape % 2 ? app.api.runGraph(caller, request) : app.query.graph(request))
    if (shape % 20_000 !== 0) continue
    globalThis.gc?.()
    const { rows } = await app.database.query({
      text: `select (select count(*)::integer from pg_prepared_statements) as prepared,
               (select round(sum(total_bytes) / 2 ^ 20) from pg_backend_memory_contexts) as "backendMb"`,
    })
    const { heapUsed, rss } = process.memoryUsage()
    console.log({ shape, heapMb: Math.round(heapUsed / 2 ** 20), rssMb: Math.round(rss / 2 ** 20), ...rows[0] })
  }
  await app.stop()
} finally {
  await postgres.stop()
}
