import { AppError, defineLink, defineModel, field, many } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { beforeAll, beforeEach, expect, test } from 'vitest'
import { caller, createWorld, ids, type World } from './_support.ts'
import { defineQueryGraph, extendQueryGraph, type GraphExtensionConfig, type ResolverQuery } from './index.ts'

const at = '2027-01-01T10:00:00.000Z'
const views = [
  { id: 'v1', product_id: 'p1', visitor: 'ann', at, bytes: '9007199254740993', ip: 'a', extra: true },
  { id: 'v2', product_id: 'p1', visitor: 'bob', at, bytes: 1, ip: 'b' },
  { id: 'v3', product_id: 'p2', visitor: 'ann', at, bytes: 2, ip: 'c' },
  { id: 'v4', product_id: null, visitor: 'ann', at, bytes: 3, ip: 'd' },
]

let calls: ResolverQuery[] = []
let answer: GraphExtensionConfig['resolve']

const definitions = [
  defineModel('Product', { owner: field.text() }),
  defineModel('Part', {}),
  defineModel('PageView', {
    product_id: field.text().nullable(),
    visitor: field.text().searchable(),
    at: field.dateTime(),
    bytes: field.bigint(),
    ip: field.text().secret(),
  }).external(),
  defineModel('Vendor', { name: field.text() }).external(),
  defineLink('product', many('part')),
  defineLink('product', many('PageView'), { key: 'product_id' }),
  defineLink('vendor', many('product')),
  extendQueryGraph({
    owns: ['PageView', 'Vendor'],
    supportedFilters: { PageView: ['visitor', 'at'] },
    timeoutMs: 200,
    resolve(query, scope) {
      calls.push(query)
      return answer(query, scope)
    },
  }),
  defineQueryGraph({ context: 'visitor', product: true, page_view: (auth) => ({ visitor: auth.id }) }),
  defineQueryGraph({
    context: 'owner',
    product: (auth) => ({ owner: auth.id }),
    page_view: (auth) => ({ 'product.owner': auth.id }),
  }),
  defineQueryGraph({ context: 'odd', page_view: { where: { bytes: 1 } } }),
]

const data = {
  product: [
    { id: 'p1', owner: 'ann', vendor_id: 'acme' },
    { id: 'p2', owner: 'bob', vendor_id: 'acme' },
    { id: 'p3', owner: 'bob', vendor_id: null },
  ],
  part: [{ id: 'bolt', product_id: 'p1' }],
}

describeDatabases('external entities', (open) => {
  let world: World
  beforeAll(async () => {
    world = await createWorld(await open(), definitions, data)
  })
  beforeEach(() => {
    calls = []
    // It honours no filter, so whatever narrows a result here is the engine's own check.
    answer = ({ entity }) => (entity === 'Vendor' ? [{ id: 'acme', name: 'Acme' }] : views)
  })

  test('a root request reaches the resolver, and its rows take the form of the model', async () => {
    let app: unknown
    answer = (_, scope) => {
      app = scope.app
      return views.slice(0, 1)
    }
    const filters = { visitor: { $ne: 'bob' }, at: { $gte: at } }
    expect(
      await world.query.graph({ entity: 'page_view', filters, sort: { at: 'desc' }, pagination: { take: 5, skip: 2 } }),
    ).toEqual([{ id: 'v1', product_id: 'p1', visitor: 'ann', at: new Date(at), bytes: 9007199254740993n }])
    expect(calls).toEqual([
      {
        entity: 'PageView',
        fields: ['id', 'product_id', 'visitor', 'at', 'bytes'],
        filters: { visitor: { $ne: 'bob' }, at: { $gte: new Date(at) } },
        sort: { at: 'desc', id: 'asc' },
        pagination: { limit: 5, offset: 2 },
      },
    ])
    expect(app).toEqual({ name: 'app' })
  })

  test('each relation is one call, by key and with no limit', async () => {
    const relPagination = { page_views: { take: 1 } }
    expect(
      await world.query.graph({ entity: 'product', fields: ['page_views.id', 'vendor.name'], relPagination }),
    ).toEqual([
      { page_views: [{ id: 'v1' }], vendor: { name: 'Acme' } },
      { page_views: [{ id: 'v3' }], vendor: { name: 'Acme' } },
      { page_views: [], vendor: null },
    ])
    expect(calls.map(({ filters, pagination }) => [filters, pagination])).toEqual([
      [{ product_id: { $in: ['p1', 'p2', 'p3'] } }, undefined],
      [{ id: { $in: ['acme'] } }, undefined],
    ])
  })

  test('local rows hydrate from external ones, and on again', async () => {
    const rows = await world.query.graph({
      entity: 'page_view',
      fields: ['product.parts.id', 'product.vendor.products.$count'],
    })
    const product = { parts: [{ id: 'bolt' }], vendor: { products_count: 2 } }
    expect(rows).toEqual([{ product }, { product }, { product: { ...product, parts: [] } }, { product: null }])
    expect(calls).toHaveLength(2)
  })

  test('the scope is pushed down, and checked again on the rows', async () => {
    const bob = caller('visitor', 'bob')
    expect((await world.ask(bob, { entity: 'page_view', fields: ['id', 'at'] })).data).toEqual([{ id: 'v2', at }])
    const { data } = await world.ask(bob, { entity: 'product', fields: ['page_views.id', 'page_views.$count'] })
    expect(data.slice(0, 2)).toEqual([
      { page_views: [{ id: 'v2' }], page_views_count: 1 },
      { page_views: [], page_views_count: 0 },
    ])
    expect(calls.map(({ filters }) => filters.visitor)).toEqual(['bob', 'bob', 'bob'])
    await world.ask(bob, { entity: 'page_view', filters: { visitor: 'ann' } })
    expect(calls.at(-1)?.filters).toEqual({ visitor: 'bob', $and: [{ visitor: { $eq: 'ann' } }] })
  })

  test('a closed entity is never asked for', async () => {
    expect((await world.ask(caller('visitor'), { entity: 'product', fields: ['page_views.id'] })).data[0]).toEqual({
      page_views: [],
    })
    expect(calls).toEqual([])
  })

  test('a scope or filter through a local relation becomes a list of keys', async () => {
    expect(ids((await world.ask(caller('owner', 'ann'), { entity: 'page_view' })).data)).toEqual(['v1', 'v2'])
    expect(calls[0]?.filters).toEqual({ product_id: { $in: ['p1'] } })
    const probe = { entity: 'page_view', filters: { 'product.owner': 'bob' } }
    expect((await world.ask(caller('owner', 'ann'), probe)).data).toEqual([])
  })

  test('pages and iterate follow the offset', async () => {
    answer = ({ pagination }) => views.slice(pagination?.offset).slice(0, pagination?.limit)
    const seen: unknown[] = []
    for await (const { id } of world.query.iterate({ entity: 'page_view' }, { batchSize: 3 })) seen.push(id)
    expect(seen).toEqual(ids(views))
  })

  test.each<[string, object]>([
    ['visitor', { entity: 'page_view', filters: { $or: [{ bytes: 1 }] } }],
    ['visitor', { entity: 'page_view', search: 'ann' }],
    ['visitor', { entity: 'page_view', countMode: 'exact' }],
    ['visitor', { entity: 'page_view', sort: { 'product.owner': 'asc' } }],
    ['visitor', { entity: 'product', filters: { 'page_views.visitor': 'ann' } }],
    ['visitor', { entity: 'product', sort: { 'page_views.$count': 'asc' } }],
    ['odd', { entity: 'page_view' }],
  ])('what a resolver cannot honour is refused: %s %j', async (context, request) => {
    await expect(world.ask(caller(context, 'ann'), request)).rejects.toMatchObject({ code: 'INVALID_DATA' })
    expect(calls).toEqual([])
  })

  test('a resolver that hangs, fails or gives bad rows is a clear error', async () => {
    const failure = (resolve: typeof answer) => {
      answer = resolve
      return world.query.graph({ entity: 'vendor' }).catch(({ code, message }) => `${code} ${message}`)
    }
    let signal: AbortSignal | undefined
    const hang: typeof answer = (_, scope) => {
      signal = scope.signal
      return new Promise(() => {})
    }
    expect(await failure(hang)).toBe('UNAVAILABLE The resolver of "vendor" gave no answer within 200 ms')
    expect(signal?.aborted).toBe(true)
    expect(await failure(() => Promise.reject(new Error('key=abc')))).toBe(
      'UNAVAILABLE The resolver of "vendor" failed',
    )
    expect(await failure(() => [{ id: 'x', name: 5 }])).toContain('does not fit its model')
    expect(await failure(() => Promise.reject(new AppError('RATE_LIMITED', 'Slow down')))).toBe(
      'RATE_LIMITED Slow down',
    )
  })

  test('says whether a request would call a resolver', () => {
    const reads = (request: object) => world.engine.readsExternal(caller('owner', 'ann'), request)
    expect([{ entity: 'part' }, { entity: 'part', fields: ['product.vendor.id'] }, {}].map(reads)).toEqual([
      false,
      true,
      false,
    ])
  })
})
