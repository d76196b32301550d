import { AppError, defineModel, field, place } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { expect, it } from 'vitest'
import { MODELS } from '../_shop.ts'
import { useShop } from '../_suite.ts'
import type { Ungenerated } from '../types/services.ts'

const columns = Object.fromEntries(
  Array.from({ length: 170 }, (_, index) => [`c${index}`, field.integer().default(index)]),
)
const WIDE = place({ module: 'wide' }, [defineModel('Wide', columns)])

describeDatabases('entity services', (open) => {
  const shop = useShop(open, [...MODELS, ...WIDE])

  it('writes every type exactly, and returns no secret', async () => {
    const given = {
      price: '1234567890123456789012.50',
      views: '9007199254740993',
      released_at: '2027-01-31T09:30:00.123Z',
      specs: ['a', { b: 1 }],
      sizes: [1n, 2n],
      cost: 3,
    }
    const [created, read, secret] = await shop.run(async ({ step: { service } }) => {
      const row = await service.catalog.createProducts(given)
      return [
        row,
        await service.catalog.retrieveProduct(row.id),
        await service.catalog.retrieve(row.id, { fields: ['cost'] }),
      ]
    })
    expect(created).toEqual(read)
    expect(created).toMatchObject({
      title: 'Untitled',
      price: given.price,
      views: 9007199254740993n,
      released_at: new Date(given.released_at),
      specs: given.specs,
      sizes: [1n, 2n],
    })
    expect(created).not.toHaveProperty('cost')
    expect(secret).toEqual({ cost: '3' })
  })

  it('commits rows, events and the audit row together', async () => {
    const cause = { kind: 'delivery', name: 'restock', id: '7', eventId: 'event-1', depth: 2 } as const
    const caller = { context: 'admin', auth: { id: 'ada', type: 'admin' }, headers: {} }
    const { result, events, detail, runId, announced } = await shop.attempt(
      async ({ step }) => {
        const order = await step.service.sales.createOrders({})
        await step.emit('order.placed', { id: order.id })
        const line = await step.service.sales.createOrderLines({ order_id: order.id })
        await step.emit('digest-due', {})
        return { order: order.id, line: line.id }
      },
      { cause, caller },
    )
    expect(events.map(({ eventName, metadata }) => [eventName, metadata.source, metadata.sourceId])).toEqual([
      ['order.created', 'order', result.order],
      ['order.placed', 'order', result.order],
      ['order_line.created', 'order_line', result.line],
      ['digest-due', detail?.name, undefined],
    ])
    expect(events[2]).toMatchObject({
      data: { id: result.line },
      metadata: {
        keys: { order_id: result.order, product_id: null },
        actor: caller.auth,
        runId,
        causationId: 'event-1',
        depth: 3,
      },
    })
    expect(detail).toMatchObject({
      status: 'succeeded',
      actor: caller.auth,
      cause,
      rows: { 'order.created': [result.order] },
    })
    expect(announced).toEqual(['order', 'order_line'])
    expect(await shop.select('select from tessaline.run union all select from tessaline.journal')).toEqual([])
  })

  it('leaves no row and no event when the body throws', async () => {
    const thrown = new AppError('FORBIDDEN', 'No')
    const { error, events, detail, announced } = await shop.attempt(async ({ step }) => {
      await step.service.catalog.create({ id: 'never' })
      await step.emit('product.launched', {})
      throw thrown
    })
    expect(error).toBe(thrown)
    expect([events, announced, await shop.row('product', 'never')]).toEqual([[], [], undefined])
    expect(detail).toMatchObject({ status: 'rolled_back', error: { code: 'FORBIDDEN', message: 'No' } })
  })

  it('updates lists of mixed shapes in order, the same row twice included', async () => {
    const [a, b] = await shop.product([{ stock: 5 }, { stock: 5, price: '1.10' }])
    const rows = await shop.run(({ step }) =>
      step.service.catalog.updateProducts([
        { id: b.id, price: { $inc: '0.05' }, views: { $inc: 2 } },
        { id: a.id, stock: { $inc: -1 } },
        { id: a.id, stock: { $inc: -2 }, title: 'Twice', sku: undefined },
      ]),
    )
    expect(rows).toMatchObject([{ price: '1.15', views: 2n }, { stock: 4 }, { stock: 2, title: 'Twice' }])
  })

  it('upserts, lists with no default limit, and does nothing for an empty list', async () => {
    const { result, names } = await shop.attempt(async ({ step: { service } }) => {
      await service.catalog.createTags(
        Array.from({ length: 150 }, (_, index) => ({ id: `many-${index}`, label: 'many' })),
      )
      const empty = [
        await service.catalog.createTags([]),
        await service.catalog.updateTags([]),
        await service.catalog.deleteTags([]),
      ]
      const upserted = await service.catalog.upsertTags([
        { label: 'many' },
        { id: 'many-0', label: 'one' },
        { id: 'new', label: 'many' },
      ])
      const [page, count] = await service.catalog.listAndCountTags({ label: 'many' }, { pagination: { limit: 2 } })
      return [
        empty,
        upserted.map((tag: Ungenerated) => tag.label),
        (await service.catalog.listTags({ label: 'many' })).length,
        page.length,
        count,
      ]
    })
    expect(result).toEqual([[[], [], undefined], ['many', 'one', 'many'], 151, 2, 151])
    expect(names.slice(150)).toEqual(['tag.created', 'tag.created', 'tag.updated'])
  })

  it('emits events for what a delete takes with it', async () => {
    const { names } = await shop.attempt(async ({ step: { service } }) => {
      const { id } = await service.sales.createOrders({})
      await service.sales.createOrderLines({ order_id: id })
      await service.sales.createNotes({ order_id: id })
      await service.sales.deleteOrders(id)
    })
    expect(names.slice(3)).toEqual(['note.updated', 'order.deleted', 'order_line.deleted'])
  })

  it.each<[string, (service: Ungenerated) => Promise<unknown>, string, RegExp]>([
    [
      'an unknown field',
      ({ catalog }) => catalog.create({ titel: 'x' }),
      'INVALID_DATA',
      /product.titel is not a field/,
    ],
    [
      'a missing field',
      ({ sales }) => sales.createOrderLines([{}]),
      'INVALID_DATA',
      /order_line.0.order_id is required/,
    ],
    ['a NUL', ({ catalog }) => catalog.create({ title: '\0' }), 'INVALID_DATA', /product.title must be text/],
    ['$inc on text', ({ catalog }) => catalog.update('x', { title: { $inc: 1 } }), 'INVALID_DATA', /takes no \$inc/],
    ['an undefined id', ({ catalog }) => catalog.delete(undefined), 'INVALID_DATA', /product.id must be an id/],
    ['an undefined filter', ({ catalog }) => catalog.list({ sku: undefined }), 'INVALID_DATA', /sku/],
    ['a missing row to update', ({ catalog }) => catalog.update('x', {}), 'NOT_FOUND', /product "x"/],
    ['a missing row to delete', ({ catalog }) => catalog.delete(['x']), 'NOT_FOUND', /product "x"/],
    ['a missing row to retrieve', ({ catalog }) => catalog.retrieve('x'), 'NOT_FOUND', /product "x"/],
    ['a duplicate', ({ catalog }) => catalog.create([{ sku: 'd' }, { sku: 'd' }]), 'CONFLICT', /same sku/],
    ['a dangling key', ({ sales }) => sales.createNotes({ order_id: 'x' }), 'CONFLICT', /note.order_id/],
    [
      'stock below zero',
      async ({ catalog }) => catalog.update((await catalog.create({})).id, { stock: { $inc: -1 } }),
      'CONFLICT',
      /stock/,
    ],
  ])('refuses %s', async (_title, write, code, message) => {
    const { error } = await shop.attempt(({ step }) => write(step.service))
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) })
  })

  it('says which names exist', async () => {
    expect((await shop.attempt(({ step }) => step.service.sale.create({}))).error.message).toMatch(/catalog, sales/)
    expect((await shop.attempt(({ step }) => step.service.sales.create({}))).error.message).toMatch(
      /primary.*createOrders/,
    )
  })

  it('keeps earlier steps, and none of the failed one, when a step error is caught', async () => {
    const { result, names } = await shop.attempt(async ({ step: { service } }) => {
      const { id } = await service.catalog.create({ sku: 'caught' })
      const codeOf = (error: AppError) => error.code
      const codes = [
        await service.catalog.create({ sku: 'caught' }).catch(codeOf),
        await service.catalog
          .update([
            { id, stock: 9 },
            { id: 'missing', stock: 9 },
          ])
          .catch(codeOf),
      ]
      return { codes, row: await service.catalog.update(id, { stock: { $inc: 1 } }) }
    })
    expect(result).toMatchObject({ codes: ['CONFLICT', 'NOT_FOUND'], row: { stock: 1 } })
    expect(await shop.select(`select stock from product where sku = 'caught'`)).toEqual([{ stock: 1 }])
    expect(names).toEqual(['product.created', 'product.updated'])
  })

  it('runs typed SQL and queries inside the transaction', async () => {
    const { result, announced } = await shop.attempt(async ({ step }) => {
      const { id } = await step.service.sales.createOrders({})
      await step.sql('tag', { run: (db) => db.insertInto('tag').values({ id: 'by-sql', label: id }).execute() })
      const failure = await step
        .sql('again', { run: (db) => db.insertInto('tag').values({ id: 'by-sql', label: '' }).execute() })
        .catch((error) => error.code)
      const iterated = []
      for await (const tag of step.query.iterate({ entity: 'tag', filters: { label: 'many' } }, { batchSize: 60 }))
        iterated.push(tag)
      return [
        failure,
        await step.query.graph({ entity: 'tag', fields: ['id'], filters: { label: id } }),
        iterated.length,
      ]
    })
    expect(result).toEqual(['CONFLICT', [{ id: 'by-sql' }], 151])
    expect(announced.sort()).toEqual(['order', 'tag'])
  })

  it('adds and removes links of each kind', async () => {
    const { result, announced } = await shop.attempt(async ({ step }) => {
      const product = await step.service.catalog.create({})
      const order = await step.service.sales.createOrders({})
      await step.service.catalog.createTags([{ id: 'red' }, { id: 'blue' }, { id: 'green' }])
      await step.service.sales.createNotes([{ id: 'n1' }, { id: 'n2' }, { id: 'n3' }])
      await step.link.product.tags.add(product.id, [{ id: 'red', weight: 5 }, { id: 'blue' }, 'green'])
      await step.link.tag.products.add('blue', [{ id: product.id, weight: 7 }])
      await step.link.product.tags.add(product.id, [{ id: 'red' }])
      await step.link.product.tags.remove(product.id, ['green', 'unknown'])
      await step.link.order.notes.add(order.id, ['n1', 'n2'])
      await step.link.note.order.add('n3', [order.id])
      await step.link.order.notes.remove(order.id, 'n2')
      await step.link.note.order.remove('n3', 'another')
      return Promise.all([
        step.query.graph({ entity: 'product', fields: ['tags.id', 'tags.weight'], filters: { id: product.id } }),
        step.query.graph({ entity: 'order', fields: ['notes.id'], filters: { id: order.id } }),
      ])
    })
    expect(result).toEqual([
      [
        {
          tags: [
            { id: 'blue', weight: 7 },
            { id: 'red', weight: 5 },
          ],
        },
      ],
      [{ notes: [{ id: 'n1' }, { id: 'n3' }] }],
    ])
    expect(announced).toContain('tag')
  })

  it('writes many rows of a very wide model', async () => {
    const rows = await shop.run(({ step }) => step.service.wide.create([{}, { c169: -1 }]))
    expect(rows).toMatchObject([{ c169: 169 }, { c169: -1 }])
  })

  it('inserts 20,000 rows in one call', async () => {
    const { names } = await shop.attempt(({ step }) =>
      step.service.catalog.createTags(Array.from({ length: 20_000 }, () => ({ label: 'bulk' }))),
    )
    expect(names).toHaveLength(20_000)
    expect(await shop.select(`select count(*)::int from tag where label = 'bulk'`)).toEqual([{ count: 20_000 }])
  })
})
