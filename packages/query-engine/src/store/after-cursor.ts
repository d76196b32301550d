import { sqlType } from '@tessaline/core'
import { isNullable, type Operand, type SortKey, specOf } from '../plan/nodes.ts'
import { type Bindings, operandValue, type SqlWriter } from './sql-writer.ts'

/**
 * The rows that sort after the cursor's, as conditions that no row meets twice. Nulls sort as the largest values.
 * An index cannot start at "from here on, or null", so a leading key that may be null gives one for each stretch.
 */
export function afterCursor(
  sql: SqlWriter,
  sort: readonly SortKey[],
  keys: readonly string[],
  after: Operand,
): string[] {
  return sort.reduceRight((later: string[], key, at) => {
    const column = `(${keys[at]})`
    const lastOf = (bindings: Bindings): unknown => (operandValue(bindings, after) as unknown[])[at]
    const last = sql.parameter(key, sqlType(specOf(key.value)), lastOf)
    const beyond = `${column} ${key.descending ? '<' : '>'} ${last}`
    const [rest] = later
    if (!rest) return [beyond]
    // The first half is implied by the second, and is what lets an index start at the cursor.
    const values = `(${column} ${key.descending ? '<=' : '>='} ${last} and (${beyond} or ${rest}))`
    if (!isNullable(key)) return [values]
    const pastNulls = key.descending
      ? `${last} is null and ${column} is not null`
      : `${column} is null and ${last} is not null`
    // Only the leading key writes `rest` twice, or the text would double with each key.
    if (at > 0 || key.via.length > 0)
      return [`(${beyond} or ${pastNulls} or ${column} is not distinct from ${last} and ${rest})`]
    return [values, `${last} is null and ${column} is null and ${rest}`, pastNulls]
  }, [])
}
