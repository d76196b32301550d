import { type Caller, defineLink, defineModel, field, listParams, many, place, retrieveParams } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { beforeAll, describe, expect, test } from 'vitest'
import * as z from 'zod'
import { caller, createWorld, ids, type World } from './_support.ts'
import { defineQuery, defineQueryGraph } from './index.ts'

const getProduct = defineQuery({
  name: 'get-product',
  input: z.object({ ...retrieveParams(), ...listParams() }),
  handler: ({ id, fields, sort, order }, { query }) =>
    query.graph({ entity: 'product', filters: { id }, fields, sort: { field: sort, order } }),
})

const definitions = [
  defineModel('Product', {
    title: field.text().searchable(),
    notes: field.text().searchable().nullable(),
    cost: field.decimal().secret(),
    active: field.boolean(),
  }),
  defineModel('Supplier', { name: field.text() }),
  defineModel('Customer', { name: field.text().searchable() }),
  defineModel('Order', { total: field.integer() }),
  defineModel('User', {}),
  defineModel('Tenant', {}),
  defineModel('Invoice', { total: field.decimal() }),
  defineLink('supplier', many('product')),
  defineLink('product', many('order')),
  defineLink('customer', many('order')),
  defineLink(many('tenant'), many('user'), { as: ['members', 'tenants'] }),
  defineLink('tenant', many('invoice')),
  defineQueryGraph('*', { context: 'admin' }),
  ...place({ context: 'store' }, [
    defineQueryGraph({
      product: { where: { active: true }, fields: ['id', 'title'] },
      order: (auth) => ({ customer_id: auth.id }),
      customer: (auth) => ({ id: auth.id }),
    }),
    getProduct,
  ]),
  ...place({ context: 'kiosk' }, [getProduct]),
  ...place({ context: 'office' }, [
    defineQueryGraph({ invoice: (auth) => ({ 'tenant.members.id': auth.id }), user: () => ({ id: [] }) }),
    defineQuery({
      name: 'revenue',
      input: z.object({ everyone: z.boolean().default(false) }),
      output: z.object({ sum: z.string() }),
      authorize: (auth, { everyone }) => !everyone || auth?.id === 'u1',
      async handler({ everyone }, { query }) {
        const select = { sum: { $sum: 'total' }, n: { $count: '*' } }
        return (await (everyone ? query.unscoped : query).aggregate({ entity: 'invoice', select }))[0]
      },
    }),
  ]),
]

const data = {
  supplier: [{ id: 's1', name: 'Mill' }],
  product: [
    { id: 'p1', title: 'Kettle', notes: 'recalled', cost: '3.10', active: true, supplier_id: 's1' },
    { id: 'p2', title: 'Pan', cost: '1.00', active: true },
    { id: 'p3', title: 'Draft', cost: '2.00', active: false },
  ],
  customer: [
    { id: 'ann', name: 'Ann' },
    { id: 'bob', name: 'Bob' },
  ],
  order: [
    { id: 'o1', total: 5, customer_id: 'ann', product_id: 'p1' },
    { id: 'o2', total: 6, customer_id: 'ann', product_id: 'p3' },
    ...Array.from({ length: 150 }, (_, at) => ({
      id: `x${at}`,
      total: 99,
      customer_id: 'bob',
      product_id: at ? 'p2' : 'p1',
    })),
  ],
  user: [{ id: 'u1' }, { id: 'u2' }],
  tenant: [{ id: 't1' }, { id: 't2' }],
  tenant_members_link: [
    { tenant_id: 't1', user_id: 'u1' },
    { tenant_id: 't2', user_id: 'u2' },
  ],
  invoice: [
    { id: 'i1', total: '1.50', tenant_id: 't1' },
    { id: 'i2', total: '2.50', tenant_id: 't1' },
    { id: 'i3', total: '70.00', tenant_id: 't2' },
  ],
}

const [ann, bob, guest, admin] = [
  caller('store', 'ann'),
  caller('store', 'bob'),
  caller('store'),
  caller('admin', 'root'),
]

describeDatabases('access', (open) => {
  let world: World
  beforeAll(async () => {
    world = await createWorld(await open(), definitions, data)
  })
  const rowsOf = async (who: Caller, request: object) => (await world.ask(who, request)).data
  const refusal = (who: Caller, request: object) =>
    world.ask(who, request).catch(({ code, message }) => ({ code, message }))

  describe('one buyer learns nothing of another', () => {
    test('through a relation or a count', async () => {
      const request = { entity: 'product', fields: ['orders.customer.name', 'orders.$count'], filters: { id: 'p1' } }
      expect(await rowsOf(ann, request)).toEqual([{ orders: [{ customer: { name: 'Ann' } }], orders_count: 1 }])
      expect(await rowsOf(bob, request)).toEqual([{ orders: [{ customer: { name: 'Bob' } }], orders_count: 1 }])
    })

    test('through a filter', async () => {
      const matching = async (filters: object) => ids(await rowsOf(ann, { entity: 'product', filters }))
      expect(await matching({ 'orders.customer.name': 'Bob' })).toEqual([])
      expect(await matching({ 'orders.$count': { $gt: 1 } })).toEqual([])
      expect(await matching({ orders: { $none: { total: 99 } } })).toEqual(['p1', 'p2'])
      expect(await matching({ orders: { $every: { total: 5 } } })).toEqual(['p1', 'p2'])
    })

    test('through an error that only a matching row would raise', async () => {
      const probe = (prefix: string) =>
        refusal(ann, { entity: 'customer', filters: { name: { $like: `${prefix}\\` } } })
      expect([await probe('Bo'), await probe('Zz')]).toMatchObject([{ code: 'INVALID_DATA' }, { code: 'INVALID_DATA' }])
      expect(await rowsOf(ann, { entity: 'customer', filters: { name: { $like: 'Bo\\\\' } } })).toEqual([])
    })

    test('through a sort', async () => {
      const request = { entity: 'product', sort: { 'orders.$count': 'desc' } }
      expect(ids(await rowsOf(ann, request))).toEqual(['p1', 'p2'])
      expect(ids(await rowsOf(bob, request))).toEqual(['p2', 'p1'])
      expect(ids(await rowsOf(ann, { entity: 'order', sort: { 'product.title': 'asc' } }))).toEqual(['o1', 'o2'])
    })

    test('by search, by id, or by an $or that is always true', async () => {
      expect(await world.ask(ann, { entity: 'customer', search: 'bob', countMode: 'exact' })).toEqual({
        data: [],
        count: 0,
      })
      expect(await rowsOf(ann, { entity: 'order', filters: { customer_id: 'bob' } })).toEqual([])
      expect(ids(await rowsOf(ann, { entity: 'customer', filters: { $or: [{}, { id: 'bob' }] } }))).toEqual(['ann'])
    })
  })

  test.each(['exact', 'capped', 'estimated'])('150 orders give 100 rows and an %s count of 150', async (countMode) => {
    const { data, count, nextCursor } = await world.ask(bob, { entity: 'order', countMode })
    expect([data.length, count, typeof nextCursor]).toEqual([100, 150, 'string'])
  })

  test('a to-one row outside the scope is null', async () => {
    expect(await rowsOf(ann, { entity: 'order', fields: ['product.*'] })).toEqual([
      { product: { id: 'p1', title: 'Kettle' } },
      { product: null },
    ])
  })

  test('without a caller, a scoped entity is closed, and a fixed scope still binds', async () => {
    expect(await refusal(guest, { entity: 'order' })).toMatchObject({ code: 'UNAUTHORIZED' })
    expect(await rowsOf(guest, { entity: 'product', fields: ['id', 'orders.id', 'orders.$count'] })).toEqual([
      { id: 'p1', orders: [], orders_count: 0 },
      { id: 'p2', orders: [], orders_count: 0 },
    ])
  })

  test('an unlisted entity is forbidden, and is stripped where it is only selected', async () => {
    for (const request of [
      { entity: 'supplier' },
      { entity: 'product', filters: { 'supplier.name': 'Mill' } },
      { entity: 'product', sort: { 'supplier.name': 'asc' } },
    ]) {
      expect(await refusal(ann, request)).toMatchObject({ code: 'FORBIDDEN' })
    }
    expect(await world.ask(ann, { entity: 'product', fields: ['id'], relations: ['supplier'] })).toEqual({
      data: [{ id: 'p1' }, { id: 'p2' }],
      warnings: [expect.stringContaining('"supplier"')],
    })
    expect(JSON.stringify(world.logger.lines.at(-1))).toContain('supplier')
  })

  test.each([
    (name: string) => ({ fields: [name] }),
    (name: string) => ({ filters: { [name]: '1' } }),
    (name: string) => ({ sort: { [name]: 'asc' } }),
    (name: string) => ({ fields: [`orders.product.${name}`] }),
  ])('a secret or unlisted field looks like an unknown one (%#)', async (naming) => {
    for (const [who, hidden] of [
      [admin, 'cost'],
      [ann, 'notes'],
    ] as const) {
      const unknown = await refusal(who, { entity: 'product', ...naming('nope') })
      expect(await refusal(who, { entity: 'product', ...naming(hidden) })).toEqual({
        code: 'INVALID_DATA',
        message: unknown.message.replace('nope', hidden),
      })
      expect(unknown.message).not.toContain(hidden)
    }
  })

  test('search skips fields that the rule hides', async () => {
    expect(await rowsOf(ann, { entity: 'product', search: 'recalled' })).toEqual([])
    expect(ids(await rowsOf(admin, { entity: 'product', search: 'recalled' }))).toEqual(['p1'])
  })

  test('server code reads a secret only by name, and not on behalf of its caller', async () => {
    expect((await world.query.graph({ entity: 'product' }))[0]).not.toHaveProperty('cost')
    expect((await world.query.graph({ entity: 'product', fields: ['cost'] }))[0]).toEqual({ cost: '3.10' })
    const run = (input: object) => world.engine.runQuery(ann, 'get-product', { id: 'p1', ...input })
    const ownWords = { entity: 'product', filters: { id: 'p1' }, fields: ['supplier.name'] }
    expect(await world.engine.queryFor(ann).graph(ownWords)).toEqual([{ supplier: { name: 'Mill' } }])
    for (const path of ['supplier.name', 'Suppliers.*', 'supplier']) {
      await expect(run({ fields: ['title', path] })).rejects.toMatchObject({ code: 'FORBIDDEN' })
    }
    await expect(run({ sort: 'supplier.name' })).rejects.toMatchObject({ code: 'FORBIDDEN' })
    expect(await run({ fields: ['orders.total'] })).toEqual([{ orders: [{ total: 5 }] }])
    await expect(run({ fields: ['orders.product.cost'] })).rejects.toThrow('unknown field "cost"')
    await expect(run({ sort: 'cost' })).rejects.toThrow('unknown field "cost"')
    await expect(run({ fields: ['orders.product.'.repeat(4).concat('id')] })).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
    })
  })

  test('a scope through a membership binds a named query, and runs unscoped itself', async () => {
    const run = (id: string | undefined, input = {}) => world.engine.runQuery(caller('office', id), 'revenue', input)
    expect(await run('u1')).toEqual({ sum: '4.00' })
    expect(await run('u2')).toEqual({ sum: '70.00' })
    expect(await run('u1', { everyone: true })).toEqual({ sum: '74.00' })
    await expect(run('u2', { everyone: true })).rejects.toMatchObject({ code: 'FORBIDDEN' })
    await expect(run(undefined, { everyone: true })).rejects.toMatchObject({ code: 'UNAUTHORIZED' })
    await expect(run('u1', { everyone: 1 })).rejects.toThrow('everyone')
    await expect(world.engine.runQuery(ann, 'revenue', {})).rejects.toMatchObject({ code: 'NOT_FOUND' })
  })

  test('a handler gets its caller, the headers, a log and the defaults of listParams, and no app', async () => {
    const input = z.object(listParams())
    const engine = world.engineWith([defineQuery({ name: 'peek', context: 'x', input, handler: (...given) => given })])
    const who = { ...caller('x', 'ann'), headers: { 'x-trace': '1' } }
    expect(await engine.runQuery(who, 'peek', {})).toEqual([
      { limit: 20, offset: 0, order: 'desc' },
      { query: expect.anything(), log: world.logger, auth: who.auth, headers: who.headers },
    ])
  })

  test('an answer names every entity that it depends on', async () => {
    const { entities } = await world.engine.runGraph(caller('office', 'u1'), { entity: 'invoice' })
    expect(entities.toSorted()).toEqual(['invoice', 'tenant', 'user'])
  })

  test("scopeCondition gives the same scope for another engine's statement", async () => {
    const invoice = world.catalog.findEntity('invoice') as never
    const values: unknown[] = ['i1']
    const condition = world.engine.scopeCondition(caller('office', 'u1'), invoice, { alias: '"t"', values })
    const { rows } = await world.database.query({
      text: `select id from invoice t where id <> $1 and ${condition}`,
      values,
    })
    expect(rows).toEqual([{ id: 'i2' }])
    expect(world.engine.scopeCondition(admin, invoice, { alias: 't', values })).toBeUndefined()
    expect(() => world.engine.scopeCondition(caller('office'), invoice, { alias: 't', values })).toThrow('Sign in')
  })

  test.each<[string, unknown]>([
    ['undefined', undefined],
    ['an undefined value', { customer_id: undefined }],
    ['an unknown field', { owner_id: 'ann' }],
    ['a promise', Promise.resolve({})],
    ['true', true],
  ])('a scope that yields %s refuses the request, at the root or deeper', async (_, yielded) => {
    const engine = world.engineWith([defineQueryGraph({ context: 'x', product: true, order: () => yielded as never })])
    for (const request of [{ entity: 'order' }, { entity: 'product', fields: ['orders.$count'] }]) {
      await expect(engine.runGraph(caller('x', 'ann'), request)).rejects.toMatchObject({ code: 'FORBIDDEN' })
    }
  })

  test("a scope's form may differ from caller to caller", async () => {
    const customer = ({ id }: { id: string }) => (id === 'boss' ? {} : { id })
    const engine = world.engineWith([defineQueryGraph({ context: 'x', customer })])
    const seenBy = (id: string) => engine.queryFor(caller('x', id)).graph({ entity: 'customer' }).then(ids)
    expect([await seenBy('boss'), await seenBy('bob'), await seenBy('boss')]).toEqual([
      ['ann', 'bob'],
      ['bob'],
      ['ann', 'bob'],
    ])
  })

  test('a context with no query graph has no graph route', async () => {
    expect(await refusal(caller('other', 'x'), { entity: 'product' })).toMatchObject({ code: 'NOT_FOUND' })
  })

  test(`with no query graph, a caller's fields and sort stay on the entity itself`, async () => {
    const run = (input: object) => world.engine.runQuery(caller('kiosk'), 'get-product', { id: 'p1', ...input })
    expect(await run({ fields: ['title'], sort: 'title' })).toEqual([{ title: 'Kettle' }])
    for (const input of [
      { fields: ['orders.customer.name'] },
      { fields: ['orders.$count'] },
      { sort: 'supplier.name' },
    ]) {
      await expect(run(input)).rejects.toMatchObject({ code: 'FORBIDDEN' })
    }
  })

  test('describes only what the caller can read', () => {
    const text = { type: 'text', nullable: false }
    const fields = [
      { name: 'id', ...text, searchable: false },
      { name: 'title', ...text, searchable: true },
    ]
    expect(world.engine.describeEntities(guest)).toEqual([{ name: 'product', fields, relations: [] }])
    expect(world.engine.describeEntities(ann)[0]?.relations).toEqual([{ name: 'orders', entity: 'order', many: true }])
    expect(JSON.stringify(world.engine.describeEntities(admin))).not.toContain('cost')
  })
})
