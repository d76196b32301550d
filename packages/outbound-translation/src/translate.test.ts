import { AppError, guardCapabilities, type IDatabasePort } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { waitFor } from '@tessaline/dev-servers'
import { createMessage } from '@tessaline/event-bus'
import { beforeAll, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { courierSlice, migrate, trackingCommand } from './_engines.ts'
import { reached, startEngines } from './_running.ts'
import { startService } from './_service.ts'
import { err, ok, sendWebhook } from './index.ts'

const failing = (headers = {}) => startService(({ response }) => response.writeHead(503, headers).end())
const booking = () => startService(({ response }, count) => response.end(`{"tracking":"T${count}"}`))
const TARGET = { targetName: 'record-tracking', inboundCommand: z.object({ tracking: z.string() }) }

describeDatabases('translating', (open) => {
  let database: IDatabasePort
  beforeAll(async () => {
    database = await open()
    await migrate(database)
  })

  async function run(name: string, url: string, change: object, workflow = (_input: object): unknown => null) {
    const engines = await startEngines(database, [courierSlice(name, url, change), trackingCommand(workflow)])
    await engines.emit(name, { id: 'o1' })
    return { ...engines, until: (status, count?: number) => reached(engines.items, name, status, count) }
  }

  test('the answer comes back as a command, with the target id', async () => {
    const workflow = vi.fn()
    const { until } = await run('books', (await booking()).url, TARGET, workflow)
    expect(await until('completed')).toMatchObject({
      result: { targetId: 'o1', command: { tracking: 'T1' } },
      attempts: [{ attempt: 1, error: null }],
    })
    expect(workflow.mock.calls).toEqual([[{ id: 'o1', tracking: 'T1' }]])
  })

  test.each([0, 3])('maxRetries %i is one call more, with one key, then an error in the log', async (maxRetries) => {
    const { url, calls } = await failing()
    const { until, logs } = await run(`retries-${maxRetries}`, url, { maxRetries })
    const { attempts, idempotencyKey } = await until('abandoned')
    const numbers = Array.from({ length: maxRetries + 1 }, (_, index) => index + 1)
    expect(calls.map(({ headers }) => [Number(headers.attempt), headers['idempotency-key']])).toEqual(
      numbers.map((attempt) => [attempt, idempotencyKey]),
    )
    expect(attempts).toMatchObject(numbers.map((attempt) => ({ attempt, error: 'answered 503' })))
    await waitFor(() => logs.some(({ level, fields }) => level === 'error' && fields.itemId === 'o1'))
  })

  test("heavy traffic does not use up an item's retries", async () => {
    const { url, calls } = await startService(({ body, response }) =>
      response.writeHead(body.includes('o1') ? 503 : 200).end('{}'),
    )
    const { until, events } = await run('traffic', url, { heartbeatInterval: 600 })
    await until('failed')
    await events.publish(
      Array.from({ length: 300 }, (_, n) => createMessage('order.traffic', { id: n % 3 ? `n${n}` : 'o1' })),
    )
    await until('completed', 200)
    expect(calls.filter(({ body }) => body.includes('o1'))).toHaveLength(1)
  })

  test.each([
    ['asked', '7200', 7_200_000, 7_200_000],
    ['junk', 'soon', 450_000, 600_000],
  ])('Retry-After %s sets the next attempt', async (name, header, least, most) => {
    const { url } = await failing({ 'retry-after': header })
    const translate = (id: string) => sendWebhook({ url, secret: btoa('secret'), id, payload: {}, allowPrivate: true })
    const { nextAttemptAt, attempts } = await (await run(name, url, { translate, heartbeatInterval: 600 })).until(
      'failed',
    )
    const delay = Number(nextAttemptAt) - Number(attempts[0].at)
    expect(delay).toBeGreaterThanOrEqual(least - 2)
    expect(delay).toBeLessThanOrEqual(most + 2)
  })

  test.each([
    ['permanent', () => err('no\0such', { permanent: true }), 'no\uFFFDsuch'],
    ['no-answer', () => {}, 'must return ok()'],
    ['no-target', () => ok('o1', {}), 'has no targetName'],
  ])('%s abandons the item after one call', async (name, translate, reason) => {
    const { attempts } = await (await run(name, '', { translate })).until('abandoned')
    expect(attempts).toMatchObject([{ error: expect.stringContaining(reason) }])
  })

  test('a call that hangs is aborted at its time-out, and retried', async () => {
    let isClosed = false
    const { url } = await startService(({ response }, count) => {
      response.on('close', () => {
        isClosed ||= count === 1
      })
      if (count > 1) response.end('{}')
    })
    const { attempts } = await (await run('hangs', url, { timeoutMs: 1000 })).until('completed')
    expect(attempts[0].error).toBe('The call timed out after 1000 ms')
    await waitFor(() => isClosed)
  })

  test('a failing command is retried without another call', async () => {
    const { url, calls } = await booking()
    const workflow = vi
      .fn()
      .mockRejectedValueOnce(new Error('deadlock'))
      .mockRejectedValueOnce(new AppError('UNAVAILABLE', 'x'))
    await (await run('flaky-command', url, TARGET, workflow)).until('completed')
    expect([calls.length, workflow.mock.calls.length]).toEqual([1, 3])
  })

  test('a refused command abandons the item; a redrive repeats the call only when asked', async () => {
    const { url, calls } = await booking()
    const workflow = vi.fn(({ tracking }) => tracking === 'T2' || Promise.reject(new AppError('CONFLICT', 'cancelled')))
    const { until, items, settle } = await run('refused', url, TARGET, workflow)
    expect((await until('abandoned')).lastError).toBe('The command "record-tracking" was refused: cancelled')
    await items.redrive({ slice: 'refused' })
    await settle()
    expect([calls.length, workflow.mock.calls.length]).toEqual([1, 2])
    await items.redrive({ slice: 'refused', repeatCall: true })
    await until('completed')
    expect(calls).toHaveLength(2)
  })

  test('a command that fails its schema is not sent', async () => {
    const workflow = vi.fn()
    const { until } = await run('bad-command', (await startService()).url, TARGET, workflow)
    expect((await until('abandoned')).lastError).toContain('the command of slice "bad-command": tracking')
    expect(workflow).not.toHaveBeenCalled()
  })

  test('onExhausted sends its command, the item stays abandoned, and a redrive calls again', async () => {
    const { url } = await startService(({ response }, count) =>
      response.writeHead(count > 2 ? 200 : 503).end('{"tracking":"T"}'),
    )
    const workflow = vi.fn()
    const onExhausted = (id: string, _item: unknown, { lastError }) => ok(id, { tracking: lastError })
    const { until, items } = await run('exhausted', url, { ...TARGET, maxRetries: 1, onExhausted }, workflow)
    const { id, lastError } = await until('abandoned')
    expect(lastError).toBe('answered 503')
    await items.redrive({ ids: [id] })
    await until('completed')
    expect(workflow.mock.calls.map(([{ tracking }]) => tracking)).toEqual(['answered 503', 'T'])
  })

  test('an onExhausted that throws keeps the first reason', async () => {
    const onExhausted = () => Promise.reject(new Error('oops'))
    const { until } = await run('hook-throws', (await failing()).url, { maxRetries: 0, onExhausted })
    expect((await until('abandoned')).lastError).toBe('answered 503 (and onExhausted failed: oops)')
  })

  test('a missing capability is named, and providing it mends the slice', async () => {
    const change = {
      maxRetries: 0,
      translate: (id, _item, { capabilities }) => capabilities.geocode(id).then(() => ok()),
    }
    const { until, stop } = await run('capable', '', change)
    expect((await until('abandoned')).lastError).toContain('The capability "geocode" was not provided')
    await stop()
    const capabilities = guardCapabilities({ geocode: async () => ({ status: 'no_match' }) })
    const { items } = await startEngines(database, [courierSlice('capable', '', change)], { capabilities })
    await items.redrive({ slice: 'capable' })
    await until('completed')
  })

  test('a hung call and a dead service delay no other item or slice', async () => {
    const [dead, live] = [
      await startService(() => {}),
      await startService(({ body, response }) => body.includes('n0') || response.end('{}')),
    ]
    const { events, items } = await startEngines(database, [
      courierSlice('dead', dead.url),
      courierSlice('live', live.url),
    ])
    const batch = (name: string) => Array.from({ length: 100 }, (_, n) => createMessage(name, { id: `n${n}` }))
    await events.publish(batch('order.dead'))
    await waitFor(() => dead.calls.length === 64)
    await events.publish(batch('order.live'))
    await reached(items, 'live', 'completed', 99)
    expect((await items.list({ slice: 'live', status: 'processing' })).rows).toMatchObject([{ itemId: 'n0' }])
  })

  test('a stopping worker hands its item back, and uses up no retry', async () => {
    const { url, calls } = await startService(({ response }, count) => count > 1 && response.end('{}'))
    const change = { maxRetries: 0, onExhausted: vi.fn() }
    const { stop, until } = await run('handed-back', url, change)
    await waitFor(() => calls.length > 0)
    await stop()
    await startEngines(database, [courierSlice('handed-back', url, change)])
    expect(await until('completed')).toMatchObject({ failures: 0 })
    expect(change.onExhausted).not.toHaveBeenCalled()
  })
})
