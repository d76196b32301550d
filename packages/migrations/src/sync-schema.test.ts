import { postgresDatabase } from '@tessaline/adapter-postgres'
import {
  buildCatalog,
  type Definition,
  defineLink,
  defineModel,
  type Fields,
  field,
  type IDatabasePort,
  many,
} from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { createPostgresDatabase, postgresAvailable } from '@tessaline/dev-servers'
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { execute, rowsOf, structureOf, wipe } from './_support.ts'
import { type Consent, syncSchema } from './index.ts'

describeDatabases('syncSchema', (open) => {
  let database: IDatabasePort
  beforeAll(async () => {
    database = await open()
  })
  beforeEach(() => wipe(database))
  const sql = (text: string) => execute(database, text)
  const sync = (definitions: Definition[], consent?: Consent) =>
    syncSchema({ database, catalog: buildCatalog(definitions), ...consent })
  const item = (fields: Fields) => [defineModel('Item', fields)]
  const bare = (...names: string[]) => names.map((name) => defineModel(name, {}))

  test('creates keys, timestamps and indexes that end in id, and none for external models', async () => {
    await sync([
      ...bare('Brand'),
      defineModel('Vendor', {}).external(),
      defineModel('Item', { rank: field.integer().indexed() }).unique(['brand_id', 'rank']),
      defineLink('brand', many('item')),
      defineLink('vendor', many('item')),
    ])
    const structure = await structureOf(database)
    expect(structure).toEqual(
      expect.arrayContaining([
        'item.id text collate C not null',
        'item.brand_id text collate C',
        'item.vendor_id text collate C',
        'item.created_at timestamp(3) with time zone not null default now()',
        'item item.brand_id+rank.unique UNIQUE (brand_id, rank)',
        'CREATE INDEX "item.rank+id.index" ON public.item USING btree (rank, id)',
        'CREATE INDEX "item.brand_id+id.index" ON public.item USING btree (brand_id, id)',
      ]),
    )
    expect(structure.filter((line) => /^vendor|REFERENCES vendor/.test(line))).toEqual([])
  })

  test('stores defaults exactly', async () => {
    const odd = `'); drop table item; -- \\ \r\n😀`
    await sync(item({ a: field.text().default(odd), b: field.json().default(odd), c: field.array().default([odd]) }))
    await sql(`insert into item (id) values ('1')`)
    expect(await rowsOf(database, 'item')).toEqual([{ id: '1', a: odd, b: odd, c: [odd] }])
  })

  test.each([
    [field.integer().min(0), '0', '-1'],
    [field.decimal().max('0.3'), '0.30', '0.30000000000000000001'],
    [field.text().max(2), `'😀😀'`, `'abc'`],
    [field.enum(['a']), `'a'`, `'b'`],
    [field.array().min(1), `'["a"]'`, `'[]'`],
    [field.array(field.integer()), `'[1]'`, `'[[1]]'`],
    [field.array(field.enum(['a'])), `'["a", "a"]'`, `'["b"]'`],
  ])('checks a field in the table itself (%#)', async (value, good, bad) => {
    await sync(item({ value }))
    await sql(`insert into item (id, value) values ('1', ${good})`)
    await expect(sql(`update item set value = ${bad}`)).rejects.toMatchObject({ sqlState: '23514' })
  })

  test('follows onDelete, and pivot rows go with either end', async () => {
    await sync([
      ...bare('Parent', 'Held', 'Owned', 'Loose', 'Tag'),
      defineLink('parent', many('held')),
      defineLink('parent', many('owned'), { onDelete: 'cascade', required: true }),
      defineLink('parent', many('loose'), { onDelete: 'unlink' }),
      defineLink(many('parent'), many('tag')),
    ])
    await sql(`insert into parent values ('p'); insert into tag values ('t'); insert into parent_tags_link values ('p', 't');
      insert into held values ('1', 'p'); insert into owned values ('1', 'p'); insert into loose values ('1', 'p')`)
    await expect(sql('delete from parent')).rejects.toMatchObject({ sqlState: '23503' })
    await sql('delete from held; delete from parent')
    expect(await rowsOf(database, 'owned')).toEqual([])
    expect(await rowsOf(database, 'parent_tags_link')).toEqual([])
    expect(await rowsOf(database, 'loose')).toEqual([{ id: '1', parent_id: null }])
  })

  test('does the work once, however many callers there are', async () => {
    const results = await Promise.all([1, 2, 3].map(() => sync(bare('Item'))))
    expect(results.flatMap(({ changes }) => changes)).toEqual(['Create the table item'])
  })

  test.each([
    ['a dropped field', field.text(), undefined],
    ['a smaller type', field.bigint(), field.integer()],
    ['a bigint as a double', field.bigint(), field.number()],
    ['a time as a day', field.dateTime(), field.date()],
    ['null taken away', field.text().nullable(), field.text().default('')],
    ['a lost choice', field.enum(['a', 'b']), field.enum(['a', 'c'])],
    ['text as an enum', field.text(), field.enum(['a'])],
    ['a raised min', field.integer().min(0), field.integer().min(1)],
    ['a new max', field.text(), field.text().max(9)],
    ['a max on another measure', field.integer().max(9), field.text().max(9)],
    ['a lower max beyond 2^53', field.bigint().max(2n ** 53n + 1n), field.bigint().max(2n ** 53n)],
    ['narrower items', field.array(field.text()), field.array(field.text().max(3))],
  ])('refuses %s until it is named', async (_title, before, after) => {
    await sync(item({ value: before }))
    const structure = await structureOf(database)
    const next = item({ extra: field.text().nullable(), ...(after && { value: after }) })
    await expect(sync(next)).rejects.toThrow('--allow item.value')
    await expect(sync(next, { allow: ['item', 'item.extra', '*'] })).rejects.toMatchObject({ names: ['item.value'] })
    expect(await structureOf(database)).toEqual(structure)
    expect((await sync(next, { allow: ['Item.value'] })).changes).not.toEqual([])
    expect((await sync(next)).changes).toEqual([])
  })

  test.each([
    [field.integer().max(5), field.bigint().max(9), '5', '5'],
    [field.bigint(), field.decimal(), '9007199254740993', '9007199254740993'],
    [field.number(), field.decimal(), '0.30000000000000004', '0.30000000000000004'],
    [field.decimal(), field.json(), '1.10', '"1.10"'],
    [field.dateTime(), field.text(), `'2027-01-31 10:30:00.120+01'`, '2027-01-31T09:30:00.120Z'],
    [field.enum(['a']), field.enum(['b', 'a']).nullable(), `'a'`, 'a'],
  ])('widens without being asked, and keeps the value (%#)', async (before, after, stored, text) => {
    await sync(item({ value: before }))
    await sql(`insert into item (id, value) values ('1', ${stored})`)
    await sync(item({ value: after }))
    expect((await database.query({ text: 'select value::text from item' })).rows).toEqual([{ value: text }])
  })

  test('fills nulls with the default when a field becomes required', async () => {
    await sync(item({ value: field.text().nullable() }))
    await sql(`insert into item (id) values ('1')`)
    await sync(item({ value: field.text().default('x') }), { allow: ['item.value'] })
    expect(await rowsOf(database, 'item')).toEqual([{ id: '1', value: 'x' }])
  })

  test('says what a new required field needs when the table has rows', async () => {
    await sync(item({}))
    await sql(`insert into item values ('1')`)
    await expect(sync(item({ value: field.text() }))).rejects.toThrow(/"value".*\n.*\.default\(\) or \.nullable\(\)/)
  })

  test('renames a table with its foreign keys and pivots, and passes over a rename that is done', async () => {
    const design = (name: string, fields: Fields) => [
      defineModel(name, fields),
      ...bare('Part', 'Tag'),
      defineLink(name, many('part')),
      defineLink(many('tag'), many(name)),
    ]
    await sync(design('Item', { title: field.text().unique() }))
    await sql(`insert into item values ('i', 'Lamp'); insert into part values ('p', 'i');
      insert into tag values ('t'); insert into tag_items_link values ('t', 'i')`)
    const next = design('Product', { name: field.text().unique() })
    const renames = { Item: 'Product', 'item.title': 'product.name' }
    await sync(next, { renames })
    expect(await rowsOf(database, 'product')).toEqual([{ id: 'i', name: 'Lamp' }])
    expect(await rowsOf(database, 'part')).toEqual([{ id: 'p', product_id: 'i' }])
    expect(await rowsOf(database, 'tag_products_link')).toEqual([{ tag_id: 't', product_id: 'i' }])
    expect((await sync([...next, ...bare('Other')], { renames })).changes).toEqual(['Create the table other'])
  })

  test('never touches a table, column or view that it did not create', async () => {
    await sql(`create table legacy (id text); insert into legacy values ('kept')`)
    await sync(item({}))
    await sql(`alter table item add column mine text; create view items as select id from item`)
    const structure = await structureOf(database)
    await expect(sync([...item({}), ...bare('Legacy')])).rejects.toThrow('never touches a table that it did not create')
    await expect(sync([], { allow: ['item', 'legacy'] })).rejects.toThrow('depends on it')
    expect(await structureOf(database)).toEqual(structure)
    await sql('drop view items')
    await sync([], { allow: ['item', 'legacy'] })
    expect(await structureOf(database)).toEqual(['legacy.id text'])
    expect(await rowsOf(database, 'legacy')).toEqual([{ id: 'kept' }])
  })
})

describe.skipIf(!postgresAvailable)('as a database user named tessaline', () => {
  test("keeps the models out of the engines' schema", async () => {
    const url = new URL(await createPostgresDatabase())
    const owner = postgresDatabase({ url: url.href })
    await execute(owner, 'create role tessaline login superuser')
    url.username = 'tessaline'
    const database = postgresDatabase({ url: url.href })
    onTestFinished(async () => void (await Promise.all([owner.close(), database.close()])))
    await syncSchema({ database, catalog: buildCatalog([defineModel('ModelSchema', {})]) })
    expect(await structureOf(owner)).toContain('model_schema.id text collate C not null')
    expect(await rowsOf(database, 'model_schema')).toEqual([])
  })
})
