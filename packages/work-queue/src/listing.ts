import { AppError, type Page, type PageRequest } from '@tessaline/core'
import type { FailedAttempt } from './table.ts'

/** Whether a `bigint` id column could hold this. */
export function isSerialId(id: string): boolean {
  return /^\d{1,18}$/.test(id)
}

/** The cursor of a list that is paged by a `bigint` id. */
export function checkCursor({ cursor }: PageRequest): string | undefined {
  if (cursor === undefined || isSerialId(cursor)) return cursor
  throw new AppError('INVALID_DATA', 'The cursor is not one that this list gave')
}

export function checkStatus<Status extends string>(status: Status | undefined, known: Record<Status, unknown>) {
  if (status === undefined || Object.hasOwn(known, status)) return status
  throw new AppError('INVALID_DATA', `The status "${status}" is not one of ${Object.keys(known).join(', ')}`)
}

/** SQL for a row's status, given the SQL condition of each. */
export function statusFrom(conditions: Readonly<Record<string, string>>): string {
  const cases = Object.entries(conditions).map(([status, condition]) => `when ${condition} then '${status}'`)
  return `case ${cases.join(' ')} end`
}

/** A row's `history`, as operators see it. */
export function attemptsIn(history: readonly FailedAttempt[] | null) {
  return (history ?? []).map(({ attempt, at, error }) => ({ attempt, at: new Date(at), error }))
}

const DEFAULT_PAGE = 50
const LARGEST_PAGE = 500

/** The size of the page that was asked for. Read one row more than this, and give them all to `toPage`. */
export function pageSize({ limit = DEFAULT_PAGE }: PageRequest): number {
  if (Number.isInteger(limit) && limit >= 1 && limit <= LARGEST_PAGE) return limit
  throw new AppError('INVALID_DATA', `limit must be a whole number from 1 to ${LARGEST_PAGE}, not ${limit}`)
}

export function toPage<Row>(rows: Row[], size: number, cursorOf: (row: Row) => string): Page<Row> {
  const last = rows.length > size ? rows[size - 1] : undefined
  return last === undefined ? { rows } : { rows: rows.slice(0, size), nextCursor: cursorOf(last) }
}
