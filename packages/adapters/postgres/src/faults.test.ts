import { toAppError, transactionsOver } from '@tessaline/core'
import {
  createPostgresDatabase,
  findProgram,
  postgresAvailable,
  startPgBouncer,
  startProxy,
  waitFor,
} from '@tessaline/dev-servers'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { open, throughProxy } from './_opening.ts'
import { candidateConfigs } from './connection-config.ts'
import { createConnections } from './connections.ts'
import { postgresDatabase } from './index.ts'

const ONE = { text: 'select 1 as n' }
const NEVER_MS = 600_000

describe.skipIf(!postgresAvailable)('postgres under faults', () => {
  let url
  beforeAll(async () => {
    url = await createPostgresDatabase()
  })

  /** Transactions on one connection, on which the server refuses the first statement that starts with `text`. */
  function refusingOnce(text) {
    const connections = createConnections(candidateConfigs(url, 5000).at(-1), 1, false, () => {})
    onTestFinished(() => connections.close())
    let refusals = 0
    const swap = (statement) =>
      statement.text.startsWith(text) && refusals++ === 0 ? { text: 'select 1/0' } : statement
    return transactionsOver(async () => {
      const session = await connections.acquire()
      return { send: (statements) => session.send(statements.map(swap)), release: () => session.release() }
    })
  }

  it("does not commit without an earlier savepoint's work, when its release failed", async () => {
    const work = refusingOnce('release').transaction(async (scope) => {
      await scope.savepoint((inner) => inner.query({ text: 'create table earlier ()' }))
      await scope.savepoint((inner) => inner.query(ONE)).catch(() => {})
    })
    await expect(work).rejects.toMatchObject({ sqlState: '22012' })
  })

  it('hands no connection on whose rollback failed', async () => {
    const { begin } = refusingOnce('rollback')
    const first = begin()
    await first.query(ONE)
    await first.rollback()
    expect((await begin().commit([ONE]))[0].rows).toEqual([{ n: 1 }])
  })

  it("keeps one read's unsendable value from those that travel with it", async () => {
    const database = open({ url })
    const read = (value) => database.read({ text: 'select $1::jsonb as value', values: [value] })
    const circular = {}
    circular.self = circular
    for (let round = 0; round < 20; round++) {
      await read({})
      const [good, bad] = await Promise.allSettled([read({ round }), read(circular)])
      expect([good.value?.rows, bad.status]).toEqual([[{ value: { round } }], 'rejected'])
    }
  })

  it('follows a migration that changes the types of columns and parameters, on every connection', async () => {
    const database = open({ url, poolSize: 3 })
    await database.query({ text: 'create table retyped as select 1 as n' })
    const select = { text: 'select n, pg_sleep(0.02) from retyped' }
    const onEach = () => Promise.all([1, 2, 3, 4, 5, 6].map(async () => (await database.query(select)).rows[0].n))
    await onEach()
    const single = open({ url, poolSize: 1 })
    const filter = { text: 'select from retyped where n = $1', values: [1] }
    await single.begin().commit([select, filter])
    await database.query({ text: 'alter table retyped alter n type text' })

    expect(await onEach()).toEqual(Array(6).fill('1'))
    await expect(single.begin().commit([select])).rejects.toMatchObject({ isConflict: true })
    await expect(single.query(filter)).rejects.toMatchObject({ sqlState: '42883' })
    expect((await single.begin().commit([select, filter])).map(({ rowCount }) => rowCount)).toEqual([1, 1])
  })

  it.skipIf(!findProgram('pgbouncer'))('calls a commit unknown when a pooler loses its server', async () => {
    const proxy = await throughProxy(url)
    const bouncer = await startPgBouncer(proxy.url)
    onTestFinished(() => bouncer.stop())
    const transaction = open({ url: bouncer.url, pooler: true }).begin()
    await transaction.query({ text: 'create table pooled ()' })
    proxy.inspect = () => 'cut-after'
    await expect(transaction.commit()).rejects.toMatchObject({ sqlState: '08P01', outcomeUnknown: true })
    await waitFor(() => open({ url }).query({ text: 'select from pooled' }))
  })

  it('sends a notification again when its connection was lost', async () => {
    const proxy = await throughProxy(url)
    const [hearer, speaker] = [open({ url }), open({ url: proxy.url })]
    const heard = []
    await hearer.listen('news', (payload) => heard.push(payload))
    await speaker.listen('other', () => {})
    let writes = 0
    proxy.inspect = () => (writes++ === 0 ? 'cut-before' : 'pass')
    speaker.notify('news', 'once')
    await waitFor(() => heard.length > 0)
    expect(heard).toEqual(['once'])
  })

  it('serves those who wait when it closes, and takes no more', async () => {
    const database = open({ url, poolSize: 1 })
    const holder = database.begin()
    await holder.query(ONE)
    const waiting = database.query(ONE)
    const closed = database.close()
    await holder.commit()
    expect((await waiting).rows).toEqual([{ n: 1 }])
    await closed
    expect((await database.query(ONE).catch(toAppError)).code).toBe('UNAVAILABLE')
    await expect(database.listen('late', () => {})).rejects.toThrow('closed')
  })

  const impatient = (through = url) => postgresDatabase({ url: through, poolTimeoutMs: 1000 })

  it.concurrent('closes though a transaction is never ended', async ({ expect }) => {
    const database = impatient()
    const forgotten = database.begin()
    await forgotten.query(ONE)
    await database.close()
    await expect(forgotten.commit()).rejects.toMatchObject({ isDisconnect: true })
  })

  it.concurrent('lets a long statement run', async ({ expect }) => {
    const database = impatient()
    expect((await database.query({ text: 'select pg_sleep(3)' })).rowCount).toBe(1)
    await database.close()
  })

  it.skipIf(!findProgram('pgbouncer')).concurrent(
    'lets it run behind a proxy that hides process ids',
    async ({ expect }) => {
      const bouncer = await startPgBouncer(url)
      const database = postgresDatabase({ url: bouncer.url, poolTimeoutMs: 1000, pooler: false })
      const slept = await database.query({ text: 'select pg_sleep(3)' }).catch((error) => error)
      await database.close()
      await bouncer.stop()
      expect(slept).toMatchObject({ rowCount: 1 })
    },
  )

  it.concurrent('gives up on a server that has gone silent, and closes', async ({ expect }) => {
    const proxy = await startProxy(url)
    const database = impatient(proxy.url)
    const transaction = database.begin()
    await Promise.all([transaction.query(ONE), database.reserved.query(ONE), database.listen('news', () => {})])
    proxy.delayMs = NEVER_MS
    database.notify('news', 'unheard')
    const [commit, renewal] = await Promise.allSettled([transaction.commit(), database.reserved.query(ONE)])
    expect(commit.reason).toMatchObject({ outcomeUnknown: true, message: 'PostgreSQL has stopped answering' })
    expect(toAppError(renewal.reason).code).toBe('UNAVAILABLE')
    await database.close()
    await proxy.stop()
  })

  it.concurrent('replaces a silent connection to a server that is well', async ({ expect }) => {
    const proxy = await startProxy(url)
    const database = impatient(proxy.url)
    await database.reserved.query(ONE)
    let writes = 0
    proxy.inspect = () => {
      proxy.delayMs = writes++ === 0 ? NEVER_MS : 0
      return 'pass'
    }
    await expect(database.reserved.query(ONE)).rejects.toThrow('stopped answering')
    expect((await database.reserved.query(ONE)).rows).toEqual([{ n: 1 }])
    await database.close()
    await proxy.stop()
  })
})
