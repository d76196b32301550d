import { type FieldType, quoteIdentifier, sqlType } from '@tessaline/core'
import type { Column } from '../schema/schema.ts'

const NUMBERS: readonly FieldType[] = ['integer', 'bigint', 'number', 'decimal']

/** The expression that gives a column's value in its new type, whatever the session's time zone and date style. */
export function conversion({ type: from }: Column, { name, type: to }: Column): string {
  const column = quoteIdentifier(name)
  const target = sqlType({ type: to })
  if (to === 'json') return jsonOf(column, from)
  if (to === 'array') return `case when ${column} is not null then jsonb_build_array(${jsonOf(column, from)}) end`
  if (from === 'date' && to === 'dateTime') return `${column}::timestamp at time zone 'UTC'`
  if (from === 'dateTime' && to === 'date') return `(${column} at time zone 'UTC')::date`
  if (from === 'boolean' && NUMBERS.includes(to)) return `${column}::integer::${target}`
  if (NUMBERS.includes(from) && to === 'boolean') return `${column} <> 0`
  // A direct cast from a double to a decimal keeps only 15 digits.
  const isDirect = NUMBERS.includes(from) && NUMBERS.includes(to) && !(from === 'number' && to === 'decimal')
  const source = isDirect ? column : textOf(column, from)
  return target === 'text' ? source : `${source}::${target}`
}

function textOf(column: string, type: FieldType): string {
  switch (type) {
    case 'text':
    case 'enum':
      return column
    case 'dateTime':
      return `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
    case 'date':
      return `to_char(${column}::timestamp, 'YYYY-MM-DD')`
    case 'json':
    case 'array':
      return `(${column} #>> '{}')`
    default:
      return `${column}::text`
  }
}

/** In the wire form, as the items of an array are. */
function jsonOf(column: string, type: FieldType): string {
  return `to_jsonb(${type === 'bigint' || type === 'decimal' || type === 'dateTime' ? textOf(column, type) : column})`
}
