import { isDeepStrictEqual } from 'node:util'
import type { Field, QueryResult, Statement } from '@tessaline/core'
import { insertStamped, rowsOf } from '../store/rows.ts'
import type { Row, Table } from './tables.ts'

/** Beyond this, checking the rows costs more than the round trip that it saves. */
const MOST_ROWS = 50
const PLAIN_DECIMAL = /^(0|-?[1-9]\d*)(\.\d+)?$/

/** A transaction that can hold a statement back until it has another to send. */
export interface Ahead {
  /** A time on the database's clock that lies within the transaction. With none, nothing may be deferred. */
  now(): number | undefined
  defer(statement: Statement, isExpected: (result: QueryResult) => boolean): void
}

// A unique value may be taken, and PostgreSQL reorders the keys of JSON and respells a decimal such as "1e3".
function isStoredAsGiven({ name, type, unique }: Field, value: unknown): boolean {
  if (value === null || name === 'id') return true
  if (unique) return false
  return type === 'decimal' ? PLAIN_DECIMAL.test(value as string) : type !== 'json' && type !== 'array'
}

function isSameRow({ columns }: Table, left: Row, right: Row): boolean {
  return columns.every(({ name }) => Object.is(left[name], right[name]) || isDeepStrictEqual(left[name], right[name]))
}

/** Gives rows with fresh ids before they are inserted, if no duplicate is possible and all their values are known. */
export function createAhead(ahead: Ahead, table: Table, given: readonly Row[]): Row[] | undefined {
  const now = given.length <= MOST_ROWS && table.entity?.uniques.length === 0 && ahead.now()
  if (!now) return undefined
  const stamp = new Date(now)
  const rows: Row[] = []
  for (const each of given) {
    const row: Row = {}
    for (const field of table.columns) {
      const value = each[field.name] ?? (table.isStamp(field) ? stamp : null)
      if (!isStoredAsGiven(field, value)) return undefined
      row[field.name] = value
    }
    rows.push(row)
  }
  ahead.defer(insertStamped(table, rows), (result) => {
    const stored = rowsOf(table, result)
    return stored.length === rows.length && stored.every((row, at) => isSameRow(table, row, rows[at] as Row))
  })
  return rows
}
