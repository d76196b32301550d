import { DefinitionError, fitIdentifier, nameKey, quoteIdentifier } from '@tessaline/core'
import { rulesOf } from '../schema/rules.ts'
import { named, type Schema, type Table } from '../schema/schema.ts'
import type { Change, Renames } from './change.ts'

export interface Renamed {
  /** The old schema under its new names. */
  readonly schema: Schema
  readonly changes: Change[]
  /** One error for each rename that fits nothing. */
  readonly misfits: DefinitionError[]
}

/** Carries out `renames`, and those that follow from them: the foreign keys and pivots named after a renamed table. */
export function applyRenames(before: Schema, after: Schema, renames: Renames = {}): Renamed {
  let schema = before
  const changes: Change[] = []
  const misfits: DefinitionError[] = []
  const newTableNames = new Map<string, string>()
  const lookUp = (tables: Schema, name: string) => tables.find((table) => nameKey(table.name) === nameKey(name))

  function renameTable(from: string, to: string): boolean {
    const table = lookUp(schema, from)
    const name = lookUp(after, to)?.name
    if (!table || !name || named(schema, name)) return false
    const sql = `alter table ${quoteIdentifier(table.name)} rename to ${quoteIdentifier(name)}`
    replace(table, { ...table, name }, `the table ${table.name} to ${name}`, sql)
    schema = schema.map((each) => withTargetRenamed(each, table.name, name))
    newTableNames.set(table.name, name)
    return true
  }

  function renameColumn(tableName: string, from: string, to: string): boolean {
    const oldName = lookUp(before, tableName)?.name ?? tableName
    const table = lookUp(schema, newTableNames.get(oldName) ?? oldName)
    if (!table || !named(table.columns, from) || named(table.columns, to)) return false
    if (!named(named(after, table.name)?.columns ?? [], to)) return false
    const sql = `alter table ${quoteIdentifier(table.name)} rename column ${quoteIdentifier(from)} to ${quoteIdentifier(to)}`
    replace(table, withColumnRenamed(table, from, to), `the column ${table.name}.${from} to ${to}`, sql)
    return true
  }

  function replace(old: Table, table: Table, what: string, sql: string): void {
    schema = schema.map((each) => (each === old ? table : each))
    changes.push({ description: `Rename ${what}`, statements: [sql, ...ruleRenames(old, table)] })
  }

  const asked = Object.entries(renames)
  for (const [from, to] of asked.filter(([name]) => !name.includes('.'))) {
    if (!renameTable(from, to)) misfits.push(misfit(from, to))
  }
  for (const [from, to] of followingPivots(schema, after, new Set(newTableNames.values()))) renameTable(from, to)
  for (const [from, to] of asked.filter(([name]) => name.includes('.'))) {
    const [table = '', column = ''] = from.split('.')
    if (!renameColumn(table, column, to.replace(/^.*\./, ''))) misfits.push(misfit(from, to))
  }
  for (const [from, to] of newTableNames) {
    const key = fitIdentifier(`${from}_id`)
    for (const { name, columns } of schema) {
      const isKeyGone = named(columns, key)?.references?.table === to && !named(named(after, name)?.columns ?? [], key)
      if (isKeyGone) renameColumn(name, key, fitIdentifier(`${to}_id`))
    }
  }
  return { schema, changes, misfits }
}

function misfit(from: string, to: string): DefinitionError {
  return new DefinitionError(`Cannot rename ${from} to ${to}`, {
    fix: 'the old name must be in the last migration, and the new one only in the models: product=item, or product.title=name',
  })
}

/** A pivot that is gone is the one that is new, when they alone join the same two tables and one of those was renamed. */
function followingPivots(before: Schema, after: Schema, renamed: ReadonlySet<string>): [string, string][] {
  const endsOf = ({ columns, primaryKey }: Table) => primaryKey.map((key) => named(columns, key)?.references?.table)
  const gone = before.filter((table) => !named(after, table.name))
  const added = after.filter((table) => !named(before, table.name))
  const stem = ({ name }: Table, left = ''): string => name.slice(left.length)
  return gone.flatMap((pivot): [string, string][] => {
    const ends = endsOf(pivot)
    if (!ends.some((end) => end && renamed.has(end))) return []
    const alike = (tables: Schema) => tables.filter((table) => `${endsOf(table)}` === `${ends}`)
    const candidates = alike(added)
    const isOnlyPair = candidates.length === 1 && alike(gone).length === 1
    const matches = isOnlyPair ? candidates : candidates.filter((table) => pivot.name.endsWith(stem(table, ends[0])))
    return matches.length === 1 && matches[0] ? [[pivot.name, matches[0].name]] : []
  })
}

function withTargetRenamed(table: Table, from: string, to: string): Table {
  const columns = table.columns.map((column) =>
    column.references?.table === from ? { ...column, references: { ...column.references, table: to } } : column,
  )
  return { ...table, columns }
}

function withColumnRenamed(table: Table, from: string, to: string): Table {
  const swap = (names: readonly string[]): string[] => names.map((name) => (name === from ? to : name))
  return {
    name: table.name,
    columns: table.columns.map((column) => (column.name === from ? { ...column, name: to } : column)),
    primaryKey: swap(table.primaryKey),
    uniques: table.uniques.map(swap),
    indexes: table.indexes.map(swap),
  }
}

function ruleRenames(before: Table, after: Table): string[] {
  const oldRules = rulesOf(before)
  return rulesOf(after).flatMap(({ kind, name }, place) => {
    const [from, to] = [oldRules[place]?.name ?? name, name].map(quoteIdentifier)
    if (from === to) return []
    return kind === 'index'
      ? `alter index ${from} rename to ${to}`
      : `alter table ${quoteIdentifier(after.name)} rename constraint ${from} to ${to}`
  })
}
