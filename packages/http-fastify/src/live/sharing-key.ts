import { randomUUID } from 'node:crypto'
import type { Caller } from '@tessaline/core'

/**
 * Callers with one key see the same rows, since a row scope is a function of the context and `auth` alone. An `auth`
 * that JSON cannot tell apart from another, such as one that holds a Set, gets a key of its own.
 */
export function sharingKey({ context, auth }: Caller): string {
  return isPlainData(auth, 0) ? JSON.stringify([context, auth]) : randomUUID()
}

const DEEPEST = 16

function isPlainData(value: unknown, depth: number): boolean {
  if (value === null || value === undefined || typeof value === 'string' || typeof value === 'boolean') return true
  if (typeof value === 'number') return Number.isFinite(value)
  if (typeof value !== 'object' || depth > DEEPEST) return false
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return false
  return Object.values(value).every((item) => isPlainData(item, depth + 1))
}
