import { type Field, type IDatabasePort, sqlType, toParameter } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { designs, type Evolution, evolutionOf } from './_random-schemas.ts'
import { execute, rowsOf, scratchFolder, structureOf, wipe } from './_support.ts'
import { applyMigrations, generateMigration, migrationStatus, RefusedChangesError, syncSchema } from './index.ts'

/** Two rows in every table, linked to their namesakes, in one statement because links may form a cycle. */
async function fill(database: IDatabasePort, { before, values }: Evolution): Promise<void> {
  const parameters: unknown[] = []
  const inserts = [0, 1].flatMap((row) => {
    const cell = (table: string, field: Field): string => {
      const pair = values.get(`${table}.${field.name}`)
      if (pair) return `$${parameters.push(toParameter(field, pair[row]))}::${sqlType(field)}`
      return field.type === 'text' ? `'r${row}'` : 'default'
    }
    return [
      ...before.entities.map(({ name, fields }) => {
        const all = [...fields.values()]
        return `insert into "${name}" (${all.map((each) => `"${each.name}"`)}) values (${all.map((each) => cell(name, each))})`
      }),
      ...before.pivots.map(({ table }) => `insert into "${table}" values ('r${row}', 'r${row}')`),
    ]
  })
  if (inserts.length === 0) return
  await database.query({ text: `with ${inserts.map((sql, n) => `i${n} as (${sql})`)} select`, values: parameters })
}

async function contentsOf(database: IDatabasePort, { entities, pivots }: Evolution['before']) {
  const contents = new Map<string, Record<string, unknown>[]>()
  for (const table of [...entities.map(({ name }) => name), ...pivots.map(({ table }) => table)]) {
    contents.set(table, await rowsOf(database, table))
  }
  return contents
}

/** A value as a person would compare it across types: 7 is "7", and a day is its first instant. */
function meaning(value: unknown): unknown {
  if (typeof value === 'object') return value
  if (/^\d{4}-\d\d-\d\d/.test(String(value))) return Date.parse(String(value))
  return value === '' || typeof value === 'boolean' || Number.isNaN(Number(value)) ? String(value) : Number(value)
}

describeDatabases('migrating between random schemas', (open, kind) => {
  test('equals creating the second afresh, and keeps the rows', { timeout: 240_000 }, async () => {
    const database = await open()
    const numRuns = Number(process.env.SCHEMA_RUNS ?? (kind === 'postgres' ? 60 : 20))
    let comparedValues = 0
    const property = fc.asyncProperty(designs, async (design) => {
      const evolution = evolutionOf(design)
      const { before, after, renames } = evolution
      const directory = await scratchFolder()
      await wipe(database)
      await syncSchema({ database, catalog: after })
      const afresh = await structureOf(database)

      await wipe(database)
      await generateMigration({ catalog: before, directory })
      await applyMigrations({ database, directory })
      await fill(database, evolution)
      const [oldStructure, oldRows] = [await structureOf(database), await contentsOf(database, before)]

      let allow: readonly string[] = []
      await generateMigration({ catalog: after, directory, renames }).catch((error) => {
        if (!(error instanceof RefusedChangesError)) throw error
        allow = error.names
        return generateMigration({ catalog: after, directory, renames, allow })
      })
      const failure = await applyMigrations({ database, directory }).then(
        () => undefined,
        (error) => error,
      )
      if (failure) {
        // Unless narrowing was asked for, only a new unique rule or a new required column can find fault with rows.
        expect(failure.cause.sqlState).toMatch(allow.length > 0 ? /^2[23]/ : /^(23505|23502)$/)
        expect(await structureOf(database)).toEqual(oldStructure)
        expect(await contentsOf(database, before)).toEqual(oldRows)
        await execute(database, `truncate ${[...oldRows.keys()].map((table) => `"${table}"`)}`)
        await applyMigrations({ database, directory })
      } else {
        const newRows = await contentsOf(database, after)
        for (const { name, fields } of before.entities) {
          const table = renames[name] ?? name
          if (allow.includes(table)) continue
          for (const [column, { references }] of fields) {
            const parent = references && renames[references.entity.name]
            const followed = parent && column !== 'manager_id' ? `${parent}_id` : column
            const newColumn = renames[`${name}.${column}`] ?? followed
            if (allow.includes(`${table}.${newColumn}`) || allow.includes(`${table}.${column}`)) continue
            expect(newRows.get(table)?.map((row) => meaning(row[newColumn]))).toEqual(
              oldRows.get(name)?.map((row) => meaning(row[column])),
            )
            comparedValues++
          }
        }
        const keptPivots = before.pivots.filter(({ table }) => !allow.includes(table))
        expect(after.pivots.filter(({ table }) => newRows.get(table)?.length === 2)).toHaveLength(keptPivots.length)
      }
      expect(await structureOf(database)).toEqual(afresh)
      expect(await migrationStatus({ database, directory, catalog: after })).toMatchObject({ upToDate: true })
    })
    await fc.assert(property, { seed: kind === 'postgres' ? 1 : 2, numRuns, endOnFailure: true })
    expect(comparedValues).toBeGreaterThan(numRuns)
  })
})
