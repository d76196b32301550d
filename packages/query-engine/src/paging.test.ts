import { defineLink, defineModel, field, many } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { beforeAll, expect, test } from 'vitest'
import { caller, createWorld, ids, type Rows, type World } from './_support.ts'
import { defineQueryGraph } from './index.ts'

const definitions = [
  defineModel('Shelf', { label: field.text() }),
  defineModel('Book', {
    rank: field.integer().nullable(),
    weight: field.number(),
    price: field.decimal(),
    serial: field.bigint(),
    seen: field.dateTime().nullable(),
    pin: field.text().secret(),
  }),
  defineModel('Note', {}),
  defineModel('Tick', { n: field.integer() }),
  defineLink('shelf', many('book')),
  defineLink('book', many('note')),
  defineQueryGraph({ context: 'web', book: { fields: ['rank'] }, shelf: { where: { id: 'open' } } }),
  defineQueryGraph({ context: 'app', book: true, note: true, shelf: { where: { id: 'open' } } }),
]

const books = Array.from({ length: 23 }, (_, at) => ({
  id: `book-${(at * 7) % 23}`,
  rank: at % 4 === 0 ? null : at % 3,
  weight: (at % 3) / 10 + 0.1,
  price: at % 2 ? '1.0' : `1.00000000000000000000${at % 3}`,
  serial: 2n ** 60n + BigInt(at % 5),
  seen: at % 5 === 0 ? null : new Date(1_700_000_000_001 + (at % 3)),
  pin: `pin-${at % 4}`,
  shelf_id: [null, 'open', 'locked'][at % 3],
}))

const data = {
  shelf: [
    { id: 'open', label: 'Open' },
    { id: 'locked', label: 'Classified' },
  ],
  book: books,
  note: books.filter((_, at) => at % 2).map(({ id }) => ({ id: `note-${id}`, book_id: id })),
}

const decode = (cursors: string[]): string => cursors.map((each) => Buffer.from(each, 'base64url')).join()

describeDatabases('paging', (open) => {
  let world: World
  beforeAll(async () => {
    world = await createWorld(await open(), definitions, data)
    await world.database.query({ text: 'insert into tick (id, n) select n, n from generate_series(1, 12000) n' })
    await world.database.query({ text: 'analyze tick' })
  })

  async function walk(request: object, context?: string) {
    const [rows, cursors]: [Rows, string[]] = [[], []]
    do {
      const next = { entity: 'book', ...request, pagination: { limit: 4, cursor: cursors.at(-1) } }
      const page = await (context ? world.ask(caller(context), next) : world.query.graphPage(next))
      rows.push(...(page.data ?? page.rows))
      if (!page.nextCursor) break
      cursors.push(page.nextCursor)
    } while (cursors.length < 20)
    return { rows, cursors }
  }

  const keys = ['id', 'rank', 'weight', 'price', 'serial', 'seen', 'shelf.label', 'notes.$count']
  test.each(keys.flatMap((key) => [[key, 'asc'] as const, [key, 'desc'] as const]))(
    'cursors by %s %s visit each row once',
    async (key, order) => {
      const request = {
        entity: 'book',
        fields: ['id', 'notes.id', 'shelf.id'],
        sort: [{ [key]: order }, { rank: 'desc' as const }],
      }
      const { rows, cursors } = await walk(request)
      expect(rows).toEqual(await world.query.graph(request))
      expect([rows.length, cursors.length]).toEqual([23, 5])
    },
  )

  test('a cursor reveals no secret, no unlisted field and no value outside a scope', async () => {
    const bySecret = await walk({ sort: { pin: 'desc' } })
    expect(new Set(ids(bySecret.rows)).size).toBe(23)
    expect(decode(bySecret.cursors)).not.toContain('pin-')
    const withoutId = await walk({ sort: { rank: 'asc' } }, 'web')
    expect(withoutId.rows).toHaveLength(23)
    expect(decode(withoutId.cursors)).not.toContain('book-')
    const byShelf = await walk({ sort: { 'shelf.label': 'asc' } }, 'app')
    expect(new Set(ids(byShelf.rows)).size).toBe(23)
    expect(decode(byShelf.cursors)).toContain('Open')
    expect(decode(byShelf.cursors)).not.toContain('Classified')
  })

  test('a cursor belongs to its sort, and a full last page has none', async () => {
    const { nextCursor: cursor } = await world.query.graphPage({ entity: 'book', pagination: { limit: 22 } })
    const resorted = world.query.graphPage({ entity: 'book', sort: { id: 'desc' }, pagination: { cursor } })
    await expect(resorted).rejects.toMatchObject({ code: 'INVALID_DATA' })
    const last = await world.query.graphPage({ entity: 'book', pagination: { limit: 1, cursor } })
    expect([last.rows.length, last.nextCursor]).toEqual([1, undefined])
  })

  test('a count ignores pagination, even past the end', async () => {
    expect(await world.query.graphAndCount({ entity: 'book', pagination: { skip: 50 } })).toEqual([[], 23])
    expect(await world.query.graphAndCount({ entity: 'book', pagination: { take: 0 } })).toEqual([[], 23])
  })

  test('counts are exact, capped or estimated', async () => {
    const count = async (countMode: 'exact' | 'capped' | 'estimated', most: number) =>
      (await world.query.graphAndCount({ entity: 'tick', filters: { n: { $lte: most } }, countMode }))[1]
    expect([await count('exact', 11_500), await count('capped', 11_500)]).toEqual([11_500, 10_000])
    expect([await count('capped', 77), await count('estimated', 77)]).toEqual([77, 77])
    expect(Math.abs((await count('estimated', 11_500)) - 11_500)).toBeLessThan(500)
    expect(world.reads.at(-1)?.text).toMatch(/^explain/)
  })

  test('the limit is 100 by default, has no cap, and warns above 10,000', async () => {
    const lengthWith = async (limit?: number) =>
      (await world.query.graph({ entity: 'tick', fields: ['n'], pagination: { limit } })).length
    const warnings = () => world.logger.lines.filter(({ level }) => level === 'warn').map(({ message }) => message)
    expect([await lengthWith(), await lengthWith(10_000), await lengthWith(Infinity)]).toEqual([100, 10_000, 12_000])
    expect(warnings()).toEqual([])
    expect(await lengthWith(15_000)).toBe(12_000)
    expect(warnings()).toEqual([
      "limit=15000 exceeds recommended maximum (10000) for entity 'tick'. Consider cursor pagination.",
    ])
  })

  test('iterate streams every row, and reads no further than it is asked to', async () => {
    let expected = 12_000
    for await (const { n } of world.query.iterate({ entity: 'tick', fields: ['n'], sort: { n: 'desc' } })) {
      if (n === expected) expected--
    }
    expect(expected).toBe(0)
    const before = world.reads.length
    const seen: unknown[] = []
    const request = { entity: 'tick', sort: { n: 'asc' }, pagination: { offset: 2, limit: 5 } } as const
    for await (const { n } of world.query.iterate(request, { batchSize: 2 })) seen.push(n)
    for await (const _ of world.query.iterate({ entity: 'tick' })) break
    expect([seen, world.reads.length - before]).toEqual([[3, 4, 5, 6, 7], 4])
  })
})
