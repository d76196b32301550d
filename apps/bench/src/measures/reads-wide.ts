// Median milliseconds of one read at a time, for each kind of read, database, data size and interface.
// Arguments narrow it: `postgres` or `pglite`, and scales such as `1` or `10`.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { App } from '@tessaline/app'
import type { GraphQueryConfig } from '@tessaline/core'
import { createPostgresDatabase, startPostgres } from '@tessaline/dev-servers'
import { createServer } from '@tessaline/http-fastify'
import { createClient } from '@tessaline/sdk'
import { openApp } from '../harness/open-app.ts'
import { percentile } from '../harness/throughput.ts'
import { definitions, fillScript } from './_skewed-shop.ts'

type Context = 'admin' | 'tenant'
type Ask = (context: Context, request: GraphQueryConfig) => Promise<unknown>

const TENANT = 't7'
const page = { limit: 20 }
const latest = { placed: 'desc' } as const
const ordersOf = (customer_id: string) => ({
  entity: 'order',
  filters: { customer_id },
  sort: latest,
  pagination: page,
})

async function casesFor(app: App, scale: number): Promise<[string, Context, GraphQueryConfig][]> {
  const deep = async (sort: Record<string, 'asc' | 'desc'>): Promise<GraphQueryConfig> => {
    const { nextCursor: cursor } = await app.query.graphPage({
      entity: 'order',
      sort,
      pagination: { limit: 1, offset: 9000 * scale },
    })
    return { entity: 'order', sort, pagination: { ...page, cursor } }
  }
  const topOrders = { orders: { take: 5, sort: latest } }
  return [
    ['skew: the largest customer', 'admin', ordersOf('c0')],
    ['skew: then a small one', 'admin', ordersOf('c5')],
    [
      'skew: latest 5 of each',
      'admin',
      { entity: 'customer', relations: ['orders'], pagination: page, relPagination: topOrders },
    ],
    ['100 rows of 170 columns', 'admin', { entity: 'sheet' }],
    ['scoped: nested', 'tenant', { entity: 'customer', relations: ['orders', 'orders.lines'], pagination: page }],
    ['scoped: two relations away', 'tenant', { entity: 'line', pagination: page, countMode: 'exact' }],
    [
      'relation filter: some',
      'admin',
      { entity: 'customer', filters: { 'orders.lines.product_id': 'p3' }, pagination: page },
    ],
    [
      'relation filter: none',
      'admin',
      { entity: 'customer', filters: { orders: { $none: { total: { $gt: 50 } } } }, pagination: page },
    ],
    ['sort by a relation', 'admin', { entity: 'order', sort: { 'customer.name': 'asc' }, pagination: page }],
    ['sort by a count', 'admin', { entity: 'customer', sort: { 'orders.$count': 'desc' }, pagination: page }],
    ['search with no match', 'admin', { entity: 'customer', search: 'Zebra' }],
    ['deep cursor', 'admin', await deep(latest)],
    ['deep cursor: nullable, asc', 'admin', await deep({ rating: 'asc' })],
    ['deep cursor: nullable, desc', 'admin', await deep({ rating: 'desc' })],
    ['count: exact', 'admin', { entity: 'line', pagination: page, countMode: 'exact' }],
    ['count: estimated', 'admin', { entity: 'line', pagination: page, countMode: 'estimated' }],
  ]
}

async function medianMs(read: () => Promise<unknown>): Promise<string> {
  const times: number[] = []
  // PostgreSQL may change to a generic plan at a connection's sixth run, so those runs are passed over.
  for (let run = 0; run < 13; run++) {
    const started = performance.now()
    await read()
    if (run >= 6) times.push(performance.now() - started)
  }
  return percentile(times, 0.5)
    .toPrecision(2)
    .replace(/.*e.*/, (text) => String(Number(text)))
}

async function interfacesOf(app: App, origin: string): Promise<Record<string, Ask>> {
  const tokenOf = (type: Context) => app.auth.issue({ id: TENANT, type })
  const tokens = { admin: await tokenOf('admin'), tenant: await tokenOf('tenant') }
  async function post(context: Context, route: string, body: object): Promise<unknown> {
    const headers = {
      authorization: `Bearer ${tokens[context]}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    }
    const response = await fetch(`${origin}/api/${context}/${route}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    })
    const text = await response.text()
    if (!response.ok || text.includes('"isError":true')) throw new Error(text)
    return JSON.parse(text)
  }
  const clientOf = (context: Context) => createClient({ baseUrl: origin, context, getToken: () => tokens[context] })
  const clients = { admin: clientOf('admin'), tenant: clientOf('tenant') }
  return {
    'in process': (context, request) =>
      app.api.runGraph({ context, auth: { id: TENANT, type: context }, headers: {} }, request),
    HTTP: (context, request) => post(context, 'graph', request),
    SDK: (context, request) => clients[context].graph(request),
    MCP: (context, request) =>
      post(context, 'mcp', {
        jsonrpc: '2.0',
        id: 1,
        method: 'tools/call',
        params: { name: 'graph', arguments: request },
      }),
  }
}

const chosen = (choices: string[]): string[] => {
  const named = choices.filter((choice) => process.argv.includes(choice))
  return named.length > 0 ? named : choices
}
const table: Record<string, Record<string, string>> = {}

async function measure(kind: string, scale: number, app: App): Promise<void> {
  const record = async (name: string, column: string, read: () => Promise<unknown>): Promise<void> => {
    table[name] = { ...table[name], [column]: await medianMs(read) }
  }
  await app.database.transaction((transaction) => transaction.query({ text: fillScript(scale), script: true }))
  await app.database.query({ text: 'vacuum analyze', script: true })
  const server = createServer({ api: app.api })
  const interfaces = await interfacesOf(app, await server.listen({ host: '127.0.0.1', port: 0 }))
  const cases = await casesFor(app, scale)
  const base = `${kind} ${scale}×`
  for (const [through, ask] of Object.entries(interfaces).slice(0, base === 'postgres 1×' ? undefined : 1)) {
    for (const [name, context, request] of cases)
      await record(name, through === 'in process' ? base : through, () => ask(context, request))
  }
  const select = { revenue: { $sum: 'total' } }
  await record('aggregate by a relation', base, () =>
    app.query.aggregate({ entity: 'order', groupBy: ['customer.tenant_id'], select }),
  )
  await record('iterate over all customers', base, async () => {
    for await (const _ of app.query.iterate({ entity: 'customer' }));
  })
  await server.close()
}

for (const kind of chosen(['postgres', 'pglite'])) {
  for (const scale of chosen(['1', '10'])) {
    const root = await mkdtemp(join(tmpdir(), 'tessaline-reads-'))
    const postgres = kind === 'postgres' ? await startPostgres() : undefined
    try {
      const url = postgres ? await createPostgresDatabase(postgres.url) : ''
      const app = await openApp(url, { root, definitions, contexts: { admin: { mcp: true }, tenant: { mcp: true } } })
      await measure(kind, Number(scale), app).finally(() => app.stop())
    } finally {
      await postgres?.stop()
      await rm(root, { recursive: true })
    }
  }
}
console.table(table)
