import { AppError, DatabaseError, type IDatabasePort } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { expect, it } from 'vitest'
import { command, eventsOf, gate, openShop, type TestBody } from '../_shop.ts'
import { useShop } from '../_suite.ts'
import { RunNeedsAttention } from '../index.ts'

const declined = new AppError('CONFLICT', 'Declined')
const caught = (error: Error) => error.message

/** A database that is gone for good after so many commits. */
function lasting(database: IDatabasePort, commits: number, onGone: () => void): IDatabasePort {
  let left = commits
  return {
    ...database,
    begin(options) {
      if (left === 0) throw new DatabaseError(new Error('Gone'))
      const transaction = database.begin(options)
      const commit = transaction.commit.bind(transaction)
      transaction.commit = async (last) => {
        const results = await commit(last)
        if (--left === 0) onGone()
        return results
      }
      return transaction
    },
  }
}

describeDatabases('a nested call that fails and is caught', (open) => {
  const shop = useShop(open)
  const tags = async (prefix: string) =>
    (await shop.select('select id from tag where starts_with(id, $1) order by id', prefix)).map(({ id }) => id)
  const around = (outer: TestBody, inner: TestBody) => shop.attempt(outer, { with: [command('inner', inner)] })

  it('is undone on both sides of a commit, once, before the outer body takes another step', async () => {
    const { id } = await shop.product({ stock: 10 })
    const ledger: string[] = []
    const { result, names } = await around(
      async ({ step }) => {
        await step.service.catalog.retrieve(id)
        const ending = await step.command.inner({}).catch(caught)
        await step.action('next', { run: () => ledger.push('next') })
        await step.sleep('restart', 20)
        const { stock } = await step.service.catalog.update(id, { title: 'Kept' })
        await step.service.catalog.update(id, { stock: 7 })
        return [ending, stock]
      },
      async ({ step }) => {
        await step.service.catalog.update(id, { stock: { $inc: -1 } })
        await step.service.catalog.createTags({ id: 'a-committed' })
        await step.emit('tag.announced', {})
        await step.action('charge', { run: () => ledger.push('charge'), undo: () => ledger.push('refund') })
        await step.sleep('restart', 20)
        await step.sql('no undo', { run: (db) => db.insertInto('tag').values({ id: 'a-pending' }).execute() })
        throw declined
      },
    )
    expect(result).toEqual(['Declined', 10])
    expect(ledger).toEqual(['charge', 'refund', 'next'])
    expect(names).toEqual(['product.updated', 'product.updated'])
    expect(await tags('a-')).toEqual([])
  })

  it('is not undone again when the whole command then fails', async () => {
    const ledger: string[] = []
    const { status } = await around(
      async ({ step }) => {
        await step.action('first', { run() {}, undo: () => ledger.push('first') })
        await step.command.inner({}).catch(caught)
        await step.sleep('restart', 20)
        throw declined
      },
      async ({ step }) => {
        await step.action('second', { run() {}, undo: () => ledger.push('second') })
        throw declined
      },
    )
    expect([status, ledger]).toEqual(['compensated', ['second', 'first']])
  })

  it('is not undone again when the run is cancelled during its undo', async () => {
    const [undoing, cancelled] = [gate<string>(), gate()]
    const ledger: string[] = []
    const outer = command('outer', ({ step }) => step.command.inner({}).catch(caught))
    const inner = command('inner', async ({ step, runId }) => {
      const undo = () => Promise.all([ledger.push('refund'), undoing.open(runId), cancelled.opened])
      await step.action('charge', { run() {}, undo })
      throw declined
    })
    const app = await shop.start([outer, inner])
    const ending = app.call('outer').catch(caught)
    await app.runtime.operations.cancel(await undoing.opened)
    cancelled.open()
    expect([await ending, ledger]).toEqual(['The run was cancelled', ['refund']])
  })

  it.each([
    ['succeeded', 7, 9, ['product.updated', 'tag.created']],
    ['compensated', 12, 10, []],
  ])('ends as %s whichever commit is the last of its process', async (status, commits, stock, names) => {
    for (let last = 1; last <= commits; last++) {
      const { id } = await shop.product({ stock: 10 })
      const ledger = new Map<string, string>()
      const begun = gate<string>()
      const commands = [
        command('outer', async ({ step, runId }) => {
          begun.open(runId)
          const sale = step.service.catalog.update(id, { stock: { $inc: -1 } })
          await Promise.all([step.command.inner({}).catch(caught), sale])
          await step.service.catalog.createTags({ id: `${id}-after` })
          await step.action('last', { run: () => status === 'compensated' && Promise.reject(declined) })
        }),
        command('inner', async ({ step }) => {
          await step.service.catalog.update(id, { stock: { $inc: -3 } })
          await step.action('charge', {
            run: ({ idempotencyKey }) => void ledger.set(idempotencyKey, 'charge'),
            undo: (_charge, { idempotencyKey }) => ledger.set(idempotencyKey, 'refund'),
          })
          await step.service.catalog.createTags({ id: `${id}-inside` })
          await step.action('ship', { run: () => Promise.reject(declined) })
        }),
      ]
      const gone = gate()
      const doomed = openShop(lasting(shop.database, last, gone.open), commands, { settings: { leaseMs: 300 } })
      doomed.call('outer').catch(caught)
      await gone.opened
      await doomed.runtime.stop({ graceMs: 0 })
      const [runId, survivor] = [await begun.opened, await shop.start(commands)]
      await shop.reaches(survivor, runId, status)
      await survivor.runtime.stop()
      expect([...ledger.values()]).toEqual(['charge', 'refund'])
      expect((await eventsOf(shop.database, runId)).map((each) => each.eventName)).toEqual(names)
      expect((await shop.row('product', id)).stock).toBe(stock)
      expect(await tags(id)).toEqual(status === 'succeeded' ? [`${id}-after`] : [])
    }
  })

  it('waits for its action in flight, takes no more steps, and leaves other branches alone', async () => {
    const failed = gate()
    const ledger: string[] = []
    const { result, events } = await around(
      async ({ step }) => {
        const tried = step.command.inner({}).catch((error: Error) => {
          failed.open()
          return error.message
        })
        const [ending] = await Promise.all([tried, step.service.catalog.createTags({ id: 'b-outer' })])
        return ending
      },
      async ({ step }) => {
        const slow = step.action('slow', { run: () => failed.opened, undo: () => ledger.push('undone') })
        await Promise.all([
          slow.then(() => Promise.all([step.emit('tag.late', {}), step.service.catalog.createTags({ id: 'b-late' })])),
          step.waitFor('never'),
          step.action('quick', { run: () => Promise.reject(declined) }),
        ])
      },
    )
    expect([result, ledger, await tags('b-')]).toEqual(['Declined', ['undone'], ['b-outer']])
    expect(events.map((each) => each.metadata.sourceId)).toEqual(['b-outer'])
  })

  it('is undone at any depth, whatever its input is on a replay', async () => {
    const leaf = command('leaf', async ({ step }, { id }) => {
      await step.service.catalog.createTags({ id })
      await step.sleep('restart', 20)
      if (id !== 'c-whole') throw declined
    })
    const middle = command('middle', async ({ step }) => {
      await step.command.leaf({ id: 'c-caught' }).catch(caught)
      await step.command.leaf({ id: 'c-whole' })
      await step.command.leaf({ id: 'c-thrown' })
    })
    const { result, names } = await shop.attempt(({ step }) => step.command.middle(Math.random()).catch(caught), {
      with: [leaf, middle],
    })
    expect([result, names, await tags('c-')]).toEqual(['Declined', [], []])
  })

  it('does not give back a signal that it has taken', async () => {
    const { result } = await around(
      async ({ step, runId }) => {
        await step.action('durable', { run() {} })
        for (const answer of ['no', 'yes']) await step.signal(runId, 'answer', answer)
        await step.sleep('restart', 20)
        const endings = [await step.command.inner({}).catch(caught)]
        await step.sleep('restart', 20)
        return [...endings, await step.command.inner({}).catch(caught)]
      },
      async ({ step }) => {
        if ((await step.waitFor('answer')) === 'no') throw declined
        return 'Accepted'
      },
    )
    expect(result).toEqual(['Declined', 'Accepted'])
  })

  it('parks the run if it cannot be undone, and goes on after a retry', async () => {
    let isClosed = true
    const ending = await around(
      async ({ step }) => {
        await step.command.inner({}).catch(caught)
        await step.service.catalog.createTags({ id: 'd-after' })
      },
      async ({ step }) => {
        await step.service.catalog.createTags({ id: 'd-inside' })
        await step.action('charge', { run() {}, undo: () => isClosed && Promise.reject(new Error('Bank is closed')) })
        throw declined
      },
    )
    expect(ending.error).toBeInstanceOf(RunNeedsAttention)
    expect([ending.detail?.problems, await tags('d-')]).toEqual([[expect.stringContaining('Bank is closed')], []])
    isClosed = false
    await ending.runtime.operations.retry(ending.runId)
    await shop.reaches(ending, ending.runId, 'succeeded')
    expect(await tags('d-')).toEqual(['d-after'])
  })
})
