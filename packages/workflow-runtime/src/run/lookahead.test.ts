import { AppError, type IDatabasePort, place, toWireJson } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { defineQueryGraph } from '@tessaline/query-engine'
import { expect, it, onTestFinished } from 'vitest'
import { command, openShop, type TestBody } from '../_shop.ts'
import { useShop } from '../_suite.ts'

const declined = new AppError('CONFLICT', 'Declined')
const DANGLING = 'order_line.order_id points at a row that does not exist'

/** Counts the round trips of transactions, their commits aside. */
function counting(database: IDatabasePort, count: () => void): IDatabasePort {
  return {
    ...database,
    begin(options) {
      const transaction = database.begin(options)
      const batch = transaction.batch.bind(transaction)
      transaction.batch = (statements) => {
        count()
        return batch(statements)
      }
      return transaction
    },
  }
}

describeDatabases('creates that are answered ahead', (open) => {
  const shop = useShop(open)
  const stray = command('stray', async ({ step }) => {
    await step.service.sales.createOrderLines({ order_id: 'missing' })
    throw declined
  })

  /** Runs `body` after a first write, in a command that has succeeded often enough. */
  async function seasoned(body: TestBody) {
    let trips = 0
    const ordering = command('ordering', async (scope, isTried) => {
      const order = await scope.step.service.sales.createOrders({})
      return isTried ? body(scope, order) : undefined
    })
    const { call, runtime } = openShop(
      counting(shop.database, () => trips++),
      [ordering, stray],
    )
    onTestFinished(() => runtime.stop())
    for (let run = 0; run < 25; run++) await call('ordering', false)
    trips = 0
    const result = await call('ordering', true).catch((error) => error)
    return { result, trips }
  }

  it('travel with the next statement, and give the rows as they are stored', async () => {
    const { result, trips } = await seasoned(async ({ step }, order) => {
      const product = await step.service.catalog.create({ price: '19.90', views: 5n, released_at: new Date(7) })
      const lines = await step.service.sales.createOrderLines([{ order_id: order.id, product_id: product.id }])
      await step.service.sales.updateOrders({ id: order.id, status: order.status })
      return { order, product, lines }
    })
    const { order, product, lines } = result
    expect(lines).toEqual(await shop.run(({ step }) => step.service.sales.listOrderLines({ order_id: order.id })))
    expect(product).toEqual(await shop.run(({ step }) => step.service.catalog.retrieve(product.id)))
    expect([product.created_at, product.updated_at]).toEqual([order.created_at, order.created_at])
    expect(trips).toBe(2)
  })

  it('are seen by a read, and are given up once the command reads', async () => {
    const { result, trips } = await seasoned(async ({ step }, order) => {
      const lines = await step.service.sales.createOrderLines([{ order_id: order.id }])
      return { lines, stored: await step.service.sales.listOrderLines({ order_id: order.id }) }
    })
    expect(result.stored).toEqual(result.lines)
    // The first attempt sends the order alone, and learns at the list that the command reads.
    expect(trips).toBe(1 + 3)
  })

  it.each([
    ['a decimal that is respelt', { price: '1e3' }, { price: '1000' }],
    ['JSON', { specs: { bb: 1, a: 2 } }, { specs: { a: 2, bb: 1 } }],
    ['a unique value', { sku: 'only' }, { sku: 'only' }],
    ['an id of the caller', { id: 'chosen' }, { id: 'chosen' }],
  ])('do not include a row with %s', async (_title, given, stored) => {
    const { result, trips } = await seasoned(async ({ step }) => {
      const product = await step.service.catalog.create(given)
      await step.service.catalog.createTags({})
      return toWireJson(product)
    })
    expect([result, trips]).toEqual([expect.stringContaining(JSON.stringify(stored).slice(1, -1)), 3])
  })

  it.each<[string, TestBody]>([
    ['returns', async () => {}],
    ['throws', () => Promise.reject(declined)],
    ['writes', ({ step }) => step.service.catalog.createTags({ id: 'never' })],
    ['runs SQL', ({ step }) => step.sql('any', { run: async () => {} })],
    ['acts', ({ step }) => step.action('never', { run: () => expect.unreachable() })],
  ])('throw from their own step, where it can be caught, when the body next %s', async (_title, next) => {
    const { result } = await seasoned(async (scope, order) => {
      try {
        await scope.step.service.sales.createOrderLines({ order_id: 'missing' })
      } catch (error) {
        return { order, message: (error as Error).message }
      }
      return next(scope, order)
    })
    expect(result.message).toBe(DANGLING)
    expect(await shop.row('order', result.order.id)).toBeDefined()
  })

  it('give a nested call its first error', async () => {
    const { result } = await seasoned(({ step }) => step.command.stray({}).catch((error: Error) => error.message))
    expect(result).toBe(DANGLING)
  })

  it.each([
    ['leave no row', false, 'UNAUTHORIZED'],
    ['give an earlier error first', true, 'CONFLICT'],
  ])('%s when the check of their scope throws', async (_title, dangles, code) => {
    const graph = place({ context: 'store' }, [defineQueryGraph({ tag: (auth) => ({ label: auth.id }) })])
    const body: TestBody = async ({ step }, label) => {
      await step.service.sales.createOrders({})
      if (!label) return undefined
      if (dangles) await step.unscoped.service.sales.createOrderLines({ order_id: 'missing' })
      return step.service.catalog.createTags({ label }).catch((error: AppError) => {
        if (dangles) throw error
        return error
      })
    }
    const { call } = shop.unstarted([...graph, command('tagging', body, 'store')])
    const anonymous = { caller: { context: 'store', auth: null, headers: {} } }
    for (let run = 0; run < 25; run++) await call('tagging', '', anonymous)
    expect(await call('tagging', 'theirs', anonymous).catch((error) => error)).toMatchObject({ code })
    expect(await shop.select(`select id from tag where label = 'theirs'`)).toEqual([])
  })

  it('give what a trigger made of the row', async () => {
    await shop.database.query({
      text: `create function shout() returns trigger language plpgsql as $$ begin new.label = upper(new.label); return new; end $$;
             create trigger shout before insert on tag for each row execute function shout()`,
      script: true,
    })
    const { result } = await seasoned(({ step }) => step.service.catalog.createTags({ label: 'quiet' }))
    expect(result.label).toBe('QUIET')
    expect(await shop.select(`select id from tag where label = 'QUIET'`)).toEqual([{ id: result.id }])
  })

  it("are stamped, under load too, with a time that the database's clock showed during their call", async () => {
    const { call } = shop.unstarted([command('noting', ({ step }) => step.service.sales.createNotes({}))], {
      settings: { transactionsPerCommand: 2 },
    })
    const now = async () => (await shop.select(`select date_trunc('milliseconds', tessaline.now()) as now`))[0].now
    const caller = async () => {
      for (let run = 0; run < 15; run++) {
        const [before, note, after] = [await now(), await call('noting'), await now()]
        expect([before <= note.created_at, note.created_at <= after]).toEqual([true, true])
      }
    }
    await Promise.all(Array.from({ length: 8 }, caller))
  })
})
