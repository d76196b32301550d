import { AppError } from '@tessaline/core'

const SHOWN_CHARACTERS = 100

/** Refuses a request. `path` says where in it the problem is. */
export function invalid(path: string, problem: string): never {
  const place = path.slice(0, 4 * SHOWN_CHARACTERS)
  throw new AppError('INVALID_DATA', `${place}: ${problem}`, { issues: [{ path: place, message: problem }] })
}

export function tooLarge(problem: string): never {
  throw new AppError('LIMIT_EXCEEDED', problem)
}

/** A caller's word, fit to be put in a message. */
export function quoted(name: string): string {
  return JSON.stringify(name.slice(0, SHOWN_CHARACTERS))
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false
  const prototype = Object.getPrototypeOf(value)
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null
}

/** Gives the object, once it is known to have no key but the allowed ones. */
export function objectWith(allowed: readonly string[], value: unknown, path: string): Record<string, unknown> {
  if (!isPlainObject(value)) invalid(path, 'must be an object')
  for (const key in value) {
    if (!allowed.includes(key)) invalid(path, `unknown key ${quoted(key)}; use ${allowed.join(', ')}`)
  }
  return value
}
