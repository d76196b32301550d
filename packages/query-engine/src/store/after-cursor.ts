import { sqlType } from '@tessaline/core'
import { isNullable, type Operand, type SortKey, specOf } from '../plan/nodes.ts'
import { operandValue, type SqlWriter } from './sql-writer.ts'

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
    const last = sql.parameter(
      key,
      sqlType(specOf(key.value)),
      (bound) => (operandValue(bound, after) as unknown[])[at],
    )
    const [beyond, from] = key.descending ? ['<', '<='] : ['>', '>=']
    if (later.length === 0) return [`${column} ${beyond} ${last}`]
    const rest = anyOf(later)
    // The first half is implied by the second, and is what lets an index start at the cursor.
    const values = `${column} ${from} ${last} and (${column} ${beyond} ${last} or ${rest})`
    if (!isNullable(key)) return [values]
    const stretches = key.descending
      ? [values, `${last} is null and ${column} is null and ${rest}`, `${last} is null and ${column} is not null`]
      : [values, `${column} is null and (${last} is not null or ${rest})`]
    return at === 0 && key.via.length === 0 ? stretches : [anyOf(stretches)]
  }, [])
}

function anyOf(conditions: readonly string[]): string {
  return `(${conditions.join(' or ')})`
}
