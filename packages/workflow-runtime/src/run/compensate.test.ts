import { AppError } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { expect, it } from 'vitest'
import * as z from 'zod'
import { gate, type TestBody } from '../_shop.ts'
import { useShop } from '../_suite.ts'
import { defineWorkflow, OutcomeUnknown, RunNeedsAttention } from '../index.ts'
import type { Ungenerated } from '../types/services.ts'

const TABLES = ['product', 'tag', 'category', 'order', 'order_line', 'note', 'product_tags_link']
const declined = new AppError('CONFLICT', 'Declined')

describeDatabases('undo', (open) => {
  const shop = useShop(open)
  const everything = () =>
    Promise.all(
      TABLES.map((table) => shop.select(`select to_jsonb(t) - 'updated_at' as row from "${table}" t order by 1`)),
    )
  /** Commits `first`, lets others do `meanwhile`, and then fails. */
  const undoing = (first: TestBody, meanwhile: TestBody = async () => {}) =>
    shop.attempt(async (scope) => {
      await first(scope, {})
      await scope.step.action('meanwhile', { run: () => shop.run(meanwhile) })
      throw declined
    })

  it('reverses every kind of generated write, and emits nothing', async () => {
    await shop.run(async ({ step: { service, link } }) => {
      await service.catalog.create(
        ['p1', 'p2', 'p3'].map((id) => ({
          id,
          sku: id,
          cost: '1.50',
          specs: { a: [1] },
          sizes: [1n],
          released_at: new Date(),
        })),
      )
      await service.catalog.createTags([{ id: 't1' }, { id: 't2' }, { id: 't3' }])
      await service.catalog.createCategories([
        { id: 'c1', parent_id: 'c3' },
        { id: 'c2', parent_id: 'c1' },
        { id: 'c3', parent_id: 'c2' },
      ])
      await service.sales.createOrders([{ id: 'o1' }, { id: 'o2' }])
      await service.sales.createOrderLines([{ order_id: 'o1', product_id: 'p3' }, { order_id: 'o1' }])
      await service.sales.createNotes([{ id: 'n1', order_id: 'o1' }, { id: 'n2' }])
      await link.product.tags.add('p1', ['t1', 't2'])
      await link.product.tags.add('p3', [{ id: 't1', weight: 9 }])
    })
    const before = await everything()
    const { error, status, events, announced } = await undoing(async ({ step: { service, link } }) => {
      await service.catalog.update([
        { id: 'p1', cost: null, specs: [2], sizes: null, released_at: null, views: { $inc: 5 } },
        { id: 'p2', price: { $inc: '-0.25' } },
      ])
      await service.catalog.upsert([
        { id: 'p2', sku: 'other' },
        { id: 'p4', sku: 'p2x' },
      ])
      await service.catalog.update('p4', { stock: { $inc: 3 }, title: 'New' })
      await link.product.tags.add('p1', [{ id: 't1', weight: 2 }, 't2', 't3'])
      await link.product.tags.remove('p1', ['t2'])
      await link.order.notes.add('o2', ['n2'])
      await service.sales.deleteOrders('o1')
      await service.catalog.delete('p3')
      await service.catalog.deleteCategories('c1')
      await service.catalog.createCategories([{ id: 'c4' }, { id: 'c5', parent_id: 'c4' }])
    })
    expect([error, status, events]).toEqual([declined, 'compensated', []])
    expect(await everything()).toEqual(before)
    expect(announced.filter((name) => name === 'order_line')).toHaveLength(2)
  })

  it('brings back the exact value before an increment, unless others have added to it', async () => {
    const { id } = await shop.product({ price: '1' })
    const patch = { price: { $inc: '19.90' }, rating: { $inc: 0.2 }, weight_kg: { $inc: 5 } }
    const { status } = await undoing(
      async ({ step: { service } }) => {
        await service.catalog.update((await service.catalog.create({ price: '0' })).id, patch)
        await service.catalog.update(id, patch)
      },
      ({ step }) => step.service.catalog.update(id, { price: { $inc: 2 } }),
    )
    expect([status, await shop.row('product', id)]).toMatchObject([
      'compensated',
      { price: '3.00', rating: 0.1, weight_kg: null },
    ])
  })

  it('lets a sale made since stand', async () => {
    const { id } = await shop.product({ stock: 10 })
    const take =
      (amount: number): TestBody =>
      ({ step }) =>
        step.service.catalog.update(id, { stock: { $inc: -amount } })
    expect((await undoing(take(3), take(1))).status).toBe('compensated')
    expect((await shop.row('product', id)).stock).toBe(9)
  })

  it('never overwrites a later write, undoes the rest, and finishes on a retry', async () => {
    const { id } = await shop.product({ title: 'Old', stock: 1 })
    const ending = await undoing(
      async ({ step }) => {
        await step.service.catalog.createTags({ id: 'earlier' })
        await step.service.catalog.update(id, { title: 'Ours', stock: { $inc: 4 }, price: '2.00' })
      },
      ({ step }) => step.service.catalog.update(id, { title: 'Theirs' }),
    )
    expect(ending.error).toBeInstanceOf(RunNeedsAttention)
    expect(ending.detail).toMatchObject({
      status: 'needs_attention',
      problems: [expect.stringMatching(`product "${id}".*"title"`)],
    })
    expect([await shop.row('product', id), await shop.row('tag', 'earlier')]).toMatchObject([
      { title: 'Theirs', stock: 1, price: '0.00' },
      undefined,
    ])
    await shop.run(({ step }) => step.service.catalog.update(id, { title: 'Ours' }))
    expect(await ending.runtime.operations.retry(ending.runId)).toBe(1)
    await shop.reaches(ending, ending.runId, 'compensated')
    expect(await shop.row('product', id)).toMatchObject({ title: 'Old', stock: 1 })
  })

  it.each<[string, TestBody, RegExp]>([
    [
      'cascades into',
      ({ step }, id) => step.service.sales.createOrderLines({ order_id: id }),
      /order_line .* "order_id"/,
    ],
    ['unlinks', ({ step }, id) => step.service.sales.createNotes({ order_id: id }), /note .* "order_id"/],
    ['erases', ({ step }, id) => step.service.sales.updateOrders({ id, status: 'paid' }), /"status" has changed/],
  ])('undoing a create never %s what another command wrote', async (id, other, problem) => {
    const { detail } = await undoing(
      ({ step }) => step.service.sales.createOrders([{ id }, { id: `${id} too` }]),
      (scope) => other(scope, id),
    )
    expect(detail).toMatchObject({ status: 'needs_attention', problems: [expect.stringMatching(problem)] })
    expect([await shop.row('order', id), await shop.row('order', `${id} too`)]).toMatchObject([{ id }, undefined])
  })

  it('names an increment or a delete that can no longer be reversed', async () => {
    const [sold, spare, gone] = await shop.product([{}, {}, { sku: 'taken' }])
    const { detail } = await undoing(
      async ({ step }) => {
        await step.service.catalog.update([sold, spare].map(({ id }) => ({ id, stock: { $inc: 2 } })))
        await step.service.catalog.delete(gone.id)
      },
      ({ step }) => step.service.catalog.upsert([{ id: sold.id, stock: { $inc: -1 } }, { sku: 'taken' }]),
    )
    expect(detail?.problems).toEqual([
      expect.stringMatching(`${gone.id}.*sku`),
      expect.stringMatching(`${sold.id}.*"stock"`),
    ])
    expect((await shop.row('product', spare.id)).stock).toBe(0)
  })

  it.each<[string, (step: Ungenerated, id: string) => Promise<number>]>([
    ['retrieve', async (step, id) => (await step.service.catalog.retrieve(id)).stock],
    ['list', async (step, id) => (await step.service.catalog.list({ sku: id }, { fields: ['stock'] }))[0].stock],
    ['a write', async (step, id) => (await step.service.catalog.update(id, { stock: { $inc: 0 } })).stock],
    [
      'a query',
      async (step, id) =>
        (await step.query.graph({ entity: 'product', fields: ['stock'], filters: { sku: id } }))[0].stock,
    ],
    [
      'a relation',
      async (step, id) =>
        (await step.query.graph({ entity: 'tag', fields: ['products.stock'], filters: { id } }))[0].products[0].stock,
    ],
  ])('refuses to write over a value that has changed since %s gave it', async (id, read) => {
    await shop.run(async ({ step }) => {
      await step.service.catalog.create({ id, sku: id, stock: 10 })
      await step.service.catalog.createTags({ id })
      await step.link.tag.products.add(id, [id])
    })
    const { error } = await shop.attempt(async ({ step }) => {
      const stock = await read(step, id)
      await step.action('meanwhile', {
        run: () => shop.run((other) => other.step.service.catalog.update(id, { stock: 7 })),
      })
      await step.service.catalog.update(id, { price: { $inc: 1 } })
      await step.service.catalog.update(id, { stock: stock - 1 })
    })
    expect(error).toMatchObject({ code: 'CONFLICT', message: expect.stringMatching(/"stock"/) })
    expect((await shop.row('product', id)).stock).toBe(7)
  })

  it('allows that write after a fresh read, or to a field that nobody changed', async () => {
    const { id } = await shop.product({ stock: 10 })
    const result = await shop.run(async ({ step }) => {
      await step.service.catalog.retrieve(id)
      await step.action('meanwhile', {
        run: () => shop.run((other) => other.step.service.catalog.update(id, { stock: 7 })),
      })
      await step.service.catalog.update(id, { title: 'Fine' })
      return step.service.catalog.update(id, { stock: (await step.service.catalog.retrieve(id)).stock - 1 })
    })
    expect(result).toMatchObject({ stock: 6, title: 'Fine' })
  })

  it('undoes a loop newest first, each step with its own data and key, through nesting and SQL', async () => {
    const undone: unknown[] = []
    const keys = new Set<string>()
    const book = defineWorkflow({
      name: 'book',
      module: 'sales',
      input: z.number(),
      workflow: (seat, { step }) =>
        step.action('book', {
          run({ idempotencyKey }) {
            keys.add(idempotencyKey)
            if (seat === 3) throw declined
            return { seat }
          },
          undo: (booking, { idempotencyKey }) => [keys.add(idempotencyKey), undone.push(booking)],
        }),
    })
    const { error, status } = await shop.attempt(
      async ({ step }) => {
        await step.sql('tag', {
          run: (db) => db.insertInto('tag').values({ id: 'sql', label: '' }).returning('id').execute(),
          undo: async (rows, db) =>
            undone.push(rows, (await db.deleteFrom('tag').where('id', '=', 'sql').execute()).length),
        })
        for (const seat of [1, 2, 3]) await step.workflow.sales.book(seat)
      },
      { with: [book] },
    )
    expect([error, status, keys.size]).toEqual([declined, 'compensated', 5])
    expect(undone).toEqual([{ seat: 2 }, { seat: 1 }, [{ id: 'sql' }], 1])
    expect(await shop.row('tag', 'sql')).toBeUndefined()
  })

  it('waits for a late parallel step, and undoes both successes once', async () => {
    const undone: unknown[] = []
    const failed = gate()
    const { status } = await shop.attempt(async ({ step }) => {
      const undo = (name: unknown) => undone.push(name)
      await Promise.all([
        step.action('quick', { run: () => 'quick', undo }),
        step.action('late', { run: () => failed.opened.then(() => 'late'), undo }),
        step.action('bad', { run: () => Promise.reject(declined), undo }),
      ]).finally(() => setTimeout(failed.open, 30))
    })
    expect([status, undone]).toEqual(['compensated', ['late', 'quick']])
  })

  it('shows both errors when an undo keeps failing', async () => {
    let tries = 0
    const { error, detail } = await shop.attempt(async ({ step }) => {
      await step.action('charge', { run: () => 1, undo: () => Promise.reject(new Error(`Refund ${++tries} failed`)) })
      throw declined
    })
    expect(error.message).toMatch(/Declined.*Refund 4 failed/)
    expect(detail).toMatchObject({
      error: { message: 'Declined' },
      steps: [{ name: 'action charge #1', status: 'undo_failed', error: expect.stringMatching(/Refund 4/) }],
    })
  })

  const never = () => new Promise(() => {})
  const down = () => Promise.reject(new Error('Provider down'))
  const cut = () =>
    Promise.reject(
      new TypeError('fetch failed', { cause: Object.assign(new Error('closed'), { code: 'UND_ERR_SOCKET' }) }),
    )
  it.each<[string, (() => unknown)[], number, string, number, number]>([
    ['fails plainly', [down], 0, 'compensated', 1, 0],
    ['fails, and is retried as asked', [down, down, () => 'ok'], 2, 'compensated', 3, 1],
    ['times out, then answers', [never, () => 'ok'], 0, 'compensated', 2, 1],
    ['is cut off, then answers', [cut, () => 'ok'], 0, 'compensated', 2, 1],
    ['times out, then is declined', [never, () => Promise.reject(declined)], 0, 'compensated', 2, 0],
    ['times out, then only fails', [never, down], 0, 'needs_attention', 4, 0],
    ['always times out', [never], 0, 'needs_attention', 4, 0],
    ['says that it does not know', [() => Promise.reject(new OutcomeUnknown('502'))], 0, 'needs_attention', 4, 0],
  ])('settles a charge that %s', async (_title, script, retries, expected, calls, refunds) => {
    const keys: string[] = []
    let refunded = 0
    const { status } = await shop.attempt(async ({ step }) => {
      await step.action('charge', {
        run: ({ idempotencyKey }) => (script[keys.push(idempotencyKey) - 1] ?? script.at(-1))?.(),
        undo: () => refunded++,
        timeoutMs: 20,
        retries,
      })
      throw declined
    })
    expect([status, keys.length, new Set(keys).size, refunded]).toEqual([expected, calls, 1, refunds])
  })

  it('goes on from an action in doubt when an operator retries it', async () => {
    const signals: AbortSignal[] = []
    let isUp = false
    const ending = await shop.attempt(({ step }) =>
      step.action('charge', { run: ({ signal }) => (signals.push(signal) && isUp ? 'paid' : never()), timeoutMs: 20 }),
    )
    expect([ending.detail?.steps[0]?.status, signals[0]?.aborted]).toEqual(['in_doubt', true])
    isUp = true
    await ending.runtime.operations.retry([ending.runId])
    await shop.reaches(ending, ending.runId, 'succeeded')
  })
})
