import { AppError, type Field, newId, parseOperand, parseValue } from '@tessaline/core'
import { snapshot } from '../journal/values.ts'
import type { Row, Table } from './tables.ts'

const COUNTABLE = new Set(['integer', 'number', 'bigint', 'decimal'])
const MAX_ID_LENGTH = 255

/** Fields to set and to increment, on the row with this key. */
export interface ParsedPatch {
  readonly key: Row
  readonly set: Row
  readonly inc: Row
}

export function refuse(path: string, message: string): never {
  throw new AppError('INVALID_DATA', `${path} ${message}`, { issues: [{ path, message }] })
}

export function asRecord(value: unknown, path: string): Row {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(path, 'must be an object')
  return value as Row
}

export function parseId(value: unknown, path: string): string {
  if (typeof value !== 'string' || value === '') refuse(path, 'must be an id')
  return parseValue(
    { type: 'text', max: value.length > MAX_ID_LENGTH ? MAX_ID_LENGTH : undefined },
    value,
    path,
  ) as string
}

export function parseIds(value: unknown, path: string): string[] {
  return [...new Set((Array.isArray(value) ? value : [value]).map((id) => parseId(id, path)))]
}

function fieldOf(table: Table, name: string, path: string): Field {
  const field = table.fields.get(name)
  if (field) return field
  return refuse(`${path}.${name}`, `is not a field; use ${table.columns.map((each) => each.name).join(', ')}`)
}

// A step may run well after it was called, so it keeps nothing that the body could still change.
function parseField(field: Field, value: unknown, path: string): unknown {
  const parsed = parseValue(field, value, `${path}.${field.name}`)
  return typeof parsed === 'object' ? snapshot(parsed) : parsed
}

/** The fields that were given. `completeRow` adds the rest. */
export function parseFields(table: Table, value: unknown, path: string): Row {
  const given = asRecord(value, path)
  const row: Row = {}
  for (const name of Object.keys(given)) {
    const field = fieldOf(table, name, path)
    if (given[name] === undefined) continue
    row[name] = name === 'id' ? parseId(given.id, `${path}.id`) : parseField(field, given[name], path)
  }
  return row
}

export function completeRow(table: Table, given: Row, path: string): Row {
  const row = { ...given }
  for (const field of table.columns) {
    const { name } = field
    if (row[name] !== undefined || table.isStamp(field)) continue
    if (table.entity && name === 'id') row.id = newId()
    else if (field.default !== undefined) row[name] = parseValue(field, field.default, `${path}.${name}`)
    else if (!field.nullable) refuse(`${path}.${name}`, 'is required')
  }
  return row
}

export function parsePatch(table: Table, id: unknown, value: unknown, path: string): ParsedPatch {
  const given = asRecord(value, path)
  const patch: ParsedPatch = { key: { id: parseId(id, `${path}.id`) }, set: {}, inc: {} }
  if (given.id !== undefined && given.id !== id) refuse(`${path}.id`, 'cannot be changed')
  for (const name of Object.keys(given)) {
    const field = fieldOf(table, name, path)
    const item = given[name]
    // A row that was read may be passed back whole.
    if (item === undefined || name === 'id' || name === 'updated_at') continue
    if (field.type !== 'json' && typeof item === 'object' && item !== null && '$inc' in item) {
      if (!COUNTABLE.has(field.type)) refuse(`${path}.${name}`, 'is not a number, so it takes no $inc')
      if (Object.keys(item).length > 1) refuse(`${path}.${name}`, 'takes $inc alone')
      patch.inc[name] = parseOperand(field, item.$inc, `${path}.${name}.$inc`)
    } else patch.set[name] = parseField(field, item, path)
  }
  return patch
}
