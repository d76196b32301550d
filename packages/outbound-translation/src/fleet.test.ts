import { postgresDatabase } from '@tessaline/adapter-postgres'
import type { IDatabasePort } from '@tessaline/core'
import { createPostgresDatabase, postgresAvailable, startScript, waitFor } from '@tessaline/dev-servers'
import { createMessage } from '@tessaline/event-bus'
import { Webhook } from 'standardwebhooks'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { courierSlice, enginesOn, migrate, trackingCommand } from './_engines.ts'
import { reached, startEngines } from './_running.ts'
import { startService } from './_service.ts'
import { sendWebhook } from './index.ts'

const TARGET = { targetName: 'record-tracking', maxRetries: 0 }
const settings = { pollMs: 50 }
const orders = (name: string, count: number, note?: string) =>
  Array.from({ length: count }, (_, n) => createMessage(`order.${name}`, { id: `${note}${n}`, note }))

describe.skipIf(!postgresAvailable)('a fleet on PostgreSQL', () => {
  let url: string
  let database: IDatabasePort
  beforeAll(async () => {
    url = await createPostgresDatabase()
    database = postgresDatabase({ url })
    await migrate(database)
  })
  afterAll(() => database.close())

  async function startWorker(SLICE: string, SERVICE: string, change = {}, env = {}) {
    const script = new URL('./_worker.ts', import.meta.url)
    const worker = startScript(script, { env: { URL: url, SLICE, SERVICE, CHANGE: JSON.stringify(change), ...env } })
    onTestFinished(async () => void (await worker.kill()))
    await worker.waitForOutput(/ready/)
    return worker
  }
  /** Emits and looks on, and does no work. */
  const bystander = () => enginesOn(database, [])

  test('two processes make one call for each id', async () => {
    const service = await startService()
    await Promise.all([startWorker('shared', service.url), startWorker('shared', service.url)])
    const { events, items } = bystander()
    await Promise.all(
      [1, 2, 3, 4].map((n) => events.publish(n % 2 ? orders('shared', 150) : orders('shared', 150).reverse())),
    )
    await waitFor(async () => (await events.operations.backlog()).waiting === 0)
    await reached(items, 'shared', 'completed', 150)
    expect(service.calls).toHaveLength(150)
  })

  test('killed in the middle of a call: another process retries with the same key', async () => {
    const service = await startService(({ response }, count) => count > 1 && response.end('{}'))
    const doomed = await startWorker('mid-call', service.url)
    await bystander().emit('mid-call', { id: 'o1' })
    await waitFor(() => service.calls.length > 0)
    await doomed.kill()
    const { items } = await startEngines(database, [courierSlice('mid-call', service.url)], { settings })
    const { idempotencyKey, lapses } = await reached(items, 'mid-call', 'completed')
    expect(service.calls.map(({ headers }) => headers['idempotency-key'])).toEqual([idempotencyKey, idempotencyKey])
    expect(lapses).toBe(1)
  })

  test('killed after the result is stored: the command runs, and the call is not repeated', async () => {
    const service = await startService(({ response }) => response.end('{"tracking":"T"}'))
    const doomed = await startWorker('stored', service.url, TARGET, { DIE_IN_COMMAND: 'yes' })
    await bystander().emit('stored', { id: 'o1' })
    await doomed.exited
    const workflow = vi.fn()
    const definitions = [courierSlice('stored', service.url, TARGET), trackingCommand(workflow)]
    const { items, settle } = await startEngines(database, definitions, { settings })
    const { id } = await reached(items, 'stored', 'completed')

    // This is what a crash between the command's commit and the item's would leave.
    await database.query({
      text: `update tessaline.item set state = 'pending', finished_at = null where id = $1`,
      values: [id],
    })
    await settle()
    await reached(items, 'stored', 'completed')
    expect([service.calls.length, workflow.mock.calls.length]).toEqual([1, 1])
  })

  test('an item that kills three processes is abandoned and reported, with no fourth call', async () => {
    const service = await startService(() => {})
    for (const round of [1, 2, 3]) {
      const worker = await startWorker('poison', service.url)
      if (round === 1) await bystander().emit('poison', { id: 'o1' })
      await waitFor(() => service.calls.length === round)
      await worker.kill()
    }
    const onExhausted = vi.fn()
    const slice = courierSlice('poison', service.url, { onExhausted })
    const { items, logs } = await startEngines(database, [slice], { settings })
    const { lastError } = await reached(items, 'poison', 'abandoned')
    expect(lastError).toBe('The process that ran this died or froze 3 times')
    expect(service.calls).toHaveLength(3)
    expect(onExhausted.mock.calls).toEqual([['o1', {}, expect.objectContaining({ lastError })]])
    await waitFor(() => logs.some(({ level, message }) => level === 'error' && /abandoned/.test(message)))
  })

  test('concurrency holds across workers', async () => {
    let [inFlight, most] = [0, 0]
    const service = await startService(({ response }) => {
      most = Math.max(most, ++inFlight)
      setTimeout(() => {
        inFlight--
        response.end('{}')
      }, 30)
    })
    const slice = courierSlice('narrow', service.url, { concurrency: 3 })
    const [{ events, items }] = await Promise.all([1, 2, 3].map(() => startEngines(database, [slice], { settings })))
    await events.publish(orders('narrow', 30))
    await reached(items, 'narrow', 'completed', 30)
    expect(most).toBeGreaterThan(1)
    expect(most).toBeLessThanOrEqual(3)
  })

  test('the rate limit holds across workers', async () => {
    const service = await startService()
    const slice = courierSlice('rated', service.url, { rateLimit: { limit: 5, periodMs: 3_600_000 } })
    const workers = await Promise.all([1, 2, 3].map(() => startEngines(database, [slice], { settings })))
    await workers[0].events.publish(orders('rated', 20))
    await reached(workers[0].items, 'rated', 'completed', 5)
    await reached(workers[0].items, 'rated', 'pending', 15)
    await Promise.all(workers.map(({ outbound }) => outbound.stop()))
    expect(service.calls).toHaveLength(5)
  })

  test("webhooks use each customer's current URL and secret, and a slow customer delays no other", async () => {
    const [slow, broken, moved] = [
      await startService(() => {}),
      await startService(({ response }) => response.writeHead(500).end()),
      await startService(),
    ]
    const endpoints = { slow: { url: slow.url, secret: btoa('slow') }, quick: { url: broken.url, secret: btoa('old') } }
    const slice = courierSlice('hooks', '', {
      maxRetries: 20,
      concurrency: { key: (item) => item.note, limit: 2 },
      translate: (id, { note }, { idempotencyKey, signal }) =>
        sendWebhook({
          ...endpoints[note],
          id: idempotencyKey,
          payload: { id },
          signal,
          allowPrivate: true,
          timeoutMs: 60_000,
        }),
    })
    const [{ events, items }] = await Promise.all([1, 2].map(() => startEngines(database, [slice], { settings })))
    await events.publish([...orders('hooks', 300, 'slow'), ...orders('hooks', 10, 'quick')])
    await waitFor(() => broken.calls.length > 0)
    endpoints.quick = { url: moved.url, secret: btoa('new') }
    await reached(items, 'hooks', 'completed', 10)
    expect([slow.calls.length, moved.calls.length]).toEqual([2, 10])
    for (const { body, headers } of moved.calls)
      expect(new Webhook(btoa('new')).verify(body, headers)).toHaveProperty('id')
  })
})
