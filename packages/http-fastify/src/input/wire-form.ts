import * as z from 'zod'
import { fits, readUnion } from './fits.ts'
import { isRecord } from './json.ts'
import { inputDef, memberOf, membersOf, type Schema } from './schema-shape.ts'

const DIGITS = /^-?\d{1,1000}$/
const ZONED = z.union([z.iso.datetime({ offset: true }), z.iso.date()])
const NOT_IN_JSON = new Set(['date', 'bigint', 'set'])

/** Gives the function that turns wire forms into what a schema takes: dates, bigints and sets. */
export function wireReader(schema: Schema): (value: unknown) => unknown {
  const { type } = inputDef(schema)
  // A call with no input arrives as `{}`.
  const emptyIsNone = type === 'void' || type === 'undefined' || (fits(schema, undefined) && !fits(schema, {}))
  return (value) =>
    emptyIsNone && isRecord(value) && Object.keys(value).length === 0 ? undefined : fromWire(schema, value)
}

/** Schemas never change, so each is searched once. Parts with no wire form, most of any input, are then not walked. */
const searched = new WeakMap<Schema, boolean>()

function needsReading(schema: Schema): boolean {
  if (!searched.has(schema)) searched.set(schema, hasWireForms(schema, new Set()))
  return searched.get(schema) === true
}

function hasWireForms(schema: Schema, seen: Set<unknown>): boolean {
  const def = inputDef(schema)
  if (seen.has(def)) return false
  // A lazy schema may build a new one at every level, so the search has to end somewhere.
  if (seen.add(def).size > 1000) return true
  return NOT_IN_JSON.has(def.type) || membersOf(def).some((member) => hasWireForms(member, seen))
}

/** A value that is no wire form of its schema is left as it is, for the schema to refuse by name. */
export function fromWire(schema: Schema | undefined, value: unknown): unknown {
  if (schema === undefined || value === null || !needsReading(schema)) return value
  const def = inputDef(schema)
  if (def.type === 'union') return readUnion(def, (option) => fromWire(option, value))
  if (def.type === 'date') return typeof value === 'string' ? readDate(value) : value
  if (def.type === 'bigint') {
    return (typeof value === 'string' && DIGITS.test(value)) || Number.isSafeInteger(value)
      ? BigInt(String(value))
      : value
  }
  if (Array.isArray(value)) {
    const items = value.map((item, index) => fromWire(memberOf(def, index), item))
    return def.type === 'set' ? new Set(items) : items
  }
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fromWire(memberOf(def, key), item)]))
}

// `new Date` alone would read "1" and "February 30", and a time with no zone in the server's own.
function readDate(text: string): Date | string {
  const zoned = text.replace(/(T\d\d:\d\d)(?![:\d])/, '$1:00').replace(/T[\d:.]{8,20}$/, '$&Z')
  return ZONED.safeParse(zoned).success ? new Date(zoned) : text
}
