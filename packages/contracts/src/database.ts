import { type AppError, type IDatabasePort, migrateEngines, type SqlRunner, toAppError } from '@tessaline/core'
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest'

const insert = (id: number) => ({ text: 'insert into item (id) values ($1)', values: [id] })

async function ids(runner: SqlRunner): Promise<number[]> {
  return (await runner.query<[number]>({ text: 'select id from item order by id', rowMode: 'array' })).rows.flat()
}

/** What every `IDatabasePort` must do. `create` gives an empty database, and is called once. */
export function databaseContract(name: string, create: () => IDatabasePort | Promise<IDatabasePort>): void {
  describe(`IDatabasePort: ${name}`, () => {
    let database: IDatabasePort
    beforeAll(async () => {
      database = await create()
      await database.query({ text: 'create table item (id integer primary key); select 1', script: true })
    })
    beforeEach(async () => void (await database.query({ text: 'delete from item' })))
    afterAll(() => database.close())

    it.each([
      ['text', `it's "text" \\ $1 🙂`],
      ['boolean', false],
      ['integer', -2147483648],
      ['float8', 0.1 + 0.2],
      ['int8', '9007199254740993'],
      ['numeric', '1234567890123456789012.50'],
      ['date', '2027-03-14'],
      ['timestamptz', new Date('2027-03-14T07:30:00.123Z')],
      ['timestamptz', new Date('0044-03-15T00:00:00.500Z')],
      ['timestamptz', new Date(8.64e15)],
      ['jsonb', { list: [1, null, 'a'] }],
      ['bytea', Buffer.from([0, 255, 92])],
      ['text[]', ['a,b', '"', '\\', 'NULL', '', null]],
      ['integer[]', []],
      ['jsonb[]', [{ a: '"' }]],
      ['text', null],
    ])('gives back a value of type %s unchanged', async (type, value) => {
      const { rows } = await database.query({ text: `select $1::${type} as value`, values: [value] })
      expect(rows).toEqual([{ value }])
    })

    it('refuses values that cannot be sent, and stays usable', async () => {
      const refusal = (text: string, values: unknown[]) => database.query({ text, values }).catch(toAppError)
      expect(await refusal('select $1::text', ['a\0b'])).toMatchObject({ code: 'INVALID_DATA' })
      expect(await refusal('select $1::timestamptz', [new Date(Number.NaN)])).toMatchObject({ code: 'INVALID_DATA' })
      expect(await refusal('select $65536::integer', Array(65_536).fill(1))).toMatchObject({ code: 'LIMIT_EXCEEDED' })
      expect(await ids(database)).toEqual([])
    })

    it('counts changed rows', async () => {
      expect((await database.query({ text: 'insert into item values (1), (2)' })).rowCount).toBe(2)
    })

    it('names a violated constraint, and shows no value to callers', async () => {
      await database.query(insert(77))
      const error = await database.query(insert(77)).catch((thrown) => thrown)
      expect(error).toMatchObject({ name: 'DatabaseError', sqlState: '23505', constraint: 'item_pkey', table: 'item' })
      expect(toAppError(error) as AppError).toMatchObject({ code: 'CONFLICT', message: 'Another item has the same id' })
    })

    it('answers concurrent reads each with its own result, though one fails', async () => {
      const divide = (by: number) => database.read({ text: 'select 600 / $1::integer as n', values: [by] })
      for (let round = 0; round < 3; round++) {
        const results = await Promise.all(
          [1, 2, 0, 3].map((by) =>
            divide(by).then(
              ({ rows }) => rows[0]?.n,
              (error) => error.sqlState,
            ),
          ),
        )
        expect(results).toEqual([600, 300, '22012', 200])
      }
    })

    it('commits the last statements with the rest, and gives their results', async () => {
      const transaction = database.begin({ isolation: 'serializable' })
      await transaction.query(insert(1))
      const results = await transaction.commit([insert(2), { text: 'show transaction_isolation' }])
      expect(results.map(({ rows }) => rows)).toEqual([[], [{ transaction_isolation: 'serializable' }]])
      expect(await ids(database)).toEqual([1, 2])
      await expect(transaction.query(insert(3))).rejects.toThrow('has ended')
    })

    it('keeps nothing when a last statement fails', async () => {
      await expect(database.begin().commit([insert(1), insert(1)])).rejects.toMatchObject({ outcomeUnknown: false })
      expect(await ids(database)).toEqual([])
    })

    it('refuses to commit after a failure that was swallowed', async () => {
      const work = database.transaction(async (scope) => {
        await scope.query(insert(1))
        await scope.query(insert(1)).catch(() => {})
      })
      await expect(work).rejects.toMatchObject({ sqlState: '23505' })
      expect(await ids(database)).toEqual([])
    })

    it("does not erase another caller's write when it rolls back", async () => {
      const transaction = database.begin()
      await transaction.query(insert(1))
      const other = database.query(insert(2))
      await transaction.rollback()
      await other
      expect(await ids(database)).toEqual([2])
    })

    it('undoes only the savepoint that failed, at any depth and side by side', async () => {
      await database.transaction(async (scope) => {
        await Promise.allSettled([
          scope.savepoint((inner) => inner.batch([insert(9), insert(9)])),
          scope.savepoint(async (inner) => {
            await inner.query(insert(1))
            await inner.savepoint((deep) => deep.batch([insert(2), insert(1)])).catch(() => {})
            await inner.savepoint(() => Promise.reject(new Error('before any statement'))).catch(() => {})
            await inner.query(insert(3))
          }),
          scope.savepoint(async (inner) => {
            await inner.savepoint((deep) => deep.query(insert(4)))
            throw new Error('after a statement')
          }),
          scope.query(insert(5)),
        ])
      })
      expect(await ids(database)).toEqual([1, 3, 5])
    })

    it('hears notifications until it stops listening', async () => {
      const [first, second] = [vi.fn(), vi.fn()]
      const stop = await database.listen('Some channel', first)
      await database.listen('Some channel', second)
      database.notify('Some channel', 'one')
      await vi.waitFor(() => expect(first).toHaveBeenCalledWith('one'))
      stop()
      database.notify('Some channel', 'two')
      await vi.waitFor(() => expect(second).toHaveBeenCalledWith('two'))
      expect(first).not.toHaveBeenCalledWith('two')
    })

    it('applies each engine migration once, and refuses a newer database', async () => {
      const steps = [1, 2].map((version) => ({ version, name: 'table', sql: `create table tessaline.t${version} ()` }))
      const applied = await Promise.all([1, 2, 3].map(() => migrateEngines(database, [{ engine: 'demo', steps }])))
      expect(applied.flat().filter(({ engine }) => engine === 'demo')).toHaveLength(2)
      await expect(migrateEngines(database, [{ engine: 'demo', steps: steps.slice(0, 1) }])).rejects.toThrow('newer')
    })
  })
}
