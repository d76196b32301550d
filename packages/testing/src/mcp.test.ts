import { randomUUID } from 'node:crypto'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { expect, it } from 'vitest'
import { useApp } from './_http/served-app.ts'

const suite = useApp()

async function connect(url: string, token?: string) {
  const client = new Client({ name: 'test', version: '1' })
  const requestInit = { headers: token ? { authorization: `Bearer ${token}` } : {} }
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/api/store/mcp`), { requestInit }))
  suite.later(() => client.close())
  async function use(name: string, input?: object, _meta?: object) {
    const { content, isError } = await client.callTool({ name, arguments: input, _meta })
    return { isError, ...JSON.parse(content[0].text) }
  }
  return { client, use }
}

it("lists the context's own queries and commands, with their descriptions and inputs", async () => {
  const { tools } = await (await connect((await suite.serve()).url)).client.listTools()
  const byName = Object.fromEntries(tools.map((tool) => [tool.name, tool]))
  expect(Object.keys(byName).sort().join(' ')).toBe(
    'add-product command_echo command_hold describe_entities echo fail get_run graph hold list-products me place-order',
  )
  expect(byName['list-products']).toMatchObject({ description: 'Lists products', annotations: { readOnlyHint: true } })
  expect(byName['add-product']).toMatchObject({
    annotations: { readOnlyHint: false },
    inputSchema: { required: ['sku'], properties: { units: { type: 'string' } } },
  })
})

it('runs them as the caller, under its row scope', async () => {
  const { url } = await suite.serve()
  const [ada, bob] = [await connect(url, await suite.token()), await connect(url, await suite.token())]
  const key = { idempotencyKey: randomUUID() }
  const placed = await ada.use('place-order', { note: 'a' }, key)
  expect(await ada.use('place-order', { note: 'a' }, key)).toEqual(placed)
  const orders = { entity: 'order', fields: ['note'] }
  expect([(await ada.use('graph', orders)).data, (await bob.use('graph', orders)).data]).toEqual([[{ note: 'a' }], []])
  expect((await ada.use('echo', { at: '2024-01-01T00:00:00Z', big: '1' })).data.types).toEqual({
    at: 'Date',
    big: 'BigInt',
  })

  const { runId, status } = await ada.use('place-order', { note: 'b', pay: true })
  expect([status, (await ada.use('get_run', { runId })).data]).toEqual(['waiting', { status: 'waiting' }])
  expect(await bob.use('get_run', { runId })).toMatchObject({ isError: true, code: 'NOT_FOUND' })
})

it('describes only what this caller may see', async () => {
  const { url } = await suite.serve()
  const describe = async (token?: string) => (await (await connect(url, token)).use('describe_entities')).data
  const [anonymous, customer] = [await describe(), await describe(await suite.token())]
  expect(anonymous.map(({ name }) => name)).toEqual(['product'])
  expect(customer.map(({ name }) => name).sort()).toEqual(['customer', 'order', 'product'])
  expect(JSON.stringify(customer)).toContain('"sku"')
  expect(JSON.stringify(customer)).not.toContain('"cost"')
})

it('reports failures as tool errors, with the limits of HTTP and no internals', async () => {
  const { url } = await suite.serve({ limits: { filterTerms: 1 }, rateLimit: { commands: { echo: { max: 1 } } } })
  const { use } = await connect(url, await suite.token())
  expect(await use('add-product', {})).toMatchObject({ isError: true, issues: [{ path: 'sku' }] })
  expect((await use('graph', { entity: 'ledger' })).code).toBe('FORBIDDEN')
  expect((await use('graph', { entity: 'product', filters: { id: 'a', sku: 'b' } })).code).toBe('LIMIT_EXCEEDED')
  expect([(await use('command_echo')).code, (await use('command_echo')).code]).toEqual([undefined, 'RATE_LIMITED'])
  const failed = await use('fail')
  expect([failed.code, JSON.stringify(failed).includes('sk_123')]).toEqual(['INTERNAL', false])
  await expect(use('block', { id: 'a' })).rejects.toThrow('There is no tool "block"')
})

it('refuses a bad token, another actor, another origin and a batch', async () => {
  const { url, call } = await suite.serve()
  await expect(connect(url, 'bad')).rejects.toMatchObject({ code: 401 })
  await expect(connect(url, await suite.token('a', 'admin'))).rejects.toMatchObject({ code: 403 })
  const ping = { jsonrpc: '2.0', id: 1, method: 'ping' }
  const headers = { accept: 'application/json, text/event-stream' }
  const statusOf = async (body: unknown, more = {}) =>
    (await call('/api/store/mcp', { body, headers: { ...headers, ...more } })).status
  expect([
    await statusOf(ping),
    await statusOf(ping, { origin: url }),
    await statusOf([ping]),
    await statusOf(null),
  ]).toEqual([200, 403, 400, 400])
})
