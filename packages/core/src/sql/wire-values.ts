import { parse as parseArray } from 'postgres-array'
import { toWireJson } from '../model/codecs.ts'

export type ColumnParser = (text: string) => unknown

const asText: ColumnParser = (text) => text
const asBoolean: ColumnParser = (text) => text === 't'
const asBytes: ColumnParser = (text) => Buffer.from(text.slice(2), 'hex')

/** A type's OID, its array type's OID, and its parser. */
const TYPES: readonly [number, number, ColumnParser][] = [
  [16, 1000, asBoolean],
  [17, 1001, asBytes],
  [19, 1003, asText],
  [20, 1016, asText],
  [21, 1005, Number],
  [23, 1007, Number],
  [25, 1009, asText],
  [114, 199, JSON.parse],
  [700, 1021, Number],
  [701, 1022, Number],
  [1043, 1015, asText],
  [1082, 1182, asText],
  [1184, 1185, (text) => new Date(text.replace(' ', 'T').replace(/[+-]\d\d$/, '$&:00'))],
  [1700, 1231, asText],
  [2950, 2951, asText],
  [3802, 3807, JSON.parse],
]

const PARSERS = new Map<number, ColumnParser>(
  TYPES.flatMap(([oid, arrayOid, parse]): [number, ColumnParser][] => [
    [oid, parse],
    [arrayOid, (text) => parseArray(text, parse)],
  ]),
)

/** How every adapter reads a column of this type. */
export function columnParser(oid: number): ColumnParser {
  return PARSERS.get(oid) ?? asText
}

const NEEDS_ESCAPE = /["\\]/

/** How every adapter sends a value: as PostgreSQL's text for it. */
export function encodeParameter(value: unknown): string | null {
  if (typeof value === 'string') return value
  if (value === null || value === undefined) return null
  if (typeof value !== 'object') return String(value)
  if (value instanceof Date) return value.toISOString()
  if (value instanceof Uint8Array) return `\\x${Buffer.from(value).toString('hex')}`
  if (!Array.isArray(value)) return toWireJson(value)
  return `{${value.map(encodeItem).join(',')}}`
}

function encodeItem(item: unknown): string {
  const text = encodeParameter(item)
  if (text === null) return 'NULL'
  if (typeof item === 'number' || Array.isArray(item)) return text
  return `"${NEEDS_ESCAPE.test(text) ? text.replace(/["\\]/g, '\\$&') : text}"`
}
