import { type Caller, defineLink, defineModel, field, many, place } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { defineQueryGraph, extendQueryGraph } from '@tessaline/query-engine'
import { sql } from 'kysely'
import { beforeAll, expect, it } from 'vitest'
import * as z from 'zod'
import { command, type TestBody } from '../_shop.ts'
import { useShop } from '../_suite.ts'
import { defineCommand, defineWorkflow } from '../index.ts'
import type { Ungenerated } from '../types/services.ts'

const MODELS = [
  ...place({ module: 'billing' }, [
    defineModel('Invoice', { total: field.integer().default(0) }).primary(),
    defineModel('Project', { budget: field.integer().default(9).secret() }),
    defineModel('Label', {}),
  ]),
  ...place({ module: 'tenancy' }, [defineModel('Tenant', {}), defineModel('Member', { user: field.text() })]),
  ...place({ module: 'web' }, [
    defineModel('Visit', {}).external(),
    extendQueryGraph({ owns: ['Visit'], resolve: async () => [{ id: 'visit' }] }),
  ]),
  ...['member', 'invoice', 'project', 'label'].map((name) => defineLink('tenant', many(name))),
  defineLink('project', many('invoice')),
  defineLink(many('invoice'), many('label')),
]
const mine = (auth: { id: string }) => ({ 'tenant.members.user': auth.id })
const GRAPH = place({ context: 'app' }, [
  defineQueryGraph({ invoice: mine, project: mine, label: mine, tenant: (auth) => ({ 'members.user': auth.id }) }),
])
const ada: Caller = { context: 'app', auth: { id: 'ada', type: 'app' }, headers: {} }

describeDatabases('row scopes, modules and nesting', (open) => {
  const shop = useShop(open, [...MODELS, ...GRAPH])
  const asAda = (body: TestBody) => shop.attempt(body, { caller: ada })

  beforeAll(() =>
    shop.run(async ({ step: { service, link } }) => {
      for (const [id, user] of [
        ['a', 'ada'],
        ['b', 'bob'],
      ]) {
        await service.tenancy.createTenants({ id })
        await service.tenancy.createMembers({ tenant_id: id, user })
        for (const name of ['createProjects', 'createLabels', 'createInvoices'])
          await service.billing[name]({ id, tenant_id: id })
      }
      await link.invoice.labels.add('a', ['b'])
    }),
  )

  it.each<[string, TestBody, string]>([
    ['updating their invoice', ({ step }) => step.service.billing.update('b', { total: 1 }), 'NOT_FOUND'],
    ['taking their invoice', ({ step }) => step.service.billing.update('b', { tenant_id: 'a' }), 'NOT_FOUND'],
    ['upserting their invoice', ({ step }) => step.service.billing.upsert({ id: 'b', total: 1 }), 'NOT_FOUND'],
    ['deleting their invoice', ({ step }) => step.service.billing.delete('b'), 'NOT_FOUND'],
    ['retrieving their invoice', ({ step }) => step.service.billing.retrieve('b'), 'NOT_FOUND'],
    ['linking from their invoice', ({ step }) => step.link.invoice.labels.add('b', ['a']), 'NOT_FOUND'],
    ['linking their invoice to my project', ({ step }) => step.link.project.invoices.add('a', ['b']), 'NOT_FOUND'],
    [
      'attaching mine to their project',
      ({ step }) => step.service.billing.update('a', { project_id: 'b' }),
      'FORBIDDEN',
    ],
    [
      'attaching mine to no project at all',
      ({ step }) => step.service.billing.update('a', { project_id: 'x' }),
      'FORBIDDEN',
    ],
    [
      'creating one in their project',
      ({ step }) => step.service.billing.create({ tenant_id: 'a', project_id: 'b' }),
      'FORBIDDEN',
    ],
    ['creating one for nobody', ({ step }) => step.service.billing.create({}), 'FORBIDDEN'],
    ['giving mine away', ({ step }) => step.service.billing.update('a', { tenant_id: null }), 'FORBIDDEN'],
    ['linking their label', ({ step }) => step.link.invoice.labels.add('a', ['b']), 'FORBIDDEN'],
  ])('refuses %s', async (_title, body, code) => {
    expect((await asAda(body)).error).toMatchObject({ code })
  })

  it('keeps nothing of a forbidden write that the body catches', async () => {
    const { result } = await asAda(async ({ step }) => {
      await step.service.billing.update('a', { total: 3, project_id: 'a' })
      await step.service.billing.create({ id: 'orphan' }).catch(() => {})
      await step.link.invoice.labels.remove('a', ['b'])
      return step.service.billing.list()
    })
    expect(result).toMatchObject([{ id: 'a', total: 3 }])
    expect(await shop.row('invoice', 'orphan')).toBeUndefined()
    expect(await shop.select('select label_id from invoice_labels_link')).toEqual([{ label_id: 'b' }])
  })

  it('closes a scoped entity to a caller with no token', async () => {
    const { error } = await shop.attempt(({ step }) => step.service.billing.update('a', {}), {
      caller: { ...ada, auth: null },
    })
    expect(error.code).toBe('UNAUTHORIZED')
  })

  it('steps out through unscoped and module workflows, but not through nested commands', async () => {
    const count = defineWorkflow({
      name: 'count-all',
      module: 'billing',
      input: z.object({}),
      workflow: async (_input, scope) => [(await scope.step.service.billing.list()).length, 'auth' in scope],
    })
    const inner = command('count-mine', async ({ step, auth }) => [
      (await step.service.billing.list()).length,
      auth?.id,
    ])
    const result = await shop.run(
      async ({ step }) => [
        (await step.unscoped.service.billing.update('b', { total: 0 })).id,
        (await step.query.unscoped.graph({ entity: 'invoice' })).length,
        await step.workflow.billing.countAll({}),
        await step.command.countMine({}),
      ],
      { caller: ada, with: [count, inner] },
    )
    expect(result).toEqual(['b', 2, [2, false], [1, 'ada']])
  })

  const inSql = (run: (db: Ungenerated) => Promise<unknown>) => (step: Ungenerated) => step.sql('own', { run })
  it.each<[string, (step: Ungenerated) => Promise<unknown>]>([
    ['a service', (step) => step.service.tenancy.listTenants()],
    ['an unscoped service', (step) => step.unscoped.service.tenancy.listTenants()],
    ['a workflow', (step) => step.workflow.tenancy.any({})],
    ['a command', (step) => step.command.any({})],
    ['a link', (step) => step.link.invoice.tenant.add('a', ['a'])],
    ['an entity', (step) => step.query.graph({ entity: 'tenant' })],
    ['a relation', (step) => step.query.graph({ entity: 'invoice', fields: ['project.tenant.id'] })],
    [
      'a filter',
      (step) => step.query.graph({ entity: 'invoice', filters: { $or: [{ project: { 'tenant.id': 'a' } }] } }),
    ],
    ['a filter of a list', (step) => step.service.billing.list({ 'tenant.id': 'a' })],
    ['a table', inSql((db) => db.deleteFrom('tenant').execute())],
    ['a joined table', inSql((db) => db.selectFrom(['invoice', 'tenant as t']).select('t.id').execute())],
    [
      'a table in a subquery',
      inSql((db) => db.deleteFrom('invoice').where('id', 'in', db.selectFrom('tenant').select('id')).execute()),
    ],
    ['a table in raw SQL', inSql((db) => sql`SELECT 1 FROM public.Tenant`.execute(db))],
    ['a table within an argument', inSql((db) => sql`select trim((select id from tenant) from 'a')`.execute(db))],
    ['a table after an argument', inSql((db) => sql`select trim(lower(id) from id) from tenant`.execute(db))],
    ['a table put into raw SQL', inSql((db) => sql`select 1 from ${sql.table('tenant')}`.execute(db))],
  ])('keeps a workflow from %s outside its module', async (_title, reach) => {
    const stray = place({ module: 'billing' }, [
      defineWorkflow({ name: 'stray', input: z.object({}), workflow: (_input, { step }) => reach(step) }),
    ])
    const { error } = await shop.attempt(({ step }) => step.workflow.billing.stray({}), { with: stray })
    expect(error.message).toMatch(/module "billing" cannot reach/)
  })

  const aliased = (db: Ungenerated) => db.selectFrom('invoice as tenant').where('id', '=', 'from tenant')
  const columns = sql`(select id as tenant, created_at as member from invoice) i`
  it.each<[string, (db: Ungenerated) => Ungenerated]>([
    ['an alias', (db) => aliased(db).select('tenant.id')],
    ['a locked alias', (db) => aliased(db).selectAll('tenant').forUpdate('tenant')],
    ['a locked alias in raw SQL', () => sql`select 1 from invoice tenant for update of tenant`],
    ['a whole row', (db) => aliased(db).select(({ fn }: Ungenerated) => fn.toJson('tenant').as('row'))],
    ['aggregated rows', (db) => aliased(db).select(({ fn }: Ungenerated) => fn.jsonAgg('tenant').as('rows'))],
    [
      'a common table',
      (db) =>
        db
          .with('tenant', () => aliased(db).select('id'))
          .selectFrom('tenant')
          .selectAll(),
    ],
    ['a common table in raw SQL', () => sql`with tenant as materialized (select 1) select * from tenant`],
    [
      'a common table with columns',
      () => sql`with recursive tenant (n) as (select 1 union select n from tenant) select n from tenant`,
    ],
    ['a string', () => sql`select 'from tenant' from invoice -- join tenant`],
    ['a compared column', () => sql`select 1 from ${columns} where tenant is distinct from tenant`],
    ['an argument', () => sql`select extract(year from member), trim(both 'a' from tenant) from ${columns}`],
    ['an argument after a call', () => sql`select substring(lower(tenant) from tenant) from ${columns}`],
    [
      'the rows of a function',
      () => sql`select 1 from unnest(array[1]) tenant join generate_series(1, 2) member on true`,
    ],
    ['a column of its own pivot', (db) => db.selectFrom('invoice_labels_link').select('label_id as tenant')],
  ])("lets a workflow's SQL use another module's name for %s", async (_title, build) => {
    const runs = inSql(async (db) => Boolean(await db.executeQuery(build(db).compile(db))))
    const own = place({ module: 'billing' }, [
      defineWorkflow({ name: 'own', input: z.object({}), workflow: (_input, { step }) => runs(step) }),
    ])
    expect(await shop.run(({ step }) => step.workflow.billing.own({}), { with: own })).toBe(true)
  })

  it('keeps the fields that a caller chose from secrets and unlisted entities', async () => {
    const passing = (name: string, read: TestBody) => command(name, read, 'app')
    const { call } = shop.unstarted([
      passing('graph', ({ step }, { fields }) => step.query.graph({ entity: 'project', fields })),
      passing('unscoped', ({ step }, { fields }) => step.unscoped.query.graph({ entity: 'project', fields })),
      passing('retrieve', ({ step }, { fields }) => step.service.billing.retrieveProject('a', { fields })),
      passing('own', ({ step }) => step.query.graph({ entity: 'project', fields: ['budget', 'tenant.members.user'] })),
    ])
    const ask = (name: string, fields?: string[]) => call(name, { fields }, { caller: ada }).catch(({ code }) => code)
    for (const name of ['graph', 'unscoped', 'retrieve']) expect(await ask(name, ['budget'])).toBe('INVALID_DATA')
    for (const name of ['graph', 'unscoped']) expect(await ask(name, ['tenant.members.user'])).toBe('FORBIDDEN')
    expect(await ask('retrieve', ['tenant_id'])).toEqual({ tenant_id: 'a' })
    expect(await ask('own')).toContainEqual({ budget: 9, tenant: { members: [{ user: 'ada' }] } })
  })

  it('reads an external entity with no transaction open', async () => {
    const { result, announced } = await shop
      .attempt(async ({ step }) => {
        await step.service.billing.createLabels({ id: 'undone' })
        const visits = await step.query.graph({ entity: 'visit' })
        throw Object.assign(new Error('stop'), { visits })
      })
      .then((ending) => ({ ...ending, result: [ending.error.visits, ending.status] }))
    expect(result).toEqual([[{ id: 'visit' }], 'compensated'])
    expect(announced).toEqual(['label', 'label'])
  })

  it('checks the context, the input, authorize and the output', async () => {
    const guarded = defineCommand({
      name: 'pay-invoice',
      context: 'app',
      input: z.object({ id: z.string() }),
      output: z.object({ paid: z.string() }),
      authorize: async (auth, { id }, { query }) =>
        !!auth && (await query.graph({ entity: 'invoice', filters: { id } })).length > 0,
      workflow: async ({ id }) => ({ paid: id, internal: true }),
    })
    const { call, runtime } = shop.unstarted([
      guarded,
      command('outer', ({ step }, input) => step.command.payInvoice(input), 'app'),
    ])
    expect(await call('payInvoice', { id: 'a' }, { caller: ada })).toEqual({ paid: 'a' })
    expect(await runtime.callables().payInvoice?.({ id: 'b' })).toEqual({ paid: 'b' })
    await expect(call('pay-invoice', { id: 'b' }, { caller: ada })).rejects.toMatchObject({ code: 'FORBIDDEN' })
    await expect(call('outer', { id: 'b' }, { caller: ada })).rejects.toMatchObject({ code: 'FORBIDDEN' })
    await expect(call('pay-invoice', { id: 'a' }, { caller: { ...ada, auth: null } })).rejects.toMatchObject({
      code: 'UNAUTHORIZED',
    })
    await expect(call('pay-invoice', { id: 1 }, { caller: ada })).rejects.toMatchObject({ issues: [{ path: 'id' }] })
    await expect(call('pay-invoice', { id: 'a' }, { caller: { ...ada, context: 'other' } })).rejects.toMatchObject({
      code: 'NOT_FOUND',
    })
  })
})
