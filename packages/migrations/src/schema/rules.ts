import { type FieldType, fitIdentifier, type OnDelete, quoteIdentifier } from '@tessaline/core'
import { literal } from './literal.ts'
import type { Column, Domain, Table } from './schema.ts'

/** A constraint or an index. */
export interface Rule {
  readonly kind: 'key' | 'check' | 'link' | 'index'
  readonly name: string
  readonly definition: string
  readonly columns: readonly string[]
}

const ON_DELETE: Record<OnDelete, string> = { restrict: 'no action', cascade: 'cascade', unlink: 'set null' }

const JSON_TYPES: Partial<Record<FieldType, string>> = {
  integer: 'number',
  number: 'number',
  boolean: 'boolean',
  array: 'array',
}

/**
 * A table's rules, in an order that a rename does not change. Their names hold dots, which no model's or field's name
 * can, so that two tables never want the same one.
 */
export function rulesOf(table: Table): Rule[] {
  const rule = (kind: Rule['kind'], columns: readonly string[], suffix: string, definition: string): Rule => ({
    kind,
    name: fitIdentifier(`${table.name}.${columns.join('+')}.${suffix}`),
    definition,
    columns,
  })
  const list = (columns: readonly string[]): string => `(${columns.map(quoteIdentifier).join(', ')})`
  return [
    rule('key', table.primaryKey, 'primary', `primary key ${list(table.primaryKey)}`),
    ...table.uniques.map((columns) => rule('key', columns, 'unique', `unique ${list(columns)}`)),
    ...table.columns.flatMap((column) =>
      checksOf(column).map(([suffix, condition]) => rule('check', [column.name], suffix, `check (${condition})`)),
    ),
    ...table.indexes.map((columns) => rule('index', columns, 'index', list(columns))),
    ...table.columns.flatMap(({ name, references }) => {
      if (!references) return []
      const target = `${quoteIdentifier(references.table)} ("id") on delete ${ON_DELETE[references.onDelete]}`
      return rule('link', [name], 'link', `foreign key ${list([name])} references ${target}`)
    }),
  ]
}

function checksOf({ name, type, min, max, values, element }: Column): [suffix: string, condition: string][] {
  const column = quoteIdentifier(name)
  const size = type === 'text' ? `char_length(${column})` : element ? `jsonb_array_length(${column})` : column
  const checks: [string, string][] = []
  if (values) checks.push(['enum', `${column} in (${values.map(literal).join(', ')})`])
  if (element) checks.push(['items', `jsonb_typeof(${column}) = 'array'${itemCondition(column, element)}`])
  if (min !== undefined) checks.push(['min', `${size} >= ${min}`])
  if (max !== undefined) checks.push(['max', `${size} <= ${max}`])
  return checks
}

function itemCondition(column: string, { type, nullable, values }: Domain): string {
  if (type === 'json') return ''
  if (values) return ` and ${column} <@ ${literal(JSON.stringify(nullable ? [...values, null] : values))}`
  const isOther = `@.type() != "${JSON_TYPES[type] ?? 'string'}"${nullable ? ' && @.type() != "null"' : ''}`
  return ` and not jsonb_path_exists(${column}, 'strict $[*] ? (${isOther})')`
}
