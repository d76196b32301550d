import { describePostgres } from '@tessaline/dev-databases'
import { expect, it } from 'vitest'
import { command, gate, type TestBody } from '../_shop.ts'
import { useShop } from '../_suite.ts'

const times = <Result>(count: number, call: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => call(index)))

describePostgres('contention', (open) => {
  const shop = useShop(open)

  it.each<[string, TestBody]>([
    [
      'retrieve',
      async ({ step }, id) =>
        step.service.catalog.update(id, { stock: (await step.service.catalog.retrieve(id)).stock + 1 }),
    ],
    [
      'SQL that swallows its errors',
      ({ step }, id) =>
        step
          .sql('add', {
            async run(db) {
              const { stock } = await db
                .selectFrom('product')
                .select('stock')
                .where('id', '=', id)
                .executeTakeFirstOrThrow()
              await db
                .updateTable('product')
                .set({ stock: stock + 1 })
                .where('id', '=', id)
                .execute()
                .catch(() => {})
            },
          })
          .catch(() => {}),
    ],
    [
      'a durable run',
      async ({ step }, id) => {
        await step.action('first', { run() {} })
        await step.service.catalog.update(id, { stock: (await step.service.catalog.retrieve(id)).stock + 1 })
      },
    ],
  ])('loses no update, and fails no caller, with 100 read-then-write commands through %s', async (_title, body) => {
    const { id } = await shop.product()
    const apps = [shop.unstarted([command('add', body)]), shop.unstarted([command('add', body)])]
    await times(100, async (index) => apps[index % 2]?.call('add', id))
    expect((await shop.row('product', id)).stock).toBe(100)
  })

  it('keeps a limit that is checked by counting, also in a command that did not read before', async () => {
    const { call } = shop.unstarted([
      command('join', async ({ step }, { isLimited }) => {
        await step.service.sales.createNotes({})
        if (isLimited && (await step.service.catalog.listTags({ label: 'seat' })).length < 3)
          await step.service.catalog.createTags({ label: 'seat' })
      }),
    ])
    await call('join', {})
    await times(30, () => call('join', { isLimited: true }))
    expect(
      await shop.select(
        `select (select count(*)::int from tag where label = 'seat') as seats, (select count(*)::int from note) as notes`,
      ),
    ).toEqual([{ seats: 3, notes: 31 }])
  })

  it('lets 50 callers upsert one new row, and add one new link, at once', async () => {
    const { call } = shop.unstarted([
      command('upsert', ({ step }) => step.service.catalog.upsert({ id: 'shared', stock: { $inc: 1 } })),
      command('link', ({ step }) => step.link.product.tags.add('shared', ['shared'])),
    ])
    await times(50, () => call('upsert'))
    await shop.run(({ step }) => step.service.catalog.createTags({ id: 'shared' }))
    await times(50, () => call('link'))
    expect([(await shop.row('product', 'shared')).stock, await shop.select('select from product_tags_link')]).toEqual([
      50,
      [{}],
    ])
  })

  it('retries opposite lock orders', async () => {
    const [a, b] = await shop.product([{}, {}])
    const inOrder =
      (...ids: string[]): TestBody =>
      async ({ step }) => {
        for (const id of ids) await step.service.catalog.update(id, { stock: { $inc: 1 } })
      }
    const { call } = shop.unstarted([command('ab', inOrder(a.id, b.id)), command('ba', inOrder(b.id, a.id))])
    await Promise.all([call('ab'), call('ba')])
    await times(60, (index) => call(index % 2 ? 'ab' : 'ba'))
    expect([(await shop.row('product', a.id)).stock, (await shop.row('product', b.id)).stock]).toEqual([62, 62])
  })

  it('does not repeat an action when the transaction after it conflicts', async () => {
    const { id } = await shop.product()
    const [hasRead, hasWritten] = [gate(), gate()]
    let charges = 0
    const running = shop.run(async ({ step }) => {
      await step.action('charge', { run: () => ++charges })
      const { stock } = await step.service.catalog.retrieve(id)
      await step.value('pause', () => Promise.all([hasRead.open(), hasWritten.opened]))
      return step.service.catalog.update(id, { stock: stock + 1 })
    })
    await hasRead.opened
    await shop.run(({ step }) => step.service.catalog.update(id, { stock: 5 }))
    hasWritten.open()
    expect([(await running).stock, charges]).toEqual([6, 1])
  })

  it('commits a transaction that outlasts renewals of its lease', async () => {
    const { status } = await shop.attempt(
      async ({ step }) => {
        await step.action('first', { run() {} })
        await step.sql('slow', {
          run: (db) => db.selectNoFrom((eb) => eb.fn('pg_sleep', [eb.val(0.6)]).as('slept')).execute(),
        })
      },
      { settings: { leaseMs: 1000 } },
    )
    expect(status).toBe('succeeded')
  })

  it('does not let one run fail those that it shares a commit with', async () => {
    const { call } = shop.unstarted([
      command('loud', async ({ step }, size) => {
        await step.action('first', { run() {} })
        await step.emit('shouted', 'a'.repeat(size))
      }),
    ])
    const endings = await times(20, (index) =>
      call('loud', index === 7 ? 2 ** 21 : 1).then(
        () => 'ok',
        (error) => error.code,
      ),
    )
    expect(endings).toEqual(Array.from({ length: 20 }, (_, index) => (index === 7 ? 'LIMIT_EXCEEDED' : 'ok')))
  })
})
