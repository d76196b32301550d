import { randomUUID } from 'node:crypto'
import { eventTransportContract, schedulerContract } from '@tessaline/contracts'
import type { Parcel } from '@tessaline/core'
import { redisAvailable, type Server, startRedis, waitFor } from '@tessaline/dev-servers'
import { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { bullmqScheduler, bullmqTransport } from './index.ts'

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
