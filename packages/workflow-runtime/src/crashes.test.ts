import { fileURLToPath } from 'node:url'
import { postgresDatabase } from '@tessaline/adapter-postgres'
import type { IDatabasePort } from '@tessaline/core'
import { createPostgresDatabase, postgresAvailable, startProxy, startScript, waitFor } from '@tessaline/dev-servers'
import { afterAll, describe, expect, it, onTestFinished } from 'vitest'
import { checkout, PROVIDER_TABLE } from './_checkout.ts'
import type { Order } from './_doomed-process.ts'
import { command, gate, openShop } from './_shop.ts'
import { useShop } from './_suite.ts'

const LEASE_MS = 1000
const SCRIPT = fileURLToPath(new URL('./_doomed-process.ts', import.meta.url))
const DONE = { stock: 9, orders: ['paid'], paid: 10, placed: 1 }
const UNDONE = { stock: 10, orders: [], paid: 0, placed: 0 }

describe.skipIf(!postgresAvailable)('crashes', () => {
  let url: string
  let database: IDatabasePort
  const shop = useShop(async () => {
    url = await createPostgresDatabase()
    database = postgresDatabase({ url })
    await database.query({ text: PROVIDER_TABLE })
    return database
  })
  afterAll(() => database.close())

  const survivor = () => shop.start([checkout(database)], { settings: { leaseMs: LEASE_MS } })
  const allEnded = () =>
    waitFor(async () => (await shop.select('select from tessaline.run')).length === 0, { timeoutMs: 40_000 })

  async function doomed(orders: Order[]) {
    await shop.product(orders.map(({ buyer }) => ({ id: buyer, stock: 10 })))
    const script = startScript(SCRIPT, { args: [url, String(LEASE_MS), JSON.stringify(orders)] })
    onTestFinished(() => void script.kill('SIGKILL'))
    await waitFor(() => orders.every(({ buyer }) => script.output().includes(` ${buyer}.`)), { timeoutMs: 40_000 })
    return script
  }

  async function booksOf(buyer: string) {
    const [books] = await shop.select(
      `select (select stock from product where id = $1), array(select status from "order" where buyer = $1) as orders,
         (select coalesce(sum(amount), 0)::int from payment where buyer = $1) as paid,
         (select count(*)::int from tessaline.event_batch where 'order.placed' = any(names) and strpos(messages, $2) > 0) as placed`,
      buyer,
      `"sourceId":"${buyer}"`,
    )
    return books
  }

  it('finishes or undoes a checkout after a crash at each of its statements', async () => {
    const lengths = [
      ['well', 14],
      ['declined', 32],
      ['badly', 38],
    ] as const
    const orders = lengths.flatMap(([ends, length]) =>
      Array.from({ length }, (_, index) => ({ buyer: `${ends}-${index + 1}`, ends, statements: index + 1 })),
    )
    const script = await doomed(orders)
    for (const [ends, length] of lengths) expect(script.output()).toContain(`ended ${ends}-${length}.`)
    script.kill('SIGKILL')
    await survivor()
    await allEnded()
    const books = await Promise.all(orders.map(({ buyer }) => booksOf(buyer)))
    // The first commit is the fourth statement.
    expect(books).toEqual(orders.map(({ ends, statements }) => (ends === 'well' && statements >= 4 ? DONE : UNDONE)))
    const strayEvents = await shop.select(
      `select from tessaline.event_batch where run_id not in (select id::text from tessaline.audit where status = 'succeeded')`,
    )
    expect(strayEvents).toEqual([])
  })

  it('leaves live runs alone, and takes over mid-action, mid-sleep and mid-undo', async () => {
    const script = await doomed([
      { buyer: 'acting', hangsAt: 'charged' },
      { buyer: 'undoing', ends: 'badly', hangsAt: 'refund' },
      { buyer: 'sleeping', sleepMs: 3 * LEASE_MS },
    ])
    const fences = () =>
      shop.select('select fence from tessaline.run where fence is not null and due_at < $1 order by id', begun)
    const begun = new Date()
    const before = await fences()
    await survivor()
    await waitFor(
      async () =>
        (await shop.select(`select from tessaline.run where lease_until > $1::timestamptz + interval '2.2 s'`, begun))
          .length >= 2,
    )
    expect([before.length, await fences()]).toEqual([2, before])
    script.kill('SIGKILL')
    await allEnded()
    expect(await Promise.all(['acting', 'undoing', 'sleeping'].map(booksOf))).toEqual([DONE, UNDONE, DONE])
  })

  it('fences out a process that froze past its lease, and still gives its caller the result', async () => {
    const script = await doomed([{ buyer: 'frozen', hangsAt: 'charged' }])
    script.kill('SIGSTOP')
    const [entered, finish] = [gate(), gate()]
    const holdUp = () => Promise.all([entered.open(), finish.opened])
    await shop.start([checkout(database, holdUp)], { settings: { leaseMs: LEASE_MS } })
    await entered.opened
    script.kill('SIGUSR2')
    script.kill('SIGCONT')
    await waitFor(
      async () =>
        (
          await shop.select(
            `select from pg_stat_activity where query like '%union all%tessaline.audit%' and pid <> pg_backend_pid() and datname = current_database() and query_start > now() - interval '100 ms'`,
          )
        ).length > 0,
    )
    expect(await booksOf('frozen')).toMatchObject({ orders: ['new'], placed: 0 })
    finish.open()
    await script.waitForOutput(/ended frozen\. "[\da-f-]{36}"/)
    expect(await booksOf('frozen')).toEqual(DONE)
  })

  it.each(['cut-before', 'cut-after'] as const)(
    'neither doubles nor undoes a command when any one write is %s',
    async (verdict) => {
      const proxy = await startProxy(url)
      const flaky = postgresDatabase({ url: proxy.url, pooler: true })
      const plain = command('plain', ({ step }, { buyer }) =>
        step.service.catalog.update(buyer, { stock: { $inc: -1 } }),
      )
      const app = openShop(flaky, [checkout(database), plain])
      onTestFinished(async () => {
        await app.runtime.stop({ graceMs: 0 })
        await flaky.close()
        await proxy.stop()
      })
      const endings = []
      for (const [name, writes] of [
        ['plain', 2],
        ['checkout', 5],
      ] as const) {
        for (let cutAt = 1; cutAt <= writes; cutAt++) {
          const buyer = `${verdict}-${name}-${cutAt}`
          await shop.product({ id: buyer, stock: 10 })
          let seen = 0
          proxy.inspect = (bytes) =>
            /"product"|"order"|commit/.test(bytes.toString()) && ++seen === cutAt ? verdict : 'pass'
          const ending = await app.call(name, { buyer }).then(
            () => 'ok',
            (error) => error.code,
          )
          const expected = ending !== 'ok' ? UNDONE : name === 'plain' ? { ...UNDONE, stock: 9 } : DONE
          expect(await booksOf(buyer), buyer).toEqual(expected)
          endings.push(ending === 'ok' ? ending : ending.toLowerCase())
        }
      }
      const firstCommit = verdict === 'cut-after' ? 'ok' : 'unavailable'
      expect(endings).toEqual(['unavailable', firstCommit, 'unavailable', 'unavailable', firstCommit, 'ok', 'ok'])
    },
  )
})
