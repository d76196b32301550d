import { once } from 'node:events'
import { request } from 'node:http'
import { waitFor } from '@tessaline/dev-servers'
import { describe, expect, it, vi } from 'vitest'
import { useApp } from './_http/served-app.ts'

const suite = useApp()
const ECHO = '/api/store/command/echo'
const bodyOf = (bytes: number) => '{}'.padEnd(bytes)

describe('limits', () => {
  it('takes a body of 1 MiB and no more', async () => {
    const { url, call } = await suite.serve()
    expect((await call(ECHO, { body: bodyOf(2 ** 20) })).status).toBe(200)
    for (const path of [ECHO, '/webhooks/bank']) {
      // Only the headers are sent, so the refusal cannot have waited for the body.
      const headers = { 'content-type': 'application/json', 'content-length': 2 ** 20 + 1 }
      const upload = request(url + path, { method: 'POST', headers }).on('error', () => {})
      upload.flushHeaders()
      expect((await once(upload, 'response'))[0].statusCode).toBe(413)
      upload.destroy()
    }
  })

  it('counts a body that names no length', async () => {
    const { url } = await suite.serve({ limits: { bodyBytes: 100 } })
    const send = (bytes: number) =>
      fetch(url + ECHO, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: new Blob([bodyOf(bytes)]).stream(),
        duplex: 'half',
      })
    expect((await send(100)).status).toBe(200)
    expect(await (await send(101)).json()).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      detail: 'The body is larger than 100 bytes',
    })
  })

  it('takes JSON 64 levels deep and no more, and does not count brackets in text', async () => {
    const { call } = await suite.serve()
    const nested = (levels: number) => `{"anything":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`
    const statuses = [nested(64), nested(65), nested(400_000), { text: `\\"${'['.repeat(99)}` }].map(
      async (body) => (await call(ECHO, { body })).status,
    )
    expect(await Promise.all(statuses)).toEqual([200, 413, 413, 200])
    expect((await call(`/api/store/echo?$json=${nested(64)}`)).status).toBe(200)
    expect((await call(`/api/store/echo?$json=${nested(65)}`)).status).toBe(413)
  })

  it('holds the graph to its depth, filter terms and rows', async () => {
    const { call } = await suite.serve({ limits: { rows: 2 } })
    const token = await suite.token()
    const statusOf = async (body: object) =>
      (await call('/api/store/graph', { token, body: { entity: 'order', ...body } })).status
    const deep = (levels: number) => ({
      fields: [`${Array.from({ length: levels }, (_, at) => (at % 2 ? 'orders' : 'customer')).join('.')}.id`],
    })
    const terms = (length: number) => ({ filters: { $or: Array.from({ length }, (_, at) => ({ note: `${at}` })) } })
    expect([await statusOf(deep(6)), await statusOf(deep(7))]).toEqual([200, 413])
    expect([await statusOf(terms(500)), await statusOf(terms(501))]).toEqual([200, 413])
    for (const expected of [200, 200, 413]) {
      await call('/api/store/command/place-order', { token, body: { note: 'n' } })
      expect(await statusOf({})).toBe(expected)
    }
  })

  it('holds the graph to its number of relations', async () => {
    const { call } = await suite.serve({ limits: { relations: 1 } })
    const token = await suite.token()
    const statusOf = async (relations: string[]) =>
      (await call('/api/store/graph', { token, body: { entity: 'order', relations } })).status
    expect([await statusOf(['customer']), await statusOf(['customer.orders'])]).toEqual([200, 413])
  })

  it('holds the graph to its bytes', async () => {
    const { call } = await suite.serve({ limits: { responseBytes: 10_000 } })
    const answerFor = async (length: number) => {
      const token = await suite.token()
      await call('/api/store/command/place-order', { token, body: { note: 'n'.repeat(length) } })
      return (await call('/api/store/graph', { token, body: { entity: 'order', fields: ['note'] } })).body
    }
    expect((await answerFor(9950)).data[0].note).toHaveLength(9950)
    expect(await answerFor(10_001)).toMatchObject({ status: 413, code: 'LIMIT_EXCEEDED' })
  })

  it('holds parameters in brackets to the depth of JSON', async () => {
    const { call } = await suite.serve()
    const statusOf = async (levels: number) =>
      (await call(`/api/store/echo?anything${'[a]'.repeat(levels - 1)}=1`)).status
    expect([await statusOf(64), await statusOf(65)]).toEqual([200, 413])
  })

  it.each([
    [{ limits: { bodyByte: 1 } }, 'http.limits.bodyByte is not a setting'],
    [{ live: { subscriptions: Number.NaN } }, 'http.live.subscriptions is NaN'],
    [{ cors: { origin: '*', credentials: true } }, 'credentials from every origin'],
    [{ cors: { origin: 'https://shop.example/' } }, 'is not an origin'],
    [{ rateLimit: { commands: { 'sign-on': { max: 1 } } } }, 'which no context serves'],
  ])('refuses to start with %j', async (options, message) => {
    await expect(suite.serve(options)).rejects.toThrow(message)
  })
})

describe('under load', () => {
  it('sheds requests past the limit, counts those whose caller hung up, and keeps its probes up', async () => {
    const { url, call } = await suite.serve({ limits: { concurrentRequests: 2 } })
    const hangUp = new AbortController()
    const abandoned = fetch(`${url}/api/store/hold`, { signal: hangUp.signal }).catch(() => {})
    const second = call('/api/store/hold')
    await waitFor(() => suite.held.length === 2)
    hangUp.abort()
    await abandoned
    const shed = await call('/api/store/me')
    expect([shed.status, shed.body.code, shed.headers.get('retry-after')]).toEqual([503, 'UNAVAILABLE', '1'])
    expect((await call('/health/ready')).status).toBe(200)
    suite.release()
    expect([(await second).status, (await call('/api/store/me')).status]).toEqual([200, 200])
  })

  it('sheds an endpoint that keeps falling behind, and no other, until the load has passed', async () => {
    const { call } = await suite.serve()
    let now = performance.now()
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now)
    suite.later(() => clock.mockRestore())
    let shed: Awaited<ReturnType<typeof call>> | undefined
    const answers: Promise<unknown>[] = []
    async function arrive(): Promise<void> {
      const before = suite.held.length
      const answer = call('/api/store/hold').then((given) => {
        if (given.status !== 200) shed = given
      })
      answers.push(answer)
      await waitFor(() => shed || suite.held.length > before)
    }
    // Each half second, twelve arrive and the oldest four end.
    for (let round = 0; round < 10 && !shed; round++) {
      for (let count = 0; count < 12; count++) await arrive()
      now += 500
      for (const release of suite.held.splice(0, 4)) release()
    }
    expect([shed?.status, shed?.headers.get('retry-after')]).toEqual([503, '1'])
    expect(suite.app.logs.map(({ message }) => message)).toContain('The server is overloaded, and refuses requests')
    expect((await call('/api/store/me')).status).toBe(200)
    suite.release()
    await Promise.all(answers)
    shed = undefined
    now += 1001
    for (let count = 0; count < 40; count++) await arrive()
    expect(suite.held).toHaveLength(40)
  })

  it('sheds large bodies past the memory budget, but not small ones', async () => {
    const { url, call, server } = await suite.serve({ limits: { bufferedBytes: 50_000 } })
    const headers = { 'content-type': 'application/json', 'content-length': 30_000 }
    const upload = request(url + ECHO, { method: 'POST', headers }).on('error', () => {})
    upload.write('{')
    await once(server.server, 'request')
    const statusOf = async (bytes: number) => (await call(ECHO, { body: bodyOf(bytes) })).status
    expect([await statusOf(20_000), await statusOf(20_001), await statusOf(2)]).toEqual([200, 503, 200])
    upload.destroy()
    await waitFor(async () => (await statusOf(50_000)) === 200)
    expect(JSON.stringify(suite.app.logs)).not.toContain('A request failed')
  })
})

describe('closing', () => {
  it('finishes a request in flight', async () => {
    const { call, server } = await suite.serve({ limits: { closeGraceMs: 600_000 } })
    const answer = call('/api/store/hold')
    await waitFor(() => suite.held.length === 1)
    const closed = server.close()
    await waitFor(() => !server.server.listening)
    suite.release()
    expect((await answer).status).toBe(200)
    await closed
  })

  it('cuts off one that outlasts the grace period', async () => {
    const { call, server } = await suite.serve({ limits: { closeGraceMs: 20 } })
    const answer = call('/api/store/hold').catch(() => 'cut off')
    await waitFor(() => suite.held.length === 1)
    await server.close()
    expect(await answer).toBe('cut off')
  })
})

describe('browsers', () => {
  const preflight = (origin: string) => ({
    method: 'OPTIONS',
    headers: {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization,idempotency-key',
    },
  })
  const allowed = ({ headers }: { headers: Headers }) => headers.get('access-control-allow-origin')
  const origin = 'https://shop.example'

  it('allows no other origin by default', async () => {
    const { call } = await suite.serve()
    expect([
      allowed(await call(ECHO, preflight(origin))),
      allowed(await call('/api/store/me', { headers: { origin } })),
    ]).toEqual([null, null])
  })

  it('allows the listed origins, on errors and streams too', async () => {
    const { url, call } = await suite.serve({ cors: { origin } })
    const answer = await call('/api/admin/graph', preflight(origin))
    expect([answer.status, allowed(answer)]).toEqual([204, origin])
    expect(answer.headers.get('access-control-allow-headers')).toContain('idempotency-key')
    expect(allowed(await call(ECHO, preflight('https://other.example')))).toBeNull()
    expect(allowed(await call('/api/admin/ping', { headers: { origin } }))).toBe(origin)
    const body = JSON.stringify({ subscriptions: [{ id: 'a', graph: { entity: 'product' } }] })
    const stream = await fetch(`${url}/api/store/live`, {
      method: 'POST',
      body,
      headers: { origin, 'content-type': 'application/json' },
    })
    expect([stream.status, allowed(stream)]).toEqual([200, origin])
    await stream.body?.cancel()
  })

  it('allows every origin for "*"', async () => {
    expect(allowed(await (await suite.serve({ cors: { origin: '*' } })).call(ECHO, preflight(origin)))).toBe('*')
  })

  it('sends security headers unless told not to', async () => {
    const [guarded, bare] = [await suite.serve(), await suite.serve({ securityHeaders: false })]
    for (const path of [ECHO, '/webhooks/bank']) {
      const { headers } = await guarded.call(path, { body: {} })
      expect(headers.get('x-content-type-options')).toBe('nosniff')
      expect(headers.get('content-security-policy')).toContain('frame-ancestors')
      expect((await bare.call(path, { body: {} })).headers.get('content-security-policy')).toBeNull()
    }
  })
})

describe('rate limits', () => {
  it('count an address across routes, but not its probes', async () => {
    const { call } = await suite.serve({ rateLimit: { max: 2 } })
    const from = (address: string) => ({ headers: { 'x-forwarded-for': address } })
    expect([(await call('/api/store/me', from('192.0.2.1'))).status, (await call('/api/admin/ping')).status]).toEqual([
      200, 401,
    ])
    const refused = await call('/api/store/me', from('192.0.2.2'))
    expect([refused.status, refused.body.code]).toEqual([429, 'RATE_LIMITED'])
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0)
    expect([(await call('/webhooks/bank', { body: {} })).status, (await call('/health/live')).status]).toEqual([
      429, 200,
    ])
  })

  it('tell callers apart behind a trusted proxy', async () => {
    const { call } = await suite.serve({ rateLimit: { max: 1 }, trustProxy: ['127.0.0.1'] })
    const from = async (address: string) =>
      (await call('/api/store/me', { headers: { 'x-forwarded-for': address } })).status
    expect([await from('192.0.2.1'), await from('192.0.2.2'), await from('192.0.2.1')]).toEqual([200, 200, 429])
  })

  it('hold one command to its own limit, under any spelling', async () => {
    const { call } = await suite.serve({ rateLimit: { commands: { echo: { max: 1 } } } })
    const statusOf = async (path: string) => (await call(path, { body: {} })).status
    expect([
      await statusOf(ECHO),
      await statusOf('/api/store/command/E_cho'),
      await statusOf('/api/store/query/echo'),
    ]).toEqual([200, 429, 200])
  })
})
