import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { createApp, defineConfig, resolveAdapter, toMermaid } from '@tessaline/app'
import {
  createPostgresDatabase,
  findProgram,
  postgresAvailable,
  redisAvailable,
  startPgBouncer,
  startRedis,
  waitFor,
} from '@tessaline/dev-servers'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { depot } from './_depot.ts'
import { createTestApp } from './index.ts'

const MINUTE = 60_000
const SECRET = 'a-long-enough-secret-for-tests-0123456789'

async function open(options = {}) {
  const { definitions, outside } = depot()
  const app = await createTestApp({ definitions, ...options })
  onTestFinished(() => app.stop())
  return { app, outside }
}

async function expectWholePath(app) {
  const counter = app.as('counter', { id: 'first' })
  await counter.command('checkout', { label: 'books' })
  await expect(counter.command('checkout', { label: 'never', card: 'stolen' })).rejects.toThrow('declined')
  const read = () => counter.graph({ entity: 'parcel', fields: ['label', 'tracking', 'stamps.note'] })
  await expect
    .poll(read, { timeout: 20_000 })
    .toEqual({ data: [{ label: 'books', tracking: 'T-1', stamps: [{ note: 'received' }] }] })
  expect(await app.as('counter', { id: 'second' }).graph({ entity: 'parcel' })).toEqual({ data: [] })
  const tick = await app.operations.jobs.runNow('count-parcels')
  await expect
    .poll(() => app.operations.jobs.get(tick.id), { timeout: 20_000 })
    .toMatchObject({ result: { parcels: 1 } })
}

describe('a test app', () => {
  it('runs every engine, and names its adapters', async () => {
    const { app } = await open()
    await expectWholePath(app)
    expect(JSON.stringify(app.logs.find(({ message }) => message === 'Adapters'))).toMatch(/pglite.*outbox.*jwt/)
  })

  it('moves sleeps, retries and ticks with its clock, and no sooner', async () => {
    const { app, outside } = await open({ now: new Date('2031-05-01T00:00:00Z') })
    const statuses = async (listing) => (await listing).rows.map(({ status }) => status)
    const after = async (ms) => {
      await app.clock.advance(ms)
      await app.settle()
    }
    outside.courierError = 'closed'
    const checkout = app.command.checkout({ label: 'held', holdMs: 60 * MINUTE })
    await waitFor(async () => (await statuses(app.operations.runs.list())).includes('waiting'))
    await after(59 * MINUTE)
    expect(await statuses(app.operations.runs.list({ name: 'checkout' }))).toEqual(['waiting'])
    await after(MINUTE)
    expect(await checkout).toMatchObject({ label: 'held' })
    expect(await statuses(app.operations.items.list())).toEqual(['failed'])
    outside.courierError = ''
    await after(MINUTE)
    expect(await statuses(app.operations.items.list())).toEqual(['completed'])
    expect(await statuses(app.operations.jobs.history())).toEqual([])
    await after(120 * MINUTE)
    expect((await app.operations.jobs.history()).rows).toMatchObject([
      { scheduledAt: new Date('2031-05-01T03:00:00Z'), status: 'succeeded' },
    ])
  })
})

describe('contexts', () => {
  let app
  const outcome = async (context, token, headers = {}) => {
    const authorization = token && `Bearer ${typeof token === 'string' ? token : await app.auth.issue(token)}`
    return app.api.authenticate(context, { authorization, ...headers }).then(
      ({ auth }) => auth,
      ({ code }) => code,
    )
  }
  beforeAll(async () => {
    app = await createTestApp({
      definitions: depot().definitions,
      contexts: {
        lobby: { public: true, actor: 'visitor' },
        tenant: { resolveAuth: (claims) => (claims.banned ? null : { id: claims.sub, tenant: claims.org }) },
        machines: {
          resolveAuth: (_claims, { headers }) =>
            headers['x-api-key'] === 'key' ? { id: 'robot', type: 'machines' } : null,
        },
      },
    })
  })
  afterAll(() => app.stop())

  it('are closed unless declared public', async () => {
    expect(await outcome('counter')).toBe('UNAUTHORIZED')
    expect(await outcome('counter', 'junk')).toBe('UNAUTHORIZED')
    expect(await outcome('counter', { id: 'a', type: 'visitor' })).toBe('FORBIDDEN')
    expect(await outcome('constructor')).toBe('NOT_FOUND')
    expect(await outcome('lobby')).toBe(null)
    expect(await outcome('lobby', 'junk')).toBe('UNAUTHORIZED')
    expect(await outcome('lobby', { id: 'a', type: 'counter' })).toBe('FORBIDDEN')
  })

  it('read auth from the claims, where a null is undefined', async () => {
    const auth = await outcome('lobby', {
      id: 'a',
      type: 'visitor',
      email: 'a@example.test',
      claims: { org: null, plan: 'pro', metadata: { tenant: null, seats: 2 } },
    })
    expect(auth).toMatchObject({ id: 'a', type: 'visitor', email: 'a@example.test', claims: { plan: 'pro' } })
    expect(auth.claims).not.toHaveProperty('org')
    expect(auth.claims.metadata).toStrictEqual({ seats: 2 })
  })

  it('take auth from resolveAuth, and still check the actor', async () => {
    expect(await outcome('tenant', { id: 'a', type: 'tenant', claims: { org: 'o' } })).toEqual({
      id: 'a',
      type: 'tenant',
      tenant: 'o',
    })
    expect(await outcome('tenant', { id: 'a', type: 'visitor' })).toBe('FORBIDDEN')
    expect(await outcome('tenant', { id: 'a', type: 'tenant', claims: { banned: true } })).toBe('UNAUTHORIZED')
    expect(await outcome('tenant')).toBe('UNAUTHORIZED')
    expect(await outcome('machines', undefined, { 'x-api-key': 'key' })).toEqual({ id: 'robot', type: 'machines' })
    expect(await outcome('machines', undefined, { 'x-api-key': 'other' })).toBe('UNAUTHORIZED')
  })

  it('refuse a config that would open one by mistake', () => {
    expect(() => defineConfig({ contexts: { store: { public: 'false' } } })).toThrow('has a string for "public"')
    expect(() => defineConfig({ contexts: { store: { resolveauth() {} } } })).toThrow('unknown key "resolveauth"')
    expect(() => defineConfig({ context: {} })).toThrow('unknown key "context"')
  })

  it('say which capability is missing', () => {
    expect(() => app.capabilities.geocode).toThrow('The capability "geocode" was not provided')
  })

  it('are drawn as Mermaid, with markup in a name kept as text', () => {
    const drawing = toMermaid(app.graph)
    const idOf = (name) => new RegExp(`(n\\d+)\\W+"${name}"`).exec(drawing)[1]
    expect(drawing).toContain('subgraph m0["parcels"]')
    expect(drawing).toContain(`${idOf('parcel.paid')} --> ${idOf('book-courier')}`)
    expect(drawing).toContain(`${idOf('book-courier')} --> ${idOf('Courier')}`)
    expect(drawing).toContain(`${idOf('book-courier')} --> ${idOf('record-tracking')}`)
    const hostile = { nodes: [{ id: 'x', kind: 'command', name: '<b>"]\n`#' }], edges: [] }
    expect(toMermaid(hostile)).toBe('flowchart LR\n  n0["#60;b#62;#34;#93;#10;#96;#35;"]')
  })
})

describe('a deployment', () => {
  it('keeps one development secret per folder, however many processes ask at once', async () => {
    const root = mkdtempSync(join(process.env.TESSALINE_TEST_SCRATCH, 'secret-'))
    const [first, second] = await Promise.all([1, 2].map(() => resolveAdapter.auth({ root, env: {} })))
    expect(await second.verify(await first.issue({ id: 'a', type: 'b' }))).toMatchObject({ sub: 'a' })
  })

  it('refuses the embedded database and a missing secret in production', async () => {
    const production = (env) =>
      createApp({ definitions: [], env: { NODE_ENV: 'production', LOG_LEVEL: 'silent', ...env } })
    await expect(production({ JWT_SECRET: SECRET })).rejects.toThrow('DATABASE_URL is not set')
    await expect(resolveAdapter.auth({ mode: 'production', env: {} })).rejects.toThrow('JWT_SECRET is not set')
  })

  it.skipIf(!postgresAvailable)('refuses to start in production without the engine tables', async () => {
    const env = { DATABASE_URL: await createPostgresDatabase(), JWT_SECRET: SECRET, LOG_LEVEL: 'silent' }
    const app = await createApp({ definitions: [], mode: 'production', env })
    onTestFinished(() => app.stop())
    await expect(app.start()).rejects.toThrow('tessaline db migrate')
  })

  it.skipIf(!postgresAvailable || !redisAvailable)('switches to Redis and BullMQ by REDIS_URL alone', async () => {
    const redis = await startRedis()
    onTestFinished(() => redis.stop())
    const { app } = await open({
      env: { DATABASE_URL: await createPostgresDatabase(), REDIS_URL: redis.url },
      adapters: { scheduler: undefined },
    })
    await expectWholePath(app)
    expect(JSON.stringify(app.logs.find(({ message }) => message === 'Adapters'))).toMatch(
      /redis.*redis.*bullmq.*bullmq/,
    )
  })

  it.skipIf(!postgresAvailable || !findProgram('pgbouncer'))(
    'works behind PgBouncer, with its work in another process',
    async () => {
      const bouncer = await startPgBouncer(await createPostgresDatabase())
      onTestFinished(() => bouncer.stop())
      const env = { DATABASE_URL: bouncer.url, DATABASE_POOLER: 'true' }
      const { app } = await open({ env, role: 'api' })
      const worker = await open({ env, role: 'worker' })
      await expectWholePath(app)
      expect(worker.outside.booked).toHaveLength(1)
      expect(await app.locking.acquire('door', MINUTE)).toBeDefined()
      expect(await worker.app.locking.acquire('door', MINUTE)).toBeUndefined()
    },
  )
})
