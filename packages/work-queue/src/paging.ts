import { AppError, type Page, type PageRequest } from '@tessaline/core'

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
