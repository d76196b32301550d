import { databaseContract } from '@tessaline/contracts'
import { toAppError } from '@tessaline/core'
import {
  createPostgresDatabase,
  findProgram,
  postgresAvailable,
  startPgBouncer,
  startPostgres,
  waitFor,
} from '@tessaline/dev-servers'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { open, throughProxy } from './_opening.ts'
import { postgresDatabase } from './index.ts'

describe.skipIf(!postgresAvailable)('postgres', () => {
  databaseContract('direct', async () => postgresDatabase({ url: await createPostgresDatabase() }))

  let url
  beforeAll(async () => {
    url = await createPostgresDatabase()
  })

  it('sends BEGIN, savepoints and COMMIT in the round trips of other statements', async () => {
    const proxy = await throughProxy(url)
    const database = open({ url: proxy.url })
    await database.query({ text: 'select 1' })
    let writes = 0
    proxy.inspect = () => {
      writes++
      return 'pass'
    }
    const transaction = database.begin()
    await transaction.savepoint((scope) => scope.query({ text: 'select 1' }))
    await transaction.savepoint((scope) => scope.query({ text: 'select 2' }))
    await transaction.commit([{ text: 'select 3' }, { text: 'select 4' }])
    expect(writes).toBe(3)
  })

  it('bounds the statements prepared on a connection', async () => {
    const database = open({ url, poolSize: 1 })
    for (let n = 0; n < 1000; n++) await database.read({ text: `select ${n}` })
    const { rows } = await database.query({ text: 'select count(*)::integer as n from pg_prepared_statements' })
    expect(rows[0].n).toBeLessThanOrEqual(301)
  })

  it('prepares a statement again after its first run failed, or its column changed type', async () => {
    const database = open({ url, poolSize: 1 })
    const select = { text: 'select n from changing' }
    await expect(database.query(select)).rejects.toMatchObject({ sqlState: '42P01' })
    await database.query({ text: 'create table changing as select 1 as n' })
    expect((await database.query(select)).rows).toEqual([{ n: 1 }])
    await database.query({ text: 'alter table changing alter n type text' })
    expect((await database.read(select)).rows).toEqual([{ n: '1' }])
  })

  it('answers quick reads while one that travelled with them is stuck', async () => {
    const database = open({ url })
    const lock = (key) => database.read({ text: 'select pg_advisory_xact_lock_shared($1)', values: [key] })
    for (let round = 0; round < 20; round++) await lock(1)
    const holder = database.begin()
    await holder.query({ text: 'select pg_advisory_xact_lock(2)' })
    const [before, stuck, behind] = [lock(1), lock(2), lock(1)]
    expect((await Promise.all([before, behind])).map(({ rowCount }) => rowCount)).toEqual([1, 1])
    await holder.rollback()
    await stuck
  })

  it('cancels a statement at its time limit, and only that one', async () => {
    const database = open({ url, poolSize: 1 })
    const error = await database.read({ text: 'select pg_sleep(30)', timeoutMs: 30 }).catch(toAppError)
    expect(error.code).toBe('LIMIT_EXCEEDED')
    expect((await database.query({ text: 'show statement_timeout' })).rows).toEqual([{ statement_timeout: '0' }])
  })

  it('bounds the wait for a full pool, and still has the reserved connection', async () => {
    const database = open({ url, poolSize: 1, poolTimeoutMs: 1000 })
    const holder = database.begin()
    await holder.query({ text: 'select 1' })
    expect((await database.query({ text: 'select 1' }).catch(toAppError)).code).toBe('UNAVAILABLE')
    expect((await database.reserved.query({ text: 'select 1' })).rowCount).toBe(1)
    await holder.rollback()
  })

  it('says when the outcome of a commit is unknown, and goes on with a new connection', async () => {
    const proxy = await throughProxy(url)
    const database = open({ url: proxy.url })
    const transaction = database.begin()
    await transaction.query({ text: 'create table committed ()' })
    proxy.inspect = () => 'cut-after'
    await expect(transaction.commit()).rejects.toMatchObject({ outcomeUnknown: true })
    proxy.inspect = () => 'pass'
    await waitFor(() => database.query({ text: 'select from committed' }))
  })

  it('hears another process, and says that it may have missed some after a lost connection', async () => {
    const proxy = await throughProxy(url)
    const [hearer, speaker] = [open({ url: proxy.url }), open({ url })]
    const heard = []
    await hearer.listen('news', (payload) => heard.push(payload))
    proxy.cutAll()
    await waitFor(() => heard.length === 1)
    speaker.notify('news', 'after')
    await waitFor(() => heard.length === 2)
    expect(heard).toEqual([null, 'after'])
  })

  it('keeps the engine schema off the search path of a role that shares its name', async () => {
    // Roles belong to the whole server, so this test has its own.
    const { url, stop } = await startPostgres()
    onTestFinished(stop)
    await open({ url }).query({ text: 'create role tessaline login superuser; create schema tessaline', script: true })
    const database = open({ url: url.replace('postgres@', 'tessaline@') })
    expect((await database.query({ text: 'select current_schema() as name' })).rows).toEqual([{ name: 'public' }])
  })

  describe.skipIf(!findProgram('pgbouncer'))('behind PgBouncer', () => {
    let bouncer
    beforeAll(async () => {
      bouncer = await startPgBouncer(await createPostgresDatabase())
    })
    afterAll(() => bouncer.stop())

    databaseContract('pooler mode', () => postgresDatabase({ url: bouncer.url, pooler: true }))

    it('says to turn pooler mode on', async () => {
      await expect(open({ url: bouncer.url }).query({ text: 'select 1' })).rejects.toThrow('DATABASE_POOLER=true')
    })
  })
})
