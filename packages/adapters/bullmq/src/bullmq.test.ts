import { randomUUID } from 'node:crypto'
import { inspect } from 'node:util'
import { eventTransportContract, schedulerContract } from '@tessaline/contracts'
import type { Parcel } from '@tessaline/core'
import { redisAvailable, type Server, startProxy, startRedis, waitFor } from '@tessaline/dev-servers'
import { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { type BullmqOptions, bullmqScheduler, bullmqTransport } from './index.ts'

test('a URL that is not a Redis URL is refused', () => {
  expect(() => bullmqTransport({ url: '' })).toThrow('The Redis URL for BullMQ is not valid')
})

describe.skipIf(!redisAvailable)('BullMQ', () => {
  let server: Server
  let prefix: string
  const options = () => ({ url: server.url, prefix })
  beforeAll(async () => {
    server = await startRedis()
  })
  beforeEach(() => {
    prefix = randomUUID()
  })
  afterAll(() => server.stop())

  /** Brings the next minute's job forward. */
  async function passMinute(): Promise<void> {
    const connection = new Redis(server.url)
    const queue = new Queue('minutes', { connection, prefix })
    const job = await waitFor(async () => (await queue.getJobs(['delayed', 'waiting']))[0])
    if (await job.isDelayed()) await job.promote()
    await waitFor(async () => (await job.getState()) === 'unknown', { timeoutMs: 1000 }).catch(() => {})
    await queue.close()
    connection.disconnect()
  }

  eventTransportContract('bullmq', () => bullmqTransport(options()))
  schedulerContract('bullmq', () => bullmqScheduler(options()), { passMinute })

  test('a transport that starts while Redis is down fails its sends, and works once Redis is back', async () => {
    await server.halt()
    const transport = bullmqTransport(options())
    onTestFinished(() => transport.close?.())
    const parcel = { subscriber: 'mailer', deliveryIds: ['1'] }
    const taken: Parcel[] = []
    await transport.receive(['mailer'], async (given) => void taken.push(given))
    await expect(transport.send([parcel])).rejects.toMatchObject({ code: 'UNAVAILABLE' })
    for (const round of ['2', '3']) {
      await server.restart()
      await waitFor(() => transport.send([{ ...parcel, deliveryIds: [round] }]).then(() => true))
      await waitFor(() => taken.some(({ deliveryIds }) => deliveryIds[0] === round))
    }
  })

  function admin(): Redis {
    const redis = new Redis(server.url)
    onTestFinished(() => redis.disconnect())
    return redis
  }

  /** Gives the function that sends one more parcel, until Redis takes it, and waits for it to arrive. */
  async function roundTrips(given: Partial<BullmqOptions> = {}) {
    const transport = bullmqTransport({ ...options(), ...given })
    onTestFinished(() => transport.close?.())
    const taken: string[] = []
    await transport.receive(['mailer'], async ({ deliveryIds }) => void taken.push(...deliveryIds))
    const send = (...ids: string[]) => transport.send(ids.map((id) => ({ subscriber: 'mailer', deliveryIds: [id] })))
    async function roundTrip(): Promise<void> {
      const id = randomUUID()
      await waitFor(() => send(id).then(() => true))
      await waitFor(() => taken.includes(id))
    }
    return { send, roundTrip }
  }

  test('a worker pauses between the calls that Redis refuses, and goes on afterwards', async () => {
    const redis = admin()
    await redis.set(`${prefix}:deliveries-mailer:wait`, 'not a list')
    const logged: string[] = []
    const log = (message: string) => void logged.push(message)
    const logger = { debug: log, info: log, warn: log, error: log, child: () => logger }
    const { roundTrip } = await roundTrips({ logger })
    await waitFor(() => logged.length > 0)
    for (let trip = 0; trip < 200; trip++) await redis.ping()
    expect(logged.length).toBeLessThan(50)
    await redis.del(`${prefix}:deliveries-mailer:wait`)
    await roundTrip()
  })

  test('works for a user that may not call INFO', async () => {
    await admin().call('acl', 'setuser', 'app', 'on', '>word', '~*', '+@all', '-@dangerous')
    await (await roundTrips({ url: server.url.replace('//', '//app:word@') })).roundTrip()
  })

  test('works with a space in its prefix', async () => {
    await (await roundTrips({ prefix: `my ${prefix}` })).roundTrip()
  })

  test('a wrong password is in no error and no log line', async () => {
    const logged: unknown[] = []
    const log = (...line: unknown[]) => void logged.push(line)
    const logger = { debug: log, info: log, warn: log, error: log, child: () => logger }
    const { send } = await roundTrips({ url: server.url.replace('//', '//nobody:hunter2@'), logger })
    await waitFor(() => logged.length > 0)
    const shown = inspect([await send('1').catch((error) => error), logged], { depth: 10 })
    expect(shown).toContain('WRONGPASS')
    expect(shown).not.toContain('hunter2')
  })

  test('a connection that has gone silent is replaced', async () => {
    const proxy = await startProxy(server.url)
    onTestFinished(() => proxy.stop())
    const { send, roundTrip } = await roundTrips({ url: proxy.url, timeoutMs: 200 })
    await roundTrip()
    proxy.delayMs = 600_000
    await expect(send('lost')).rejects.toMatchObject({ code: 'UNAVAILABLE' })
    // Only a new connection's handshake ends the silence.
    proxy.inspect = (bytes) => {
      if (/hello|setinfo/i.test(String(bytes)) && !/setname/i.test(String(bytes))) proxy.delayMs = 0
      return 'pass'
    }
    await waitFor(() => proxy.delayMs === 0, { timeoutMs: 30_000 })
    await roundTrip()
  }, 60_000)

  test('Redis keeps next to nothing of the parcels that were carried', async () => {
    const { send, roundTrip } = await roundTrips()
    await roundTrip()
    await send(...Array.from({ length: 100 }, (_, id) => String(id)))
    await roundTrip()
    expect(await admin().xlen(`${prefix}:deliveries-mailer:events`)).toBeLessThan(200)
  })

  test('the schedule comes back after Redis has evicted its next job alone', async () => {
    const scheduler = bullmqScheduler(options())
    onTestFinished(() => scheduler.close?.())
    let wakes = 0
    await scheduler.everyMinute(() => wakes++)
    const redis = admin()
    await redis.del(`${prefix}:minutes:delayed`, ...(await redis.keys(`${prefix}:minutes:repeat:every-minute:*`)))
    wakes = 0
    await passMinute()
    await waitFor(() => wakes > 0)
  })

  test('the schedule comes back after Redis has lost it', async () => {
    const scheduler = bullmqScheduler(options())
    onTestFinished(() => scheduler.close?.())
    let wakes = 0
    await scheduler.everyMinute(() => wakes++)
    await server.restart()
    wakes = 0
    await passMinute()
    await waitFor(() => wakes > 0)
  })
})
