import { bullmqTransport } from '@tessaline/adapter-bullmq'
import { postgresDatabase } from '@tessaline/adapter-postgres'
import {
  createPostgresDatabase,
  postgresAvailable,
  redisAvailable,
  type Server,
  startRedis,
  startScript,
  waitFor,
} from '@tessaline/dev-servers'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { range, useBuses } from './_bus.ts'
import { createMessage, defineSubscriber } from './index.ts'

describe.skipIf(!postgresAvailable || !redisAvailable)('a fleet of processes', () => {
  let url: string
  let redis: Server
  const { create, start, sql, database } = useBuses(async () => {
    url = await createPostgresDatabase()
    return postgresDatabase({ url })
  })
  beforeAll(async () => {
    redis = await startRedis()
    await sql('create table handled (n integer, pid integer)')
  })
  beforeEach(async () => void (await sql('truncate handled')))
  afterAll(() => Promise.all([redis.stop(), database().close()]))

  function worker({ withRedis = false, env = {} } = {}) {
    const started = startScript(new URL('./_worker.ts', import.meta.url), {
      args: [url, withRedis ? redis.url : ''],
      env,
    })
    onTestFinished(async () => void (await started.kill()))
    return started
  }
  function transport() {
    const opened = bullmqTransport({ url: redis.url })
    onTestFinished(() => opened.close?.())
    return opened
  }
  async function emitterFor(name: string, options?: Parameters<typeof create>[1]) {
    await create([defineSubscriber({ name, event: name, handler() {} })]).register()
    return create([], options)
  }
  const handled = async () => Number((await sql('select count(distinct n) from handled'))[0]?.count)
  const events = (count: number, from = 0) => range(count).map((n) => createMessage('plain', from + n))

  test('a handler that kills its process ends as a dead letter, and the rest of its batch does not', async () => {
    const { publish, operations } = await emitterFor('plain')
    await publish([...events(10), createMessage('plain', 'poison'), ...events(10, 10)])
    for (const _ of range(3)) expect(await worker().exited).toBeNull()
    worker()
    await waitFor(async () => (await operations.backlog()).waiting === 0)
    expect((await operations.list({ status: 'dead' })).rows).toMatchObject([{ event: { data: 'poison' }, lapses: 3 }])
    expect(await handled()).toBe(20)
  })

  test('a crash inside makeIdempotent does not mark the event done', async () => {
    await (await emitterFor('guarded')).publish(createMessage('guarded', 1))
    await worker({ env: { CRASH: '1' } }).exited
    worker()
    await waitFor(async () => (await handled()) === 1)
  })

  test('BullMQ carries deliveries to a worker that neither polls nor listens', async () => {
    const seen: unknown[] = []
    const deaf = { ...database(), listen: async () => () => {} }
    const subscriber = defineSubscriber({ name: 'carried', event: 'plain', handler: ({ data }) => seen.push(data) })
    await (
      await start([subscriber], { database: deaf, transport: transport(), settings: { pollMs: 600_000 } })
    ).settle()
    await create([], { transport: transport() }).publish(events(600))
    await waitFor(() => seen.length === 600)
    expect(new Set(seen).size).toBe(600)
  })

  test('no event is lost when Redis is emptied and a worker is killed, and publishing goes on', async () => {
    const { publish, operations } = await emitterFor('plain', { transport: transport() })
    const workers = [worker({ withRedis: true }), worker({ withRedis: true })]
    await Promise.all(workers.map((started) => started.waitForOutput(/ready/)))
    await publish(events(5000))
    await waitFor(async () => (await sql('select distinct pid from handled')).length === 2)
    await Promise.all([workers[0]?.kill(), redis.halt()])
    await publish(events(2500, 5000))
    await redis.restart()
    await publish(events(2500, 7500))
    await waitFor(async () => (await operations.backlog()).waiting === 0, { timeoutMs: 40_000, intervalMs: 200 })
    expect(await handled()).toBe(10_000)
    await redis.halt()
    expect(await workers[1]?.kill('SIGTERM')).toBe(0)
    await redis.restart()
  })

  test.each([true, false])(
    'work queued with Redis %s is done after a switch, once, across a SIGTERM',
    async (withRedis) => {
      const { publish, operations } = await emitterFor('plain', withRedis ? { transport: transport() } : {})
      await publish(events(2000))
      const first = worker({ withRedis: !withRedis })
      await waitFor(async () => (await handled()) > 0)
      expect(await first.kill('SIGTERM')).toBe(0)
      expect(await sql('select from tessaline.delivery where fence is not null')).toEqual([])
      worker({ withRedis: !withRedis })
      await waitFor(async () => (await operations.backlog()).waiting === 0)
      expect(await sql('select count(*)::integer from handled')).toEqual([{ count: 2000 }])
    },
  )
})
