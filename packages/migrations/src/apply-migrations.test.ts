import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { buildCatalog, defineModel, type Fields, field, type IDatabasePort } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { execute, rowsOf, scratchFolder, structureOf, wipe } from './_support.ts'
import {
  applyMigrations,
  type GenerateOptions,
  generateMigration,
  migrationStatus,
  requireMigrated,
  syncSchema,
} from './index.ts'

const models = (fields: Fields) => buildCatalog([defineModel('Item', fields)])
const v1 = models({ title: field.text() })
const v2 = models({ title: field.text(), stock: field.integer().default(0) })
const v3 = models({ name: field.text(), stock: field.integer().default(0) })
const renames = { 'item.title': 'name' }

let directory: string
beforeEach(async () => {
  directory = await scratchFolder()
})
const generate = (catalog = v1, options?: Partial<GenerateOptions>) =>
  generateMigration({ catalog, directory, ...options })
const write = (name: string, text: string | Buffer) => writeFile(join(directory, name), text)
const edit = async (name: string, change: (text: string) => string) =>
  write(name, change(await readFile(join(directory, name), 'utf8')))

describe('generateMigration', () => {
  test('writes readable SQL, and nothing when the models have not changed', async () => {
    await generate()
    const { file } = await generate(v2, { name: '../Add Stöck!' })
    expect(file).toBe(join(directory, '0002_add_stock.sql'))
    expect(await readFile(file as string, 'utf8')).toContain(
      '-- Add the column item.stock\nalter table "item" add column "stock" integer not null default 0;\n',
    )
    expect(await generate(models({ stock: field.integer().default(0), title: field.text().searchable() }))).toEqual({
      file: undefined,
      changes: [],
    })
  })

  test('writes nothing when it refuses a drop or a rename that fits nothing', async () => {
    await generate(v2)
    await expect(generate(v3)).rejects.toThrow(/Drop the column item\.title[\s\S]*--allow item\.title.*--rename/)
    await expect(generate(v3, { renames: { 'item.titel': 'name' } })).rejects.toThrow('Cannot rename item.titel')
    expect(await readdir(directory)).toEqual(['0001_initial.sql', 'snapshots'])
  })

  test('refuses a folder that is not one line of migrations', async () => {
    await generate()
    await generate(v2)
    await write('0002_other_branch.sql', '')
    await expect(generate(v2)).rejects.toThrow('same number as 0002_changes.sql')
    await rm(join(directory, '0002_other_branch.sql'))
    await edit('snapshots/0001_initial.json', (text) => `<<<<<<< HEAD\n${text}`)
    await expect(generate(v2)).rejects.toThrow('snapshot cannot be read')
    await rm(join(directory, 'snapshots/0001_initial.json'))
    await expect(generate(v2)).rejects.toThrow('snapshots/0001_initial.json, is missing')
    await rm(join(directory, '0001_initial.sql'))
    await expect(generate(v2)).rejects.toThrow('generated after other migrations')
  })

  test.each([
    ['seed.sql', '', 'needs a number'],
    ['0002_wide.sql', Buffer.from('\uFEFFselect 1', 'utf16le'), 'not UTF-8'],
  ])('names the fault in %s', async (name, text, message) => {
    await generate()
    await write(name, text)
    await expect(generate()).rejects.toThrow(new RegExp(`${name}.*${message}`))
  })
})

describeDatabases('applyMigrations', (open) => {
  let database: IDatabasePort
  beforeAll(async () => {
    database = await open()
  })
  beforeEach(() => wipe(database))
  const apply = () => applyMigrations({ database, directory })
  const status = (catalog = v1) => migrationStatus({ database, directory, catalog })
  const start = (catalog = v1) => requireMigrated({ database, directory, catalog })

  test('goes from ungenerated to pending to applied', async () => {
    expect(await status()).toMatchObject({ ungenerated: ['Create the table item'], upToDate: false })
    await expect(start()).rejects.toThrow('tessaline db generate')
    await generate()
    expect(await status()).toMatchObject({ pending: ['0001_initial'], ungenerated: [], upToDate: false })
    await expect(start()).rejects.toThrow('pending migrations: 0001_initial')
    expect((await database.query({ text: `select from pg_namespace where nspname = 'tessaline'` })).rowCount).toBe(0)
    await apply()
    expect(await status()).toMatchObject({ applied: ['0001_initial'], pending: [], upToDate: true })
    await start()
  })

  test('runs each file once and in order, for any number of callers', async () => {
    await generate()
    await generate(v1, { empty: true })
    await write('9_first.sql', `insert into item (id, title) values ('1', 'a')`)
    await write('10_second.sql', `update item set title = title || 'b'`)
    await generate(v2)
    const results = await Promise.all([apply(), apply(), apply()])
    expect(results.flatMap(({ applied }) => applied)).toHaveLength(5)
    expect(await rowsOf(database, 'item')).toEqual([{ id: '1', title: 'ab', stock: 0 }])
  })

  test('rolls back a failing file, keeps the earlier ones, and goes on once it is corrected', async () => {
    await generate()
    await write('0002_seed.sql', `insert into item (id, title) values ('1', 'a'); select nonsense;`)
    await expect(apply()).rejects.toThrow(/0002_seed\.sql.*rolled back.*nonsense/)
    expect(await rowsOf(database, 'item')).toEqual([])
    await edit('0002_seed.sql', (text) => text.replace('nonsense', '1'))
    expect((await apply()).applied).toEqual(['0002_seed'])
  })

  test('refuses a COMMIT, but not the same word in a body, a string or a comment', async () => {
    await generate()
    await write('0002_own.sql', `insert into item (id, title) values ('1', 'a');\nCOMMIT;`)
    await expect(apply()).rejects.toThrow('its own COMMIT')
    await write(
      '0002_own.sql',
      `do $x$ begin perform 1; end $x$; select '; commit', E'\\'; commit'; -- ; commit
       create function one() returns int language sql begin atomic select 1; end;
       savepoint a; rollback to a`,
    )
    expect((await apply()).applied).toEqual(['0002_own'])
  })

  test('takes CRLF and a byte-order mark as the same file, and any other edit as a change', async () => {
    await generate()
    await write('0002_seed.sql', `\uFEFFinsert into item (id, title) values ('1', 'a\r\nb');\r\n`)
    await apply()
    expect(await rowsOf(database, 'item')).toEqual([{ id: '1', title: 'a\nb' }])
    for (const name of ['0001_initial.sql', 'snapshots/0001_initial.json']) {
      await edit(name, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)
    }
    expect(await status()).toMatchObject({ upToDate: true })
    await generate(v2)
    await edit('0002_seed.sql', (text) => text.replace(`'1'`, `'2'`))
    expect(await status(v2)).toMatchObject({ changed: ['0002_seed'], upToDate: false })
    await expect(apply()).rejects.toThrow(/0002_seed\.sql.*checksum/)
    expect((await status(v2)).pending).toEqual(['0003_changes'])
  })

  test('lets older code start on a newer database, but not add to it', async () => {
    await generate()
    const older = await scratchFolder()
    await cp(directory, older, { recursive: true })
    await generate(v2)
    await apply()
    directory = older
    expect(await status()).toMatchObject({ unknown: ['0002_changes'], upToDate: true })
    await start()
    await write('0003_other.sql', 'select 1')
    await expect(apply()).rejects.toThrow('0002_changes, missing from this folder')
  })

  test('refuses a file that sorts before an applied one', async () => {
    await generate()
    await write('0005_later.sql', 'select 1')
    await apply()
    await write('0003_late.sql', 'select 1')
    await expect(apply()).rejects.toThrow('0005_later is already applied')
  })

  describe('on tables that dev made', () => {
    beforeEach(async () => {
      await syncSchema({ database, catalog: v1 })
      await execute(database, `insert into item (id, title) values ('1', 'Lamp')`)
    })

    test('records the files that are done, and runs the rest', async () => {
      await generate()
      await write('0002_seed.sql', `update item set title = title || '!'`)
      await generate(v2)
      await syncSchema({ database, catalog: v2 })
      await edit('0003_changes.sql', (text) => `${text}delete from item;`)
      await generate(v3, { renames })
      expect(await apply()).toEqual({
        adopted: ['0001_initial', '0003_changes'],
        applied: ['0002_seed', '0004_changes'],
        skippedEdits: ['0003_changes'],
      })
      expect(await rowsOf(database, 'item')).toEqual([{ id: '1', name: 'Lamp!', stock: 0 }])
      await start(v3)
    })

    test('makes what dev had not made yet', async () => {
      await generate(v2)
      expect((await apply()).adopted).toEqual(['0001_initial'])
      expect(await rowsOf(database, 'item')).toEqual([{ id: '1', title: 'Lamp', stock: 0 }])
      expect((await syncSchema({ database, catalog: v2 })).changes).toEqual([])
    })

    test('carries out a rename that dev refused', async () => {
      await generate()
      await apply()
      await syncSchema({ database, catalog: v2 })
      await generate(v3, { renames })
      await apply()
      expect(await rowsOf(database, 'item')).toEqual([{ id: '1', name: 'Lamp', stock: 0 }])
    })

    test('drops nothing that is in no file yet', async () => {
      await generate()
      await syncSchema({ database, catalog: v2 })
      const structure = await structureOf(database)
      await expect(apply()).rejects.toThrow(/item\.stock[\s\S]*tessaline db generate/)
      expect(await structureOf(database)).toEqual(structure)
      await generate(v2)
      expect((await apply()).adopted).toHaveLength(2)
    })
  })
})
