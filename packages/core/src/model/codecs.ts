import type { FieldSpec, FieldType } from './field.ts'
import { toWireJson } from './wire-json.ts'

const SQL_TYPES: Record<FieldType, string> = {
  text: 'text',
  integer: 'integer',
  number: 'double precision',
  bigint: 'bigint',
  decimal: 'numeric',
  boolean: 'boolean',
  dateTime: 'timestamptz',
  date: 'date',
  json: 'jsonb',
  enum: 'text',
  array: 'jsonb',
}

/** The type to cast a parameter to. An array is stored as JSON, with its items in their wire form. */
export function sqlType(spec: FieldSpec): string {
  return SQL_TYPES[spec.type]
}

/** A parsed value as a statement's parameter, or as an item of an array parameter. */
export function toParameter(spec: FieldSpec, value: unknown): unknown {
  return value !== null && (spec.type === 'json' || spec.type === 'array') ? toWireJson(value) : value
}

/** Selects a column in a form that is exact, and the same as a plain column and inside JSON, in any time zone. */
export function selectExpression(spec: FieldSpec, column: string): string {
  switch (spec.type) {
    case 'dateTime':
      return `round(date_part('epoch', ${column}) * 1000)`
    case 'bigint':
    case 'decimal':
      return `${column}::text`
    default:
      return column
  }
}

export type Decoder = (selected: unknown) => unknown

/**
 * Turns what `selectExpression` gave, or the wire form, into the in-process form. It is `undefined` where the two are
 * the same. Nulls pass through.
 */
export function decoderFor(spec: FieldSpec): Decoder | undefined {
  switch (spec.type) {
    case 'dateTime':
      return (selected) => (selected === null ? null : new Date(selected as number))
    case 'bigint':
      return (selected) => (selected === null ? null : BigInt(selected as string))
    case 'array': {
      const decodeItem = spec.element && decoderFor(spec.element)
      return decodeItem && ((selected) => (selected === null ? null : (selected as unknown[]).map(decodeItem)))
    }
    default:
      return undefined
  }
}
