import { createHash } from 'node:crypto'
import { AppError, type ErrorCode, type Issue, messageOf } from '@tessaline/core'
import * as devalue from 'devalue'
import { WaitTimeout } from '../errors.ts'

/**
 * A deep copy in the form that survives the journal, so that a value is the same with and without a restart: an
 * instance of a class becomes its `toJSON()` or its own fields, and a function becomes `undefined`.
 */
export function snapshot<Value>(value: Value): Value {
  return copy(value, 0, undefined) as Value
}

/** A copy that shares only instances of classes, such as a schema's transform may give, with the original. */
export function copyInput(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyInput)
  if (value instanceof Date) return new Date(value.getTime())
  if (Object.getPrototypeOf(value) !== Object.prototype) return value
  const fields: Record<string, unknown> = { ...value }
  for (const name of Object.keys(fields)) fields[name] = copyInput(fields[name])
  return fields
}

// Rows are shallow, so only deep values pay for the bookkeeping that cycles need.
const UNTRACKED_DEPTH = 2

function copy(value: unknown, depth: number, seen: Map<object, unknown> | undefined): unknown {
  if (typeof value !== 'object') return typeof value === 'function' || typeof value === 'symbol' ? undefined : value
  if (value === null || value instanceof Error || value instanceof RegExp) return value
  if (value instanceof Date) return new Date(value.getTime())
  const copies = seen ?? (depth >= UNTRACKED_DEPTH ? new Map<object, unknown>() : undefined)
  if (copies?.has(value)) return copies.get(value)
  if (Array.isArray(value)) {
    const items: unknown[] = []
    copies?.set(value, items)
    for (const item of value) items.push(copy(item, depth + 1, copies))
    return items
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    if (Buffer.isBuffer(value)) return Buffer.from(value)
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return structuredClone(value)
    if (value instanceof URL) return new URL(value)
    if (value instanceof Set) return new Set(copy([...value], depth + 1, copies) as unknown[])
    if (value instanceof Map) return new Map(copy([...value], depth + 1, copies) as [unknown, unknown][])
    if ('toJSON' in value && typeof value.toJSON === 'function') return copy(value.toJSON(), depth + 1, copies)
  }
  const fields: Record<string, unknown> = {}
  copies?.set(value, fields)
  for (const name of Object.keys(value)) {
    const item = copy((value as Record<string, unknown>)[name], depth + 1, copies)
    if (name !== '__proto__') fields[name] = item
    else Object.defineProperty(fields, name, { value: item, enumerable: true, writable: true, configurable: true })
  }
  return fields
}

interface StoredError {
  readonly kind: 'wait' | 'app' | 'other'
  readonly name: string
  readonly message: string
  readonly issues: readonly Issue[] | undefined
  readonly fields: Record<string, unknown>
}

// Nested fields are left out: HTTP clients put the request there, with its credentials.
function storeError(error: Error): StoredError {
  const isScalar = (value: unknown) => ['string', 'number', 'boolean'].includes(typeof value)
  return {
    kind: error instanceof WaitTimeout ? 'wait' : error instanceof AppError ? 'app' : 'other',
    name: error.name === 'Error' ? error.constructor.name : error.name,
    message: messageOf(error),
    issues: error instanceof AppError ? snapshot(error.issues) : undefined,
    fields: Object.fromEntries(Object.entries(error).filter(([, value]) => isScalar(value))),
  }
}

function reviveError({ kind, name, message, issues, fields }: StoredError): Error {
  if (kind === 'wait') return new WaitTimeout(String(fields.signal))
  const error = kind === 'app' ? new AppError(fields.code as ErrorCode, message, { issues }) : new Error(message)
  return Object.assign(error, fields, { name })
}

/** An error as a replay will give it, so that a body takes the same branch with and without a restart. */
export function asJournalled(error: unknown): unknown {
  if (!(error instanceof Error)) return snapshot(error)
  return Object.defineProperty(reviveError(storeError(error)), 'stack', { value: error.stack, writable: true })
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

const REDUCERS = {
  Error: (value: unknown) => value instanceof Error && storeError(value),
  Buffer: (value: unknown) => Buffer.isBuffer(value) && [value.toString('base64')],
  Entries: (value: unknown) => isObject(value) && Object.hasOwn(value, '__proto__') && Object.entries(value),
}

const REVIVERS = {
  Error: reviveError,
  Buffer: ([base64]: [string]) => Buffer.from(base64, 'base64'),
  Entries: (entries: [string, unknown][]) => Object.fromEntries(entries),
}

/** Text for a value that `snapshot` gave. */
export function encode(value: unknown): string {
  return devalue.stringify(value, REDUCERS)
}

export function decode<Value = unknown>(text: string): Value {
  return devalue.parse(text, REVIVERS)
}

/** The same text for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  return (
    JSON.stringify(value, (_name, item: unknown) => {
      if (typeof item === 'bigint') return `${item}n`
      if (item instanceof Map || item instanceof Set) return [...item]
      if (!isObject(item) || Array.isArray(item)) return item
      return Object.fromEntries(Object.entries(item).sort(([left], [right]) => (left < right ? -1 : 1)))
    }) ?? ''
  )
}

const INSTANT = /"\d{4}-\d\d-\d\dT[\d:.]+Z"/g

/** Tells steps of one name apart by their arguments. Times are left out, since bodies often pass `new Date()`. */
export function fingerprint(args: unknown): string {
  return `~${createHash('sha256').update(canonical(args).replace(INSTANT, '')).digest('base64url').slice(0, 11)}`
}

export function withoutFingerprints(name: string): string {
  return name.replace(/ ~[\w-]{11}/g, '')
}
