import { randomUUID } from 'node:crypto'
import { freePort, waitFor } from '@tessaline/dev-servers'
import { createClient, TessalineError } from '@tessaline/sdk'
import { describe, expect, it } from 'vitest'
import { useApp } from './_http/served-app.ts'

const suite = useApp()

describe('parameters', () => {
  const at = new Date('2024-02-29T10:00:00.123Z')
  const plain = [
    { flag: false, count: 0 },
    { text: '007' },
    { text: '' },
    { text: null },
    { text: 'null' },
    { text: 'a&b=c+d %25 #? 😀' },
    { text: 'long'.repeat(10_000) },
    { tags: [] },
    { tags: ['one'] },
    { tags: ['a,b', ''] },
    { either: 7 },
    { either: '7' },
    { category: { name: 'a', children: [{ name: '1' }] } },
    { anything: { list: [1, '1', null], empty: {} } },
  ]

  it.each(['query', 'command'] as const)('survive the trip of a %s', async (kind) => {
    const { client } = await suite.customer((await suite.serve()).url)
    for (const input of plain) expect((await client[kind]('echo', input)).input).toEqual(input)
    expect(
      await client[kind]('echo', { at, big: 2n ** 70n, nested: { since: at, sizes: [0] }, text: undefined }),
    ).toEqual({
      input: { at: at.toISOString(), big: String(2n ** 70n), nested: { since: at.toISOString(), sizes: [0] } },
      types: { at: 'Date', big: 'BigInt', nested: 'Object' },
    })
  })

  it('refuses values that JSON would turn into others', async () => {
    const { client } = await suite.customer((await suite.serve()).url)
    for (const value of [Number.NaN, Infinity, new Date('never'), new Map([['a', 1]])]) {
      const refusal = { code: 'INVALID_DATA', message: `"anything" is ${value}, which JSON cannot hold` }
      await expect(client.query('echo', { anything: value })).rejects.toMatchObject(refusal)
      await expect(client.command('echo', { anything: value })).rejects.toMatchObject(refusal)
    }
    await expect(client.graph({ entity: 'order', filters: { note: { $ne: Number.NaN } } })).rejects.toThrow('NaN')
    await expect(client.graph({ entity: 'order', filters: { id: () => 'a' } })).rejects.toThrow('id is a function')
  })

  it('refuses an undefined inside a filter, which JSON would drop', async () => {
    const { client } = await suite.customer((await suite.serve()).url)
    await expect(client.graph({ entity: 'order', filters: { $or: [{ id: undefined }] } })).rejects.toMatchObject({
      code: 'INVALID_DATA',
      message: 'filters.$or.0.id is undefined',
    })
    expect(await client.graph({ entity: 'order', filters: undefined, countMode: 'exact' })).toEqual({
      data: [],
      count: 0,
    })
  })
})

describe('failures', () => {
  it('are typed', async () => {
    const { url, server } = await suite.serve()
    const { client } = await suite.customer(url)
    const error = await client.query('echo', { count: 'x' }).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(TessalineError)
    expect(error).toMatchObject({
      code: 'INVALID_DATA',
      status: 400,
      issues: [{ path: 'count' }],
      requestId: expect.any(String),
    })
    await server.close()
    await expect(client.query('me')).rejects.toMatchObject({ code: 'NETWORK' })
  })

  it('include an abort, as itself', async () => {
    const { client } = await suite.customer((await suite.serve()).url)
    const abort = new AbortController()
    const answer = client.query('hold', {}, { signal: abort.signal })
    await waitFor(() => suite.held.length === 1)
    abort.abort()
    await expect(answer).rejects.toMatchObject({ name: 'AbortError' })
  })

  it('refresh the token once for all calls that met a 401', async () => {
    const { url } = await suite.serve()
    let token = 'stale'
    let refreshes = 0
    async function getToken({ refresh }: { refresh: boolean }) {
      if (refresh) token = await suite.token(`customer-${++refreshes}`)
      return token
    }
    const client = createClient({ baseUrl: `${url}/`, context: 'store', getToken })
    expect(await Promise.all([client.query('me'), client.query('me'), client.query('me')])).toEqual(
      Array(3).fill('customer-1'),
    )
  })

  it('give up when the new token is refused too', async () => {
    let requests = 0
    const { client } = await suite.customer((await suite.serve()).url, {
      getToken: () => randomUUID(),
      fetch: (url: string, init: RequestInit) => ++requests && fetch(url, init),
    })
    await expect(client.query('me')).rejects.toMatchObject({ code: 'UNAUTHORIZED' })
    expect(requests).toBe(2)
  })
})

describe('a command', () => {
  it('runs once though its answer is lost twice, also with no token', async () => {
    const keys: string[] = []
    const { client } = await suite.customer((await suite.serve()).url, {
      getToken: undefined,
      async fetch(url: string, init: RequestInit) {
        const response = await fetch(url, init)
        if (keys.push(init.headers['idempotency-key']) === 1) throw new TypeError('The connection was reset')
        return keys.length === 2 ? new Response('<h1>Bad Gateway</h1>', { status: 502 }) : response
      },
    })
    const sku = randomUUID()
    expect(await client.command('add-product', { sku })).toMatchObject({ sku })
    expect(keys).toEqual(Array(3).fill(keys[0]))
    await expect(client.command('add-product', { sku })).rejects.toMatchObject({ code: 'CONFLICT' })
    expect(keys).toHaveLength(4)
  })

  it('is sent again after being shed', async () => {
    const { url, call } = await suite.serve({ limits: { concurrentRequests: 1 } })
    const holding = call('/api/store/hold')
    await waitFor(() => suite.held.length === 1)
    const statuses: number[] = []
    const { client } = await suite.customer(url, {
      async fetch(address: string, init: RequestInit) {
        const response = await fetch(address, init)
        statuses.push(response.status)
        suite.release()
        return response
      },
    })
    await Promise.all([client.command('echo'), holding])
    expect(statuses).toEqual([503, 200])
  })

  it('follows a 202 to its result, through a restart of the server', async () => {
    const port = await freePort()
    const { url, server } = await suite.serve({}, port)
    const { client } = await suite.customer(url)
    const seen = []
    const result = client.command('place-order', { note: 'n', pay: true }, { onRun: (run) => seen.push(run) })
    const { runId } = await waitFor(() => seen[0])
    await server.close()
    await suite.app.command.settlePayment({ runId, paid: true })
    await suite.app.settle()
    await suite.serve({}, port)
    expect(await result).toEqual({ note: 'n' })
    expect([seen[0].status, seen.at(-1).status]).toEqual(['waiting', 'succeeded'])
    expect(await client.waitForRun(runId)).toEqual({ note: 'n' })
  })

  it('throws the error of a run that was undone', async () => {
    const { client } = await suite.customer((await suite.serve()).url)
    const decline = ({ runId, status }) =>
      status === 'waiting' && suite.app.command.settlePayment({ runId, paid: false })
    await expect(client.command('place-order', { note: 'n', pay: true }, { onRun: decline })).rejects.toMatchObject({
      code: 'CONFLICT',
      message: 'Declined',
      runId: expect.any(String),
    })
  })
})
