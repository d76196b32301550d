import { defineLink, defineModel, field, many, SYSTEM_CALLER, toWireJson } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { caller, createWorld, type Rows, type World } from './_support.ts'
import { defineQueryGraph } from './index.ts'

const range = (length: number): number[] => Array.from({ length }, (_, at) => at)
const longName = (at: number): string => `a_very_long_entity_name_here_${'abcdefg'[at]}`
const wideRow = Object.fromEntries(range(170).map((at) => [`f${at}`, at]))

const definitions = [
  defineModel('Sample', {
    text: field.text(),
    integer: field.integer(),
    number: field.number(),
    bigint: field.bigint(),
    decimal: field.decimal(),
    boolean: field.boolean(),
    dateTime: field.dateTime(),
    date: field.date(),
    json: field.json(),
    enum: field.enum(['on', 'off']),
    times: field.array(field.dateTime()),
    bigints: field.array(field.bigint()),
    missing: field.dateTime().nullable(),
  }),
  defineLink('sample', many('sample'), { as: ['children', 'parent'] }),
  defineModel('Wide', Object.fromEntries(range(170).map((at) => [`f${at}`, field.integer()]))),
  defineModel('Memo', { title: field.text(), note: field.text().nullable() }),
  defineLink('memo', many('memo'), { as: ['children', 'parent'] }),
  defineModel('User', {}),
  defineModel('Order', {}),
  defineModel('Line', {}),
  defineModel('Tag', { blurb: field.text().default('').searchable() }),
  defineLink('user', many('wide')),
  defineLink('wide', many('order')),
  defineLink('order', many('line'), { onDelete: 'cascade' }),
  defineLink(many('user'), many('tag')),
  ...range(7).map((at) => defineModel(longName(at), {})),
  ...range(6).map((at) => defineLink(longName(at), many(longName(at + 1)))),
  defineQueryGraph('*', { context: 'web' }),
]

const samples = [
  new Date('2024-03-31T01:30:00.001Z'),
  new Date('0001-01-01T00:00:00Z'),
  new Date('9999-12-31T23:59:59.999Z'),
].map((dateTime, at) => ({
  text: `a "quoted" \\ line\n\u2028 😀 NULL${['\u0001,\u0001;', '\u0001e\u0001n\u0001', ''][at]}`,
  integer: -(2 ** 31),
  number: [0.1 + 0.2, 1e-320, -1.7976931348623157e308][at],
  bigint: 2n ** 63n - 1n,
  decimal: '12345678901234567890.10',
  boolean: false,
  dateTime,
  date: dateTime.toISOString().slice(0, 10),
  json: [{ a: [1, null, { b: '2024-01-01' }] }, '"text"', [[1], [2, 3]]][at],
  enum: 'off',
  times: [dateTime],
  bigints: [2n ** 53n + 1n],
  missing: null,
}))

const data = {
  sample: samples.map((sample, at) => ({ ...sample, id: `s${at}`, parent_id: `s${at}` })),
  user: range(60).map((at) => ({ id: `u${at}` })),
  tag: range(60).map((at) => ({ id: `t${at}`, blurb: 'x'.repeat(1000) })),
  user_tags_link: range(3600).map((at) => ({ user_id: `u${at % 60}`, tag_id: `t${Math.floor(at / 60)}` })),
  wide: [{ ...wideRow, id: 'w', user_id: 'u0' }],
  order: [{ id: 'o', wide_id: 'w' }],
  ...Object.fromEntries(
    range(7).map((at) => [longName(at), [{ id: 'x', ...(at && { [`${longName(at - 1)}_id`]: 'x' }) }]]),
  ),
}

const web = caller('web')

describeDatabases('extremes', (open, kind) => {
  let world: World
  beforeAll(async () => {
    world = await createWorld(await open(), definitions, data)
  })
  const refusal = (request: object, limits = {}) =>
    world.ask(web, request, limits).then(
      () => 'answered',
      ({ code }) => code,
    )

  test.each(['UTC', 'Pacific/Chatham', 'America/St_Johns'])(
    'every type is the same at any depth in %s',
    async (zone) => {
      await world.database.transaction(async (transaction) => {
        await transaction.query({ text: `set local time zone '${zone}'` })
        const query = world.engine.queryFor(SYSTEM_CALLER, transaction)
        for (const [at, sample] of samples.entries()) {
          const { dateTime, date, bigint, decimal, number } = sample
          const filters = { id: `s${at}`, dateTime, date, bigint, decimal, number }
          const [deep] = await query.graph({ entity: 'sample', filters, fields: ['*', 'children.parent.children.*'] })
          expect(deep).toMatchObject({ ...sample, children: [{ parent: { children: [sample] } }] })
          expect(await query.graph({ entity: 'sample', filters, fields: Object.keys(sample) })).toEqual([sample])
        }
      })
    },
  )

  test('rows are plain objects', async () => {
    const [row] = await world.query.graph({ entity: 'order', fields: ['id', 'wide.id'] })
    expect(row).toStrictEqual({ id: 'o', wide: { id: 'w' } })
    expect(Object.getPrototypeOf(row)).toBe(Object.prototype)
  })

  test('the graph route gives the wire form of the same rows', async () => {
    const request = { entity: 'sample', relations: ['parent', 'children'] }
    expect(await world.ask(web, request)).toEqual(JSON.parse(toWireJson({ data: await world.query.graph(request) })))
  })

  test('control characters in a text are neither a null nor the end of a value, alone or together', async () => {
    const marks = ['\u0001', '\u0002', '\u0003', '1', '']
    const texts = [...new Set(marks.flatMap((first) => marks.flatMap((next) => [first + next, `x${first}${next}`])))]
    for (const [at, note] of [...texts, null].entries()) {
      const row = { id: `m${at}`, parent_id: `m${at}`, title: note ?? '', note }
      await world.insert('memo', [row])
      const request = { entity: 'memo', filters: { id: row.id }, relations: ['parent', 'children'] }
      const expected = [{ ...row, parent: row, children: [row] }]
      const before = world.reads.length
      expect(await world.query.graph(request)).toMatchObject(expected)
      expect(world.reads.length - before).toBe(note === '\u0002' || note?.includes('\u0001') ? 2 : 1)
      expect((await world.ask(web, request)).data).toMatchObject(expected)
    }
    const all = await world.query.graph({ entity: 'memo', fields: ['note'] })
    expect(new Set(all.map(({ note }) => note))).toEqual(new Set([...texts, null]))
  })

  test('a 170-column model loads as a relation of entities named order and user', async () => {
    const [user] = await world.query.graph({ entity: 'user', relations: ['wides'] })
    const [order] = await world.query.graph({ entity: 'order', relations: ['wide'] })
    expect([user, order]).toMatchObject([{ wides: [wideRow] }, { wide: wideRow }])
  })

  test('six levels of 30-character names load, and a seventh is refused', async () => {
    const path = range(6).map((at) => longName(at + 1))
    const { data } = await world.ask(web, { entity: longName(0), fields: [`${path.join('.')}.id`] })
    expect(data).toEqual(path.reduceRight((rows: Rows, name) => [{ [name]: rows }], [{ id: 'x' }]))
    const tooDeep = `${'parent.'.repeat(7)}id`
    for (const part of [{ fields: [tooDeep] }, { filters: { [tooDeep]: 'x' } }, { sort: { [tooDeep]: 'asc' } }]) {
      expect(await refusal({ entity: 'sample', ...part })).toBe('LIMIT_EXCEEDED')
    }
  })

  test('a cyclic request that would expand to trillions of rows is refused', async () => {
    expect(await refusal({ entity: 'user', fields: ['tags.users.tags.users.tags.users.id'] })).toBe('LIMIT_EXCEEDED')
  })

  test('rows are counted as expanded, and a refusal is exact', async () => {
    const nested = { entity: 'user', fields: ['tags.users.id'], pagination: { limit: 2 } }
    const size = 2 * (1 + 60 * 61)
    expect([await refusal(nested, { rows: size }), await refusal(nested, { rows: size - 1 })]).toEqual([
      'answered',
      'LIMIT_EXCEEDED',
    ])
    const flat = { entity: 'user', pagination: { limit: 1e9 } }
    expect([await refusal(flat, { rows: 60 }), await refusal(flat, { rows: 59 })]).toEqual([
      'answered',
      'LIMIT_EXCEEDED',
    ])
    expect(await refusal({ entity: 'sample', fields: ['parent.id'] }, { rows: 5 })).toBe('LIMIT_EXCEEDED')
    expect(
      await refusal({
        entity: 'user',
        fields: ['tags.users.tags.blurb'],
        pagination: { limit: 1 },
        relPagination: { tags: { take: 25 } },
      }),
    ).toBe('LIMIT_EXCEEDED')
  })

  test.each([{ rows: 1000 }, { responseBytes: 100_000 }])('past %o the database sends nothing', async (limits) => {
    expect(await refusal({ entity: 'user', fields: ['tags.blurb'] }, limits)).toBe('LIMIT_EXCEEDED')
    expect((await world.database.read(world.reads.at(-1) as never)).rows).toEqual([])
  })

  test('each other limit admits its own size, and refuses one more', async () => {
    const spellings = (count: number) => ({
      entity: 'order',
      relations: range(count).map((at) => `lines${'_'.repeat(at)}`),
    })
    expect([await refusal(spellings(100)), await refusal(spellings(101))]).toEqual(['answered', 'LIMIT_EXCEEDED'])
    const blurbs = { entity: 'tag', fields: ['blurb'] }
    const bytes = [await refusal(blurbs, { responseBytes: 61_000 }), await refusal(blurbs, { responseBytes: 60_000 })]
    expect(bytes).toEqual(['answered', 'LIMIT_EXCEEDED'])
    const search = (length: number) => refusal({ entity: 'tag', search: 'é'.repeat(length) })
    expect([await search(1000), await search(1001)]).toEqual(['answered', 'INVALID_DATA'])
    const wide = (count: number) =>
      refusal({ entity: 'order', relations: range(count).map((at) => `wide${'_'.repeat(at)}`) })
    expect([await wide(9), await wide(10)]).toEqual(['answered', 'LIMIT_EXCEEDED'])
  })

  test('a cursor over 32 keys that may be null is a short statement, and a 33rd key is refused', async () => {
    const sortBy = (count: number) => ({
      entity: 'order',
      sort: range(count).map((at) => ({ [`wide.f${at}`]: 'asc' })),
    })
    await world.insert('order', [{ id: 'p' }])
    const { nextCursor: cursor } = await world.ask(web, { ...sortBy(32), pagination: { limit: 1 } })
    expect((await world.ask(web, { ...sortBy(32), pagination: { cursor } })).data).toMatchObject([{ id: 'p' }])
    expect(world.reads.at(-1)?.text.length).toBeLessThan(20_000)
    expect(await refusal(sortBy(33))).toBe('LIMIT_EXCEEDED')
  })

  test('a padded name counts each time that it is repeated', async () => {
    expect(await refusal({ entity: 'user', fields: [`tags.users${'_'.repeat(100_000)}.$count`] })).toBe(
      'LIMIT_EXCEEDED',
    )
  })

  test('a null that the model does not allow is an error, and never shifts the other values', async () => {
    const transaction = world.database.begin()
    await transaction.query({ text: 'alter table wide alter f1 drop not null' })
    await transaction.query({ text: 'update wide set f1 = null' })
    const read = world.engine.queryFor(SYSTEM_CALLER, transaction).graph({ entity: 'wide' })
    await expect(read.finally(() => transaction.rollback())).rejects.toThrow('pending migrations')
  })

  test("nor does it when a text's control characters would make up for it, or in a joined row", async () => {
    const transaction = world.database.begin()
    onTestFinished(() => transaction.rollback())
    const run = (text: string) => transaction.query({ text })
    const read = (...fields: string[]) =>
      world.engine.queryFor(SYSTEM_CALLER, transaction).graph({ entity: 'sample', fields, filters: { id: 's2' } })
    await run('alter table sample alter "integer" drop not null, alter "dateTime" drop not null')
    await run('update sample set "integer" = null, "dateTime" = null')
    for (const marks of [1, 2, 3]) {
      await run(`update sample set "text" = repeat(E'7\\001', ${marks})`)
      await expect(read('integer', 'text', 'id')).rejects.toThrow('pending migrations')
    }
    await expect(read('integer', 'dateTime')).rejects.toThrow('pending migrations')
    await expect(read('parent.enum', 'parent.dateTime')).rejects.toThrow('pending migrations')
    expect(await read('parent.enum', 'parent.integer')).toEqual([{ parent: { enum: 'off', integer: null } }])
  })

  test('too many filter terms or relations are refused before the database is asked', async () => {
    const withTerms = (count: number) => ({
      entity: 'user',
      filters: { $or: range(count).map((at) => ({ id: `u${at}` })) },
    })
    expect(await refusal(withTerms(500))).toBe('answered')
    const before = world.reads.length
    expect(await refusal(withTerms(501))).toBe('LIMIT_EXCEEDED')
    expect(await refusal({ entity: 'user', relations: range(101).map((at) => `tags${'_'.repeat(at)}`) })).toBe(
      'LIMIT_EXCEEDED',
    )
    const cyclic: Record<string, unknown> = {}
    cyclic.$not = cyclic
    expect(await refusal({ entity: 'user', filters: cyclic })).toBe('LIMIT_EXCEEDED')
    expect(world.reads.length).toBe(before)
  })

  // PGlite cannot interrupt a statement.
  if (kind === 'postgres')
    test('a statement past its time limit is cancelled', async () => {
      await world.database.transaction(async (transaction) => {
        await transaction.query({ text: 'lock table line' })
        expect(await refusal({ entity: 'line' }, { statementTimeoutMs: 50 })).toBe('LIMIT_EXCEEDED')
      })
    })

  test('a read during concurrent writes never shows an order without its lines', async () => {
    let isWriting = true
    const write = async (): Promise<void> => {
      for (const at of range(100)) {
        await world.database.transaction((transaction) =>
          transaction.batch([
            { text: `delete from "order" where id like 'n%'` },
            { text: 'insert into "order" (id) values ($1)', values: [`n${at}`] },
            { text: `insert into line (id, order_id) values ('a', $1), ('b', $1)`, values: [`n${at}`] },
          ]),
        )
      }
      isWriting = false
    }
    const seen = new Map<unknown, Set<number>>()
    const read = async (): Promise<void> => {
      while (isWriting) {
        const orders = await world.query.graph({
          entity: 'order',
          filters: { id: { $like: 'n%' } },
          relations: ['lines'],
        })
        for (const { id, lines } of orders)
          seen.set(id, (seen.get(id) ?? new Set<number>()).add((lines as Rows).length))
      }
    }
    await Promise.all([write(), read(), read()])
    expect(seen.size).toBeGreaterThan(1)
    expect(new Set([...seen.values()].flatMap((sizes) => [...sizes]))).toEqual(new Set([2]))
  })
})
