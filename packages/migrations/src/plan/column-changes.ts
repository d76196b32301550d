import { quoteIdentifier } from '@tessaline/core'
import { columnDefinition, columnType } from '../schema/column-sql.ts'
import { type Column, named, type Table } from '../schema/schema.ts'
import type { Change } from './change.ts'
import { conversion } from './conversion.ts'
import { narrowings } from './narrowing.ts'

export function columnChanges(before: Table, after: Table): Change[] {
  const alter = `alter table ${quoteIdentifier(after.name)}`
  const drops = before.columns
    .filter(({ name }) => !named(after.columns, name))
    .map(({ name }) => ({
      description: `Drop the column ${after.name}.${name}`,
      statements: [`${alter} drop column ${quoteIdentifier(name)}`],
      needs: `${after.name}.${name}`,
    }))
  const others = after.columns.flatMap((column) => {
    const old = named(before.columns, column.name)
    if (old) return alteration(after.name, old, column)
    const caveat = column.nullable || column.default !== undefined ? '' : ' (required, so the table must be empty)'
    return {
      description: `Add the column ${after.name}.${column.name}${caveat}`,
      statements: [`${alter} add column ${columnDefinition(column)}`],
    }
  })
  return [...drops, ...others]
}

function alteration(tableName: string, before: Column, after: Column): Change[] {
  const table = quoteIdentifier(tableName)
  const column = quoteIdentifier(after.name)
  const alter = `alter table ${table} alter column ${column}`
  const statements: string[] = []
  const isRetyped = columnType(before) !== columnType(after)
  const keptDefault = isRetyped ? undefined : before.default
  if (before.default !== undefined && (isRetyped || after.default === undefined)) {
    statements.push(`${alter} drop default`)
  }
  if (isRetyped) statements.push(`${alter} type ${columnType(after)} using ${conversion(before, after)}`)
  if (after.default !== undefined && after.default !== keptDefault) {
    statements.push(`${alter} set default ${after.default}`)
  }
  if (before.nullable && !after.nullable && after.default !== undefined) {
    statements.push(`update ${table} set ${column} = default where ${column} is null`)
  }
  if (before.nullable !== after.nullable) statements.push(`${alter} ${after.nullable ? 'drop' : 'set'} not null`)
  const name = `${tableName}.${after.name}`
  const narrowed = narrowings(before, after)
  if (narrowed.length > 0) {
    return [{ description: `Narrow the column ${name}: ${narrowed.join('; ')}`, statements, needs: name }]
  }
  // Such a change may need no SQL, but the next one is judged against it.
  const isRedefined = before.type !== after.type || JSON.stringify(before.element) !== JSON.stringify(after.element)
  return statements.length > 0 || isRedefined ? [{ description: `Change the column ${name}`, statements }] : []
}
