// A steady mixed load, with history kept for 30 s so that pruning is part of it. The argument is the minutes (10).
import { startPostgres } from '@tessaline/dev-servers'
import { throughput } from '../harness/throughput.ts'
import { mixedOperation, openMixedApp } from './_mixed-app.ts'

const minutes = Number(process.argv[2] ?? 10)
const kept = { retentionMs: 30_000 }
const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20)

const postgres = await startPostgres({ durable: true })
const app = await openMixedApp(postgres.url, {
  commands: { ...kept, resultRetentionMs: 30_000 },
  events: kept,
  outbound: kept,
})
console.log(
  '| Minute | Operations per s | Backlog | RSS, MB | Heap, MB | Tables, MB | Largest |\n' +
    '| --- '.repeat(7).concat('|'),
)
for (let minute = 1; minute <= minutes; minute++) {
  const perSecond = await throughput({ callers: 64, seconds: 60 }, (n) => mixedOperation(app, n))
  const backlogs = await Promise.all([app.operations.deliveries.backlog(), app.operations.items.backlog()])
  const { rows: tables } = await app.database.query<{ name: string; bytes: number }>({
    text: 'select relname as name, pg_total_relation_size(relid)::float8 as bytes from pg_stat_user_tables order by 2 desc',
  })
  const { rss, heapUsed } = process.memoryUsage()
  const cells = [
    minute,
    Math.round(perSecond),
    backlogs.reduce((sum, { waiting }) => sum + waiting, 0),
    megabytes(rss),
    megabytes(heapUsed),
    megabytes(tables.reduce((sum, { bytes }) => sum + bytes, 0)),
    tables
      .slice(0, 3)
      .map(({ name, bytes }) => `${name} ${megabytes(bytes)}`)
      .join(', '),
  ]
  console.log(`| ${cells.join(' | ')} |`)
}
await app.stop()
await postgres.stop()
