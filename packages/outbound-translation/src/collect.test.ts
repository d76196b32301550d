import { defineModel, field, type IDatabasePort, place } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { waitFor } from '@tessaline/dev-servers'
import { createMessage } from '@tessaline/event-bus'
import { beforeAll, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { courierSlice, enginesOn, migrate } from './_engines.ts'
import { reached, startEngines } from './_running.ts'
import { startService } from './_service.ts'
import { ok } from './index.ts'

const models = [
  ...place({ module: 'sales' }, [defineModel('Order', { note: field.text() })]),
  ...place({ module: 'stock' }, [defineModel('InventoryItem', { note: field.text() })]),
]

describeDatabases('collecting', (open) => {
  let database: IDatabasePort
  beforeAll(async () => {
    database = await open()
    await migrate(database)
  })

  test('a redelivered event, or another with the same id, makes no second call, also after a restart', async () => {
    const { url, calls } = await startService()
    const slice = courierSlice('once', url)
    const first = await startEngines(database, [slice])
    await first.emit('once', { id: 'o1', note: 'first' })
    const { eventId } = await reached(first.items, 'once', 'completed')
    await first.stop()

    let deliver = async (_message: never) => {}
    const subscribe = ({ handle }) => {
      deliver = handle
    }
    const second = await startEngines(database, [slice], { events: { subscribe } })
    const same = createMessage('order.once', { id: 'o1', note: 'first' })
    const other = createMessage('order.once', { id: 'o1', note: 'second' })
    for (const message of [{ ...same, metadata: { ...same.metadata, id: eventId } }, same, other, other])
      await deliver(message)
    await second.settle()
    expect(calls.map(({ body }) => JSON.parse(body))).toEqual([{ id: 'o1', note: 'first' }])
    expect(await reached(second.items, 'once', 'completed')).toMatchObject({
      payload: { note: 'first' },
      ignoredPayloads: [{ eventId: other.metadata.id, payload: { note: 'second' } }],
    })
    expect(second.logs).toContainEqual(expect.objectContaining({ message: expect.stringContaining('another payload') }))
  })

  test('collect gets only the fields that it declares, the id from the envelope, and may give nothing', async () => {
    const collect = vi.fn((_event: { data: unknown }, _scope: object) => [])
    const slice = courierSlice('lean', '', { collect, externalSystem: 'Courier', moduleUrl: import.meta.url })
    const { emit, settle, items } = await startEngines(database, [slice])
    await emit('lean', { id: 'o1', extra: true }, { sourceId: 'c7' })
    await settle()
    expect(collect.mock.calls.map(([{ data }, scope]) => [data, scope])).toEqual([[{ id: 'o1' }, { sourceId: 'c7' }]])
    expect((await items.list({ slice: 'lean' })).rows).toEqual([])
    expect(items.slices()).toMatchObject([{ externalSystem: 'Courier', file: import.meta.url }])
  })

  test('pruning does not forget ids', async () => {
    const { url, calls } = await startService()
    const { emit, items, settle } = await startEngines(database, [courierSlice('pruned', url)], {
      settings: { retentionMs: 1 },
    })
    await emit('pruned', { id: 'o1' })
    await waitFor(async () => calls.length > 0 && (await items.list({ slice: 'pruned' })).rows.length === 0)
    await emit('pruned', { id: 'o1' })
    await settle()
    expect(calls).toHaveLength(1)
  })

  test('any text is an id, and items can be found by it, by event and page by page', async () => {
    const { url, calls } = await startService()
    const ids = ['123', 'order:1', '📦', 'nul\0', '\uD800', 'x'.repeat(5000)]
    const collect = () => [...ids, ...ids].map((id) => [id, { note: id }])
    const { emit, items } = await startEngines(database, [courierSlice('ids', url, { collect })])
    await emit('ids', { id: 'o1' })
    const { eventId } = await reached(items, 'ids', 'completed', ids.length)
    expect(calls.map(({ body }) => JSON.parse(body).id).sort()).toEqual(ids.toSorted())
    for (const itemId of ids) expect((await items.list({ itemId })).rows).toMatchObject([{ itemId }])
    const first = await items.list({ eventId, limit: 4 })
    const second = await items.list({ eventId, cursor: first.nextCursor })
    expect([...first.rows, ...second.rows].map(({ itemId }) => itemId)).toEqual(ids.toReversed())
    await expect(items.get('nope')).rejects.toMatchObject({ code: 'NOT_FOUND' })
  })

  test('dates and bigints survive being stored', async () => {
    const item = { at: new Date(5), amounts: [2n ** 70n] }
    const translate = vi.fn(() => ok())
    const outboundItem = z.object({ at: z.date(), amounts: z.array(z.bigint()) })
    const slice = courierSlice('typed', '', { outboundItem, collect: () => [['a', item]], translate })
    const { emit, settle } = await startEngines(database, [slice])
    await emit('typed', { id: 'o1' })
    await settle()
    expect(translate).toHaveBeenCalledWith('a', item, expect.anything())
  })

  test.each([
    ['own-module', { module: 'sales' }, [], ['order', 'sales']],
    ['no-module', {}, [], ['inventory_item', 'order', 'sales', 'stock']],
    ['by-entity', { module: 'sales' }, ['InventoryItem'], ['inventory_item']],
    ['by-module', { module: 'sales' }, ['stock'], ['inventory_item', 'stock']],
  ])('%s: events from other sources are ignored', async (name, origin, sourceNames, heard) => {
    const { url, calls } = await startService()
    const slices = place(origin, [courierSlice(name, url, { sourceNames })])
    const { emit, settle } = await startEngines(database, [...models, ...slices])
    for (const source of ['order', 'sales', 'inventory_item', 'stock']) await emit(name, { id: source }, { source })
    await settle()
    expect(calls.map(({ body }) => JSON.parse(body).id).sort()).toEqual(heard)
  })

  test.each([
    ['bad-event', { consumedEvents: { 'order.bad-event': z.object({ total: z.number() }) } }, 'total'],
    ['throws', { collect: () => JSON.parse('{') }, 'JSON'],
    ['bad-item', { collect: () => [['a', { note: 1 }]] }, 'an item of slice "bad-item": note'],
    ['async', { collect: async () => [] }, 'cannot be async'],
  ])('%s: the event becomes a dead letter, and is collected once the slice is mended', async (name, fault, reason) => {
    const { url, calls } = await startService()
    const broken = await startEngines(database, [courierSlice(name, url, fault)])
    await broken.emit(name, { id: 'o1' })
    const { subscriber } = broken.items.slices()[0]
    const dead = await waitFor(
      async () => (await broken.events.operations.list({ subscriber, status: 'dead' })).rows[0],
    )
    expect(dead.error).toContain(reason)
    await broken.stop()

    const mended = await startEngines(database, [courierSlice(name, url)])
    await mended.events.operations.redrive({ subscriber })
    await reached(mended.items, name, 'completed')
    expect(calls).toHaveLength(1)
  })

  test('a stored item that no longer parses is abandoned, and can be redriven', async () => {
    const { url, calls } = await startService()
    const old = enginesOn(database, [courierSlice('stale', url)])
    await old.events.start()
    await old.emit('stale', { id: 'o1' })
    await old.events.settle()
    await old.stop()

    const strict = await startEngines(database, [
      courierSlice('stale', url, { outboundItem: z.object({ kg: z.number() }) }),
    ])
    const { id, lastError } = await reached(strict.items, 'stale', 'abandoned')
    expect([lastError, calls.length]).toEqual([expect.stringContaining('kg'), 0])
    await strict.stop()

    const { items } = await startEngines(database, [courierSlice('stale', url)])
    expect(await items.redrive({ ids: [id] })).toBe(1)
    await reached(items, 'stale', 'completed')
  })

  test('an unknown target or source, and a name used twice, stop the boot with the file', () => {
    const boot =
      (...changes: object[]) =>
      () =>
        enginesOn(database, [
          ...models,
          ...changes.map((change) => courierSlice('a', '', { moduleUrl: 'a.ts', ...change })),
        ])
    expect(boot({ targetName: 'nope' })).toThrow('a.ts: Slice "a" targets the unknown command "nope"')
    expect(boot({ sourceNames: ['nope'] })).toThrow(/unknown source "nope".*sales, stock, order/s)
    expect(boot({}, {})).toThrow('the same name as another, in a.ts')
  })
})

test.each([
  [{ name: '' }, 'A slice needs its name'],
  [{ consumedEvents: {} }, 'consumedEvents'],
  [{ consumedEvents: ['order.placed'] }, 'consumedEvents'],
  [{ outboundItem: {} }, 'outboundItem to be a Zod schema'],
  [{ maxRetries: -1 }, 'maxRetries'],
  [{ heartbeatInterval: 0 }, 'heartbeatInterval'],
  [{ concurrency: { limit: 1 } }, 'concurrency'],
  [{ rateLimit: 5 }, 'rateLimit'],
  [{ translate: undefined }, 'translate to be a function'],
  [{ retries: 2 }, 'unknown option "retries"'],
])('defineOutboundTranslation refuses %j', (change, message) => {
  expect(() => courierSlice('a', '', change)).toThrow(message)
})
