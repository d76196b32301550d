import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:http'
import { postgresDatabase } from '@tessaline/adapter-postgres'
import { createPostgresDatabase, postgresAvailable, startProxy, startScript, waitFor } from '@tessaline/dev-servers'
import { type Client, createClient } from '@tessaline/sdk'
import { describe, expect, it } from 'vitest'
import { useApp } from './_http/served-app.ts'

const ORDERS = { entity: 'order', fields: ['note'] }

function watcherIn(suite: ReturnType<typeof useApp>) {
  return (client: Client, config: object = ORDERS) => {
    const results: string[] = []
    const errors: [string, boolean][] = []
    const stop = client.watchGraph(
      config,
      ({ data }) => results.push(data.flatMap(Object.values).join()),
      ({ code }, { retrying }) => errors.push([code, retrying]),
    )
    suite.later(stop)
    return { results, errors, stop, shows: (text: string) => waitFor(() => results.at(-1) === text) }
  }
}

describe('live queries', () => {
  const suite = useApp()
  const watch = watcherIn(suite)

  function countingRuns() {
    const { api } = suite.app
    const counted = {
      runs: 0,
      api: { ...api, runGraph: (...given) => api.runGraph(...given).finally(() => counted.runs++) },
    }
    return counted
  }

  it('show each customer its own rows, and send only results that differ', async () => {
    const counted = countingRuns()
    const { url } = await suite.serve({ api: counted.api })
    const [ada, bob] = [await suite.customer(url), await suite.customer(url)]
    const [adas, bobs] = [watch(ada.client), watch(bob.client)]
    await Promise.all([adas.shows(''), bobs.shows('')])
    await ada.client.command('place-order', { note: 'a\nb' })
    await Promise.all([adas.shows('a\nb'), waitFor(() => counted.runs >= 4)])
    await bob.client.command('place-order', { note: 'c' })
    await bobs.shows('c')
    expect([adas.results, bobs.results]).toEqual([
      ['', 'a\nb'],
      ['', 'c'],
    ])
  })

  it('follow an entity that only the row scope reads', async () => {
    const { client, id } = await suite.customer((await suite.serve()).url)
    await client.command('place-order', { note: 'a' })
    const orders = watch(client)
    await orders.shows('a')
    await suite.app.command.block({ id })
    await orders.shows('')
  })

  it('show a commit in the middle of a run, and then its undo', async () => {
    const { url, call } = await suite.serve()
    const { client, token } = await suite.customer(url)
    const orders = watch(client)
    await orders.shows('')
    const { body } = await call('/api/store/command/place-order', { token, body: { note: 'a', pay: true } })
    await orders.shows('a')
    await suite.app.command.settlePayment({ runId: body.runId, paid: false })
    await orders.shows('')
  })

  it('share one connection, on which a bad query costs the others nothing', async () => {
    const { url, server } = await suite.serve()
    let open = 0
    server.server.on('request', (request, response) => {
      if (request.url?.endsWith('/live') && ++open) response.on('close', () => open--)
    })
    const { client } = await suite.customer(url)
    const first = watch(client)
    await first.shows('')
    const [same, closed] = [watch(client), watch(client, { entity: 'ledger' })]
    await Promise.all([same.shows(''), waitFor(() => closed.errors.length > 0), waitFor(() => open === 1)])
    await client.command('place-order', { note: 'a' })
    await Promise.all([first.shows('a'), same.shows('a')])
    expect([first.results, closed.errors]).toEqual([['', 'a'], [['FORBIDDEN', false]]])
    first.stop()
    same.stop()
    await waitFor(() => open === 0)
  })

  it('run once for identical subscriptions, and once for a burst of writes', async () => {
    const counted = countingRuns()
    // The pause after each run ends only when the test says so.
    const pauses: (() => void)[] = []
    const clock = {
      now: () => 0,
      after(ms: number, end: () => void) {
        if (ms === 7) pauses.push(end)
        return () => {}
      },
    }
    const endPauses = () => pauses.splice(0).map((end) => end())
    const { url } = await suite.serve({ api: counted.api, clock, live: { coalesceMs: 7 } })
    const prefix = randomUUID()
    const config = { entity: 'product', fields: ['units'], filters: { sku: { $like: `${prefix}%` } } }
    const watchers = Array.from({ length: 5 }, () => watch(createClient({ baseUrl: url, context: 'store' }), config))
    await waitFor(() => watchers.every(({ results }) => results.length > 0) || void endPauses())
    const before = counted.runs
    for (let at = 0; at < 20; at++) await suite.app.command.addProduct({ sku: prefix + at })
    endPauses()
    await Promise.all(watchers.map(({ shows }) => shows(Array(20).fill(1).join())))
    expect(counted.runs - before).toBe(1)
  })

  it('catch up on what changed while the connection was cut', async () => {
    const { url } = await suite.serve()
    const proxy = await startProxy(url)
    suite.later(() => proxy.stop())
    const { client, token } = await suite.customer(proxy.url)
    const orders = watch(client)
    await orders.shows('')
    proxy.inspect = () => 'cut-before'
    proxy.cutAll()
    await createClient({ baseUrl: url, context: 'store', getToken: () => token }).command('place-order', { note: 'a' })
    expect(await waitFor(() => orders.errors[0])).toEqual(['NETWORK', true])
    proxy.inspect = () => 'pass'
    await orders.shows('a')
  })

  it('end with the token, and go on only where there is a new one', async () => {
    const { url } = await suite.serve()
    const expiring = await suite.token('ada', 'customer', 2)
    let token = expiring
    const getToken = async ({ refresh }) => (token = refresh ? await suite.token('ada') : token)
    const client = createClient({ baseUrl: url, context: 'store', getToken })
    const [renewed, ended] = [
      watch(client),
      watch(createClient({ baseUrl: url, context: 'store', getToken: () => expiring })),
    ]
    await Promise.all([renewed.shows(''), ended.shows('')])
    expect(await waitFor(() => ended.errors[0])).toEqual(['UNAUTHORIZED', false])
    await client.command('place-order', { note: 'late' })
    await renewed.shows('late')
    expect([ended.results, renewed.errors]).toEqual([[''], []])
  })

  it('are bounded on a connection, which keeps those that it had', async () => {
    const { client } = await suite.customer((await suite.serve()).url)
    const hundred = Array.from({ length: 100 }, () => watch(client))
    await Promise.all(hundred.map(({ shows }) => shows('')))
    const extra = watch(client)
    expect(await waitFor(() => extra.errors[0])).toEqual(['LIMIT_EXCEEDED', false])
    await client.command('place-order', { note: 'a' })
    await Promise.all(hundred.map(({ shows }) => shows('a')))
  })

  it('are bounded on a process, until one ends', async () => {
    const { url } = await suite.serve({ live: { subscriptions: 2 }, limits: { concurrentRequests: 1 } })
    const another = async () => watch((await suite.customer(url)).client)
    const first = await another()
    await first.shows('')
    await (await another()).shows('')
    const third = await another()
    expect(await waitFor(() => third.errors[0])).toEqual(['UNAVAILABLE', true])
    first.stop()
    await third.shows('')
  })

  it('hold little for a client that has stopped reading, and cut it off', async () => {
    const { url, server } = await suite.serve({ live: { heartbeatMs: 300 } })
    const { client, token } = await suite.customer(url)
    await client.command('place-order', { note: 'x'.repeat(500_000) })
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` }
    const reader = request(`${url}/api/store/live`, { method: 'POST', headers }, () => {}).on('error', () => {})
    suite.later(() => reader.destroy())
    reader.end(
      JSON.stringify({ subscriptions: Array.from({ length: 100 }, (_, id) => ({ id: `${id}`, graph: ORDERS })) }),
    )
    const [, response] = await once(server.server, 'request')
    let mostHeld = 0
    await waitFor(() => {
      mostHeld = Math.max(mostHeld, response.writableLength)
      return response.destroyed
    })
    expect(mostHeld).toBeGreaterThan(0)
    expect(mostHeld).toBeLessThan(2 * 2 ** 20)
  })

  it('do not hold a closing server open', async () => {
    const { url, server } = await suite.serve({ limits: { closeGraceMs: 600_000 } })
    const body = JSON.stringify({ subscriptions: [{ id: 'a', graph: { entity: 'product' } }] })
    const stream = await fetch(`${url}/api/store/live`, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json' },
    })
    await server.close()
    expect(await stream.text()).toContain('event: end\ndata: {"reason":"closing"}')
  })
})

describe.skipIf(!postgresAvailable)('live queries behind several processes', () => {
  const env = { JWT_SECRET: randomUUID() + randomUUID() }
  let databaseUrl: string
  const suite = useApp(async () => {
    databaseUrl = await createPostgresDatabase()
    return { env, adapters: { database: postgresDatabase({ url: databaseUrl }) } }
  })

  it('hear of commits elsewhere, and move to another process when theirs dies', async () => {
    const other = startScript(new URL('./_http/other-process.ts', import.meta.url), { args: [databaseUrl], env })
    suite.later(() => other.kill())
    const { url } = await suite.serve()
    let [, target] = await other.waitForOutput(/Serving (\S+) now/)
    const writer = await suite.customer(url)
    const balanced = (path: string, init: RequestInit) => fetch(target + path, init)
    const orders = watcherIn(suite)(createClient({ context: 'store', getToken: () => writer.token, fetch: balanced }))
    await orders.shows('')
    await writer.client.command('place-order', { note: 'a' })
    await orders.shows('a')
    await other.kill()
    await writer.client.command('place-order', { note: 'b' })
    target = url
    await orders.shows('a,b')
  })
})
