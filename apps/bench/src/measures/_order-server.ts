// The server of the live-query and SDK measures, in a process of its own so that its memory is its own.
import { defineCommand, defineQuery, defineQueryGraph, z } from '@tessaline/app'
import { defineModel, field, type IApiPort, place } from '@tessaline/core'
import { createServer } from '@tessaline/http-fastify'
import { openApp } from '../harness/open-app.ts'

export interface ServerReport {
  readonly url: string
  readonly tokens: readonly string[]
  readonly runs: number
  readonly heapMb: number
  readonly rssMb: number
}

const [databaseUrl = '', customers = '0'] = process.argv.slice(2)
const ids = Array.from({ length: Number(customers) }, (_, at) => `customer-${at}`)

const app = await openApp(databaseUrl, {
  contexts: { store: { public: true, actor: 'customer' } },
  definitions: [
    ...place({ module: 'sales' }, [defineModel('Order', { customer: field.text().indexed(), stamp: field.number() })]),
    ...place({ module: 'news' }, [defineModel('Notice', { stamp: field.number() })]),
    ...place({ context: 'store' }, [
      defineQueryGraph({ notice: true, order: (auth) => ({ customer: auth.id }) }),
      defineQuery({ name: 'echo', input: z.object({ sku: z.string() }), handler: async (input) => input }),
      defineCommand({
        name: 'write',
        input: z.object({ stamp: z.number(), customer: z.string().optional() }),
        async workflow({ stamp, customer }, { step }) {
          await (customer
            ? step.unscoped.service.sales?.create({ customer, stamp })
            : step.service.news?.create({ stamp }))
        },
      }),
    ]),
  ],
})
await app.database.query({
  text: `insert into "order" (id, customer, stamp, created_at, updated_at)
         select id || n, id, 0, now(), now() from unnest($1::text[]) id, generate_series(1, 5) n`,
  values: [ids],
})
await app.database.query({ text: 'analyze' })

let runs = 0
const runGraph: IApiPort['runGraph'] = (...given) => {
  runs++
  return app.api.runGraph(...given)
}
const url = await createServer({ api: { ...app.api, runGraph } }).listen({ host: '127.0.0.1', port: 0, backlog: 4096 })
const tokens = await Promise.all(ids.map((id) => app.auth.issue({ id, type: 'customer' })))

function report(): void {
  globalThis.gc?.()
  const { heapUsed, rss } = process.memoryUsage()
  process.send?.({ url, tokens, runs, heapMb: heapUsed / 2 ** 20, rssMb: rss / 2 ** 20 } satisfies ServerReport)
}
process.on('message', report).on('disconnect', () => process.exit())
report()
