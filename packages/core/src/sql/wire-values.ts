import { parse as parseArray } from 'postgres-array'
import { AppError } from '../errors.ts'
import { toWireJson } from '../model/wire-json.ts'

type ColumnParser = (text: string) => unknown

const asText: ColumnParser = (text) => text
const asBoolean: ColumnParser = (text) => text === 't'
const asBytes: ColumnParser = (text) => Buffer.from(text.slice(2), 'hex')

/** The furthest that a `Date` reaches, which stands for `infinity`. */
const END_OF_TIME = 8.64e15

function asDate(text: string): Date {
  if (text.endsWith('infinity')) return new Date(text === 'infinity' ? END_OF_TIME : -END_OF_TIME)
  return new Date(text.replace(' ', 'T').replace(/[+-]\d\d$/, '$&:00'))
}

function dateText(date: Date): string {
  const time = date.getTime()
  if (Math.abs(time) < END_OF_TIME) return date.toISOString()
  // The server refuses an invalid date as it does any other bad value.
  return Number.isNaN(time) ? 'Invalid Date' : time > 0 ? 'infinity' : '-infinity'
}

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
  [1184, 1185, asDate],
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

export type RowReader = (columns: readonly (string | null)[], rowMode: 'array' | undefined) => unknown

/** How every adapter turns the text of a result's columns into a row. */
export function rowReader(fields: readonly { name: string; dataTypeID: number }[]): RowReader {
  const columns = fields.map(({ name, dataTypeID }, index) => ({
    name,
    index,
    parse: PARSERS.get(dataTypeID) ?? asText,
  }))
  const parsed = columns.filter(({ parse }) => parse !== asText)
  return (texts, rowMode) => {
    // The driver makes a new array for each row, so it is filled in place.
    const values = texts as unknown[]
    for (const { index, parse } of parsed) if (values[index] !== null) values[index] = parse(values[index] as string)
    if (rowMode) return values
    const row: Record<string, unknown> = {}
    for (const { name, index } of columns) row[name] = values[index]
    return row
  }
}

/** The count at the end of a command's tag, such as `INSERT 0 3`. */
export function rowCountOf(tag: string): number {
  return Number(tag.slice(tag.lastIndexOf(' ') + 1)) || 0
}

const NEEDS_ESCAPE = /["\\]/

/** The protocol counts them in two bytes. */
const MAX_PARAMETERS = 65_535

/** A statement's values as they are sent. Throws `LIMIT_EXCEEDED` if there are more than PostgreSQL takes. */
export function encodeParameters(values: readonly unknown[]): (string | null)[] {
  if (values.length <= MAX_PARAMETERS) return values.map(encodeParameter)
  throw new AppError('LIMIT_EXCEEDED', `A statement has ${values.length} values, and the most is ${MAX_PARAMETERS}`)
}

/** How every adapter sends a value: as PostgreSQL's text for it. */
export function encodeParameter(value: unknown): string | null {
  if (typeof value === 'string') return value
  if (value === null || value === undefined) return null
  if (typeof value !== 'object') return String(value)
  if (value instanceof Date) return dateText(value)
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
