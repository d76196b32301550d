import { randomUUID } from 'node:crypto'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AppError } from '@tessaline/core'
import { waitFor } from '@tessaline/dev-servers'
import { tessalinePlugin } from '@tessaline/http-fastify'
import Fastify from 'fastify'
import { describe, expect, it } from 'vitest'
import { sign } from './_http/definitions.ts'
import { call as callUrl, useApp } from './_http/served-app.ts'

const suite = useApp()

describe('routes', () => {
  it('creates with a command, and shows it through a query and the graph', async () => {
    const { call } = await suite.serve()
    const made = await call('/api/store/command/add-product', { body: { sku: '00123', units: '9007199254740993' } })
    expect(made.body).toEqual({ data: { id: expect.any(String), sku: '00123' }, runId: expect.any(String) })
    expect((await call('/api/store/list-products?sku=00123&limit=1')).body).toEqual({ data: [{ sku: '00123' }] })
    const body = { entity: 'product', fields: ['units', 'created_at'], filters: { sku: '00123' }, countMode: 'exact' }
    expect((await call('/api/store/graph', { body })).body).toEqual({
      data: [{ units: '9007199254740993', created_at: expect.stringMatching(/^\d{4}-.+Z$/) }],
      count: 1,
    })
    expect((await call('/api/store/command/add-product', { body: { sku: '00123' } })).status).toBe(409)
  })

  it('gives null for no result, and takes no body as an empty input', async () => {
    const { call } = await suite.serve()
    expect((await call('/api/store/me')).body).toEqual({ data: null })
    expect((await call('/api/store/command/echo', { method: 'POST' })).body.data.input).toEqual({})
  })

  it('keeps a closed context closed, whatever is asked of it', async () => {
    const { call } = await suite.serve()
    const [customer, admin] = [await suite.token(), await suite.token('a', 'admin')]
    for (const [path, body] of [
      ['ping'],
      ['nothing'],
      ['openapi.json'],
      ['runs/1'],
      ['graph', '{'],
      ['live', '{'],
      ['command/block', '{'],
    ]) {
      const statuses = [undefined, 'bad', customer].map(
        async (token) => (await call(`/api/admin/${path}`, { token, body })).status,
      )
      expect([path, ...(await Promise.all(statuses))]).toEqual([path, 401, 401, 403])
    }
    expect((await call('/api/admin/ping')).headers.get('www-authenticate')).toBe('Bearer')
    expect((await call('/api/admin/ping', { token: admin })).body).toEqual({ data: 'pong' })
    for (const path of [
      'admin/graph',
      'admin/live',
      'admin/mcp',
      'admin/command/echo',
      'store/command/block',
      'none/x',
    ]) {
      const { status, body } = await call(`/api/${path}`, {
        token: path.startsWith('admin') ? admin : customer,
        body: {},
      })
      expect([path, status, body.code]).toEqual([path, 404, 'NOT_FOUND'])
    }
  })

  it('honours an Idempotency-Key for each caller', async () => {
    const { call } = await suite.serve()
    const order = (token: string, key = 'one') =>
      call('/api/store/command/place-order', { token, body: { note: 'n' }, headers: { 'idempotency-key': key } })
    const [ada, bob] = [await suite.token(), await suite.token()]
    const first = await order(ada)
    expect((await order(ada, '"one"')).body).toEqual(first.body)
    expect((await order(bob)).body.runId).not.toBe(first.body.runId)
    expect((await call('/api/store/graph', { token: ada, body: { entity: 'order' } })).body.data).toHaveLength(1)
    expect([(await order(ada, 'k'.repeat(255))).status, (await order(ada, 'k'.repeat(256))).status]).toEqual([200, 400])
  })

  it('answers 202 for a run that waits, and shows that run to its caller alone', async () => {
    const { call } = await suite.serve()
    const token = await suite.token()
    const { status, body, headers } = await call('/api/store/command/place-order', {
      token,
      body: { note: 'for the caller', pay: true },
    })
    expect([status, body]).toEqual([202, { runId: expect.any(String), status: 'waiting' }])
    const location = headers.get('location')
    expect((await call(location, { token: await suite.token() })).status).toBe(404)
    await suite.app.command.settlePayment({ runId: body.runId, paid: true })
    await waitFor(async () => (await call(location, { token })).body.data.status === 'succeeded')
    expect((await call(location, { token })).body).toEqual({
      data: { status: 'succeeded', result: { note: 'for the caller' } },
    })
    const stored = await suite.app.database.query({
      text: `select table_to_xml(oid, true, false, '')::text from pg_class
             where relnamespace = 'tessaline'::regnamespace and relkind = 'r'`,
    })
    expect(JSON.stringify(stored.rows)).toContain(body.runId)
    expect(JSON.stringify(stored.rows)).not.toContain('for the caller')
  })

  it('answers 202 for a run that takes too long', async () => {
    const { call } = await suite.serve({ limits: { answerWithinMs: 1 } })
    const answer = call('/api/store/command/hold', { body: {} })
    await waitFor(() => suite.held.length === 1)
    await suite.app.clock.advance(1)
    expect(await answer).toMatchObject({ status: 202, body: { status: 'running' } })
  })

  it.each(['application/json', 'application/x-www-form-urlencoded', 'text/plain', undefined])(
    'gives a plain route the exact bytes of a %s body',
    async (type) => {
      const { url, call } = await suite.serve()
      const body = Uint8Array.from([0x7b, 0x20, 0xff, 0x00, 0x0d, 0x0a])
      const sku = randomUUID()
      const headers = { signature: sign(body), ...(type && { 'content-type': type }) }
      const response = await fetch(`${url}/webhooks/bank?sku=${sku}`, { method: 'POST', body, headers })
      expect([response.status, await response.json()]).toEqual([201, { source: 'bank', bytes: 6 }])
      expect(response.headers.getSetCookie()).toEqual(['a=1', 'b=2'])
      expect((await call(`/api/store/list-products?sku=${sku}`)).body.data).toEqual([{ sku }])
      expect((await call('/webhooks/bank', { body: {} })).body.code).toBe('UNAUTHORIZED')
    },
  )
})

describe('problem documents', () => {
  it.each(
    Object.entries({
      INVALID_DATA: 400,
      UNAUTHORIZED: 401,
      FORBIDDEN: 403,
      NOT_FOUND: 404,
      CONFLICT: 409,
      LIMIT_EXCEEDED: 413,
      RATE_LIMITED: 429,
      UNAVAILABLE: 503,
    }),
  )('gives %s the status %i', async (code, status) => {
    const answer = await (await suite.serve()).call(`/api/store/fail?code=${code}`)
    expect(answer).toMatchObject({ status, body: { status, code, detail: 'As asked', title: expect.any(String) } })
    expect(answer.headers.get('content-type')).toContain('application/problem+json')
  })

  it('hides any other error, and logs it under the request id', async () => {
    const { status, text, body, headers } = await (await suite.serve()).call('/api/store/fail')
    expect([status, body.code, body.requestId]).toEqual([500, 'INTERNAL', headers.get('x-request-id')])
    expect(text).not.toContain('sk_123')
    expect(JSON.stringify(suite.app.logs)).toContain(body.requestId)
  })

  it('names what is wrong with an input', async () => {
    const { call } = await suite.serve()
    const command = '/api/store/command/echo'
    expect((await call('/api/store/echo?count=x')).body.issues).toMatchObject([{ path: 'count' }])
    expect((await call(command, { body: { at: 'soon' } })).body.issues).toMatchObject([{ path: 'at' }])
    expect((await call(command, { body: '{"text":hunter2}' })).body.detail).toBe('The body is not valid JSON')
    expect((await call(command, { body: '{"anything":{"__proto__":{}}}' })).status).toBe(400)
    expect((await call(command, { body: '{}', headers: { 'content-type': 'text/plain' } })).body.status).toBe(415)
    expect((await call('/api/store/%E0%A4%A')).body).toMatchObject({ status: 400, code: 'INVALID_DATA' })
    for (const body of ['null', '[]', '7']) expect((await call('/api/store/graph', { body })).status).toBe(400)
  })

  it('keeps a usable request id of the caller, and puts it on log lines', async () => {
    const { call } = await suite.serve()
    const idFor = async (id: string) =>
      (await call('/api/store/list-products', { headers: { 'x-request-id': id } })).headers.get('x-request-id')
    expect(await idFor('edge-42')).toBe('edge-42')
    expect(JSON.stringify(suite.app.logs)).toContain('edge-42')
    expect(await idFor('<not usable>')).toMatch(/^\w+-\d+$/)
  })
})

describe('probes', () => {
  it('are all that a worker serves', async () => {
    const { call } = await suite.serve({ probesOnly: true })
    const statuses = ['/health/live', '/health/ready', '/api/store/me'].map(async (path) => (await call(path)).status)
    expect(await Promise.all(statuses)).toEqual([200, 200, 404])
  })

  it('say live but not ready while the app cannot work', async () => {
    const { call } = await suite.serve({
      api: { ...suite.app.api, checkReady: () => Promise.reject(new Error('db.internal')) },
    })
    const ready = await call('/health/ready')
    expect([(await call('/health/live')).status, ready.status, ready.text.includes('db.')]).toEqual([200, 503, false])
  })
})

it('serves a folder, with index.html for page addresses and nothing from outside it', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'static-'))
  suite.later(() => rm(folder, { recursive: true }))
  await mkdir(join(folder, 'site/help'), { recursive: true })
  const files = {
    'site/index.html': 'home',
    'site/help/index.html': 'help',
    'site/a b.js': 'js',
    'site/.env': 'secret',
    'out.txt': 'secret',
  }
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text)
  const { call } = await suite.serve({ static: join(folder, 'site') })
  const texts = ['/', '/orders/7?x=1', '/help', '/help/', '/a%20b.js'].map(async (path) => (await call(path)).text)
  expect(await Promise.all(texts)).toEqual(['home', 'home', 'help', 'help', 'js'])
  for (const path of ['/gone.js', '/.env', '/..%2Fout.txt', '/%00.js', '/api/none/x', '/api/store/x/y', '/health/x']) {
    expect([path, (await call(path)).body?.code]).toEqual([path, 'NOT_FOUND'])
  }
  const { headers } = await call('/')
  expect(headers.get('content-security-policy')).toContain("script-src 'self'")
  expect(
    (await call('/', { headers: { 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' } })).status,
  ).toBe(304)
})

it('shares its problem documents with routes added by extend', async () => {
  const refuse = () => Promise.reject(new AppError('FORBIDDEN', 'No'))
  const { call } = await suite.serve({ extend: (fastify) => void fastify.post('/extra', refuse) })
  expect((await call('/extra', { body: {} })).body).toMatchObject({ status: 403, requestId: expect.any(String) })
})

it('lives under a prefix in an existing Fastify app, and leaves that app as it was', async () => {
  const host = Fastify()
  suite.later(() => host.close())
  host.setErrorHandler((_error, _request, reply) => reply.code(418).send('mine'))
  host.post('/own', async (request) => request.body)
  host.get('/own', () => Promise.reject(new Error()))
  host.get('/v1/health/live', async () => 'my probe')
  await host.register(tessalinePlugin, { api: suite.app.api, prefix: '/v1', probes: false })
  const url = await host.listen({ host: '127.0.0.1', port: 0 })

  const { client } = await suite.customer(`${url}/v1`)
  expect(await client.command('place-order', { note: 'hosted' })).toEqual({ note: 'hosted' })
  expect(
    await new Promise((resolve) => suite.later(client.watchGraph({ entity: 'order', fields: ['note'] }, resolve))),
  ).toEqual({ data: [{ note: 'hosted' }] })
  expect((await callUrl(`${url}/v1/api/store/openapi.json`)).body.paths).toHaveProperty(['/v1/api/store/graph'])
  expect((await callUrl(`${url}/v1/api/admin/ping`)).body.code).toBe('UNAUTHORIZED')
  const own = await callUrl(`${url}/own`, { body: { a: 1 } })
  expect([own.body, own.headers.get('x-request-id'), own.headers.get('x-content-type-options')]).toEqual([
    { a: 1 },
    null,
    null,
  ])
  expect((await callUrl(`${url}/own`)).text).toBe('mine')
  expect((await callUrl(`${url}/other`)).body.code).toBeUndefined()
})
