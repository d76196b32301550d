// Offers ten times the server's capacity at a fixed rate, whatever it answers. Each kind of request is dear enough
// that its callers can keep up on the same cores. Arguments: the kinds to run (all by default), --seconds and --times.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { parseArgs } from 'node:util'
import { defineCommand, defineQuery, defineQueryGraph, z } from '@tessaline/app'
import { defineModel, field, place } from '@tessaline/core'
import { startPostgres } from '@tessaline/dev-servers'
import { createServer } from '@tessaline/http-fastify'
import { openApp } from '../harness/open-app.ts'
import type { Answers, Offer } from './_overload-callers.ts'

const padded = { padding: 'x'.repeat(2000) }
const KINDS: Record<string, { path: string; body: object }> = {
  /** Holds a database connection for 40 ms. */
  database: { path: 'command/occupy', body: padded },
  /** Computes for 10 ms. */
  cpu: { path: 'query/compute', body: padded },
  'read-then-cpu': { path: 'query/compute', body: { ...padded, read: true } },
  'large-read': { path: 'graph', body: { entity: 'notice', pagination: { limit: 5000 } } },
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '20' }, times: { type: 'string', default: '10' } },
})

const input = z.object({ padding: z.string(), read: z.boolean().optional() })
const store = [
  defineQueryGraph({ notice: true }),
  defineCommand({
    name: 'occupy',
    input,
    async workflow(_input, { step }) {
      await step.sql('sleep', {
        run: (db) => db.selectNoFrom((sql) => sql.fn('pg_sleep', [sql.lit(0.04)]).as('slept')).execute(),
      })
    },
  }),
  defineQuery({
    name: 'compute',
    input,
    async handler({ read }, { query }) {
      if (read) await query.graph({ entity: 'notice', pagination: { limit: 1 } })
      for (const until = performance.now() + 10; performance.now() < until; );
    },
  }),
]

const postgres = await startPostgres({ durable: true })
const callers = fork(new URL('./_overload-callers.ts', import.meta.url))
try {
  const app = await openApp(postgres.url, {
    env: { LOG_LEVEL: 'error' },
    contexts: { store: { public: true } },
    definitions: [
      ...place({ module: 'news' }, [defineModel('Notice', { title: field.text() })]),
      ...place({ context: 'store' }, store),
    ],
  })
  await app.database.query({
    text: `insert into notice (id, title, created_at, updated_at)
           select n, md5(n::text), now(), now() from generate_series(1, 5000) n`,
  })
  const server = createServer({ api: app.api })
  const origin = await server.listen({ host: '127.0.0.1', port: 0 })

  for (const name of positionals.length > 0 ? positionals : Object.keys(KINDS)) {
    const kind = KINDS[name]
    if (!kind) throw new Error(`There is no kind "${name}". Choose from ${Object.keys(KINDS).join(', ')}`)
    const offer = async (seconds: number, rate?: number): Promise<Answers> => {
      const url = `${origin}/api/store/${kind.path}`
      callers.send({ url, body: JSON.stringify(kind.body), seconds, rate } satisfies Offer)
      return (await once(callers, 'message'))[0]
    }
    const rssMb = () => Math.round(process.memoryUsage.rss() / 2 ** 20)

    await offer(1)
    const before = await offer(2)
    const memory = [rssMb()]
    const watching = setInterval(() => memory.push(rssMb()), Number(values.seconds) * 245)
    const during = await offer(Number(values.seconds), before.perSecond * Number(values.times))
    clearInterval(watching)
    const after = await offer(2)
    console.log(`${name}: ${memory.join(', ')} MB resident, from before the load until it had drained`)
    for (const [phase, { outcomes, ...totals }] of Object.entries({ before, during, after })) {
      console.log(` ${phase}`, totals)
      for (const [outcome, times] of Object.entries(outcomes)) console.log(`   ${outcome}`, times)
    }
  }
  await server.close()
  await app.stop()
} finally {
  callers.kill()
  await postgres.stop()
}
