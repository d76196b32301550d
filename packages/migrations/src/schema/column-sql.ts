import { quoteIdentifier, sqlType } from '@tessaline/core'
import type { Column } from './schema.ts'

export function columnType({ type, key }: Column): string {
  if (key) return 'text collate "C"'
  return type === 'dateTime' ? 'timestamptz(3)' : sqlType({ type })
}

export function columnDefinition(column: Column): string {
  const nullability = column.nullable ? '' : ' not null'
  const fallback = column.default === undefined ? '' : ` default ${column.default}`
  return `${quoteIdentifier(column.name)} ${columnType(column)}${nullability}${fallback}`
}
