import { AppError } from '../errors.ts'
import type { FieldSpec, FieldType } from './field.ts'

const DECIMAL = /^[+-]?(\d{1,1000}(\.\d{0,1000})?|\.\d{1,1000})(e[+-]?\d{1,3})?$/i
const DAY = /^\d{4}-\d\d-\d\d$/
const INSTANT = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:?\d\d))?$/
const FIRST_INSTANT = Date.parse('0001-01-01T00:00:00Z')
const LAST_INSTANT = Date.parse('9999-12-31T23:59:59.999Z')
const MAX_JSON_DEPTH = 256

const EXPECTED: Record<FieldType, string> = {
  text: 'text with no NUL or lone surrogate',
  integer: 'a 32-bit integer',
  number: 'a finite number',
  bigint: 'a 64-bit integer (a bigint, a string of digits, or a safe number)',
  decimal: 'a decimal such as "19.90"',
  boolean: 'true or false',
  dateTime: 'a Date, or an ISO time with its offset such as "2027-01-31T09:30:00Z"',
  date: 'a day such as "2027-01-31"',
  json: 'JSON with no NUL or lone surrogate',
  enum: 'one of',
  array: 'an array',
}

function isStorableText(value: unknown): value is string {
  return typeof value === 'string' && !value.includes('\0') && value.isWellFormed()
}

// Date.parse rolls 30 February over into March.
function isRealDay(day: string): boolean {
  const time = Date.parse(day)
  return time >= FIRST_INSTANT && new Date(time).toISOString().startsWith(day)
}

function isStorableJson(value: unknown, depth: number): boolean {
  if (value === null || typeof value === 'boolean') return true
  if (typeof value === 'number') return Number.isFinite(value)
  if (typeof value !== 'object') return isStorableText(value)
  if (depth > MAX_JSON_DEPTH) return false
  if (Array.isArray(value)) return value.every((item) => isStorableJson(item, depth + 1))
  if ('toJSON' in value && typeof value.toJSON === 'function') return isStorableJson(value.toJSON(), depth + 1)
  if (Symbol.iterator in value) return false
  return Object.entries(value).every(
    ([key, item]) => isStorableText(key) && (item === undefined || isStorableJson(item, depth + 1)),
  )
}

/** Each gives the in-process form, or `undefined` for a value that is not of its type. */
const PARSERS: Record<FieldType, (value: unknown, spec: FieldSpec, path: string) => unknown> = {
  text: (value) => (isStorableText(value) ? value : undefined),
  integer: (value) => (typeof value === 'number' && (value | 0) === value ? value : undefined),
  number: (value) => (Number.isFinite(value) ? value : undefined),
  bigint(value) {
    const isWhole =
      typeof value === 'bigint' ||
      Number.isSafeInteger(value) ||
      (typeof value === 'string' && /^-?\d{1,19}$/.test(value))
    if (!isWhole) return undefined
    const whole = BigInt(value as bigint | number | string)
    return BigInt.asIntN(64, whole) === whole ? whole : undefined
  },
  decimal(value) {
    const text = typeof value === 'number' || typeof value === 'bigint' ? String(value) : value
    return typeof text === 'string' && DECIMAL.test(text) ? text : undefined
  },
  boolean: (value) => (typeof value === 'boolean' ? value : undefined),
  dateTime(value) {
    const isIso = typeof value === 'string' && INSTANT.test(value) && isRealDay(value.slice(0, 10))
    const date = isIso ? new Date(value) : value
    return date instanceof Date && date.getTime() >= FIRST_INSTANT && date.getTime() <= LAST_INSTANT ? date : undefined
  },
  date: (value) => (typeof value === 'string' && DAY.test(value) && isRealDay(value) ? value : undefined),
  json: (value) => (isStorableJson(value, 0) ? value : undefined),
  enum: (value, spec) => (spec.values?.includes(value as string) ? value : undefined),
  array: (value, { element = { type: 'text' } }, path) =>
    Array.isArray(value)
      ? Array.from(value, (item, index) => parseValue(element, item, `${path}.${index}`))
      : undefined,
}

function refuse(path: string, message: string): never {
  throw new AppError('INVALID_DATA', `${path} ${message}`, { issues: [{ path, message }] })
}

/** Turns a value in either form into the in-process form, by its type alone, as a filter's operand needs. */
export function parseOperand(spec: FieldSpec, value: unknown, path: string): unknown {
  const parsed = value === null ? undefined : PARSERS[spec.type](value, spec, path)
  if (parsed !== undefined) return parsed
  return refuse(path, `must be ${EXPECTED[spec.type]}${spec.values ? ` ${spec.values.join(', ')}` : ''}`)
}

/** Turns a value to be written into the in-process form. `INVALID_DATA` names `path`, and never shows the value. */
export function parseValue(spec: FieldSpec, value: unknown, path: string): unknown {
  if (value === null) return spec.nullable ? null : refuse(path, 'cannot be null')
  const parsed = parseOperand(spec, value, path)
  if (spec.min !== undefined || spec.max !== undefined) checkBounds(spec, parsed, path)
  return parsed
}

// Decimals are compared as doubles here, to name the field early. The table's constraint has the last word.
function checkBounds({ type, min, max }: FieldSpec, value: unknown, path: string): void {
  const unit = type === 'text' ? ' characters long' : type === 'array' ? ' items long' : ''
  const comparable = (number: unknown): number | bigint => (type === 'bigint' ? BigInt(String(number)) : Number(number))
  const size = unit ? [...(value as Iterable<unknown>)].length : comparable(value)
  if (min !== undefined && size < comparable(min)) refuse(path, `must be at least ${min}${unit}`)
  if (max !== undefined && size > comparable(max)) refuse(path, `must be at most ${max}${unit}`)
}
