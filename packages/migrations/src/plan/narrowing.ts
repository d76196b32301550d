import type { FieldType } from '@tessaline/core'
import type { Column, Domain } from '../schema/schema.ts'

/** The types that hold every value of a type, exactly. */
const WIDER: Record<FieldType, readonly FieldType[]> = {
  text: ['json'],
  enum: ['text', 'json'],
  integer: ['bigint', 'number', 'decimal', 'text', 'json'],
  bigint: ['decimal', 'text', 'json'],
  number: ['decimal', 'text', 'json'],
  decimal: ['text', 'json'],
  boolean: ['text', 'json'],
  date: ['dateTime', 'text', 'json'],
  dateTime: ['text', 'json'],
  array: ['json'],
  json: [],
}

/** The ways in which `after` refuses values that `before` took. */
export function narrowings(before: Column, after: Column): string[] {
  const target = after.references?.table
  const isRelinked = target !== undefined && target !== before.references?.table
  return [...domainNarrowings(before, after, WIDER), ...(isRelinked ? [`must point at ${target}`] : [])]
}

/** Items are not converted, so they widen only into a type with the same JSON form. */
const WIDER_ITEMS: Partial<typeof WIDER> = { enum: ['text'], integer: ['number'], bigint: ['decimal'] }

function domainNarrowings(before: Domain, after: Domain, wider: Partial<typeof WIDER>): string[] {
  const found: string[] = []
  if (before.type !== after.type && !wider[before.type]?.includes(after.type)) {
    found.push(`${before.type} becomes ${after.type}`)
  }
  if (before.nullable && !after.nullable) found.push('no longer nullable')
  const lost = before.values?.filter((value) => after.values && !after.values.includes(value)) ?? []
  if (lost.length > 0) found.push(`loses ${lost.map((value) => JSON.stringify(value)).join(', ')}`)
  const boundsTheSame = (before.type === 'text') === (after.type === 'text')
  const { min, max } = boundsTheSame ? before : { min: undefined, max: undefined }
  if (after.min !== undefined && (min === undefined || isBelow(min, after.min))) found.push(`min ${after.min}`)
  if (after.max !== undefined && (max === undefined || isBelow(after.max, max))) found.push(`max ${after.max}`)
  if (before.element && after.element) {
    found.push(...domainNarrowings(before.element, after.element, WIDER_ITEMS).map((how) => `items: ${how}`))
  }
  return found
}

/** Two bounds that differ by less than a double can show count as narrowing, which is the safe side. */
function isBelow(low: string, high: string): boolean {
  if (/^-?\d+$/.test(low) && /^-?\d+$/.test(high)) return BigInt(low) < BigInt(high)
  return low !== high && Number(low) <= Number(high)
}
