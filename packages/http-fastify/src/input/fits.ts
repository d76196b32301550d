import * as z from 'zod'
import { isRecord } from './json.ts'
import { inputDef, memberOf, type Schema, wrappedBy } from './schema-shape.ts'

/**
 * Whether a value has the shape that a schema takes. It runs none of the app's refinements or transforms: those may
 * be slow or have effects, and are for the engine's one parse.
 */
export function fits(schema: Schema | undefined, value: unknown): boolean {
  if (schema === undefined) return true
  if (value === undefined) return schema._zod.optin !== undefined
  if (value === null && schema._zod.def.type === 'nullable') return true
  const inner = wrappedBy(schema)
  if (inner) return fits(inner, value)
  const def = inputDef(schema)
  switch (def.type) {
    case 'union':
      return def.options.some((option) => fits(option, value))
    case 'intersection':
      return fits(def.left, value) && fits(def.right, value)
    case 'object':
      return isRecord(value) && Object.entries(def.shape).every(([key, member]) => fits(member, value[key]))
    case 'record':
      return isRecord(value) && Object.values(value).every((item) => fits(def.valueType, item))
    case 'array':
    case 'tuple':
      return Array.isArray(value) && value.every((item, index) => fits(memberOf(def, index), item))
    case 'set':
      return value instanceof Set
    case 'date':
      return value instanceof Date
    case 'null':
      return value === null
    case 'literal':
    case 'enum':
      return new Set<unknown>(schema._zod.values).has(value)
    case 'string':
      // A format tells an id from a number, in `z.union([z.uuid(), z.int()])`.
      return typeof value === 'string' && (def.checks?.some(isAppCode) || z.safeParse(schema, value).success)
    case 'number':
    case 'bigint':
    case 'boolean':
      return typeof value === def.type
    default:
      return true
  }
}

const isAppCode = (check: z.core.$ZodCheck) => check._zod.def.check === 'custom'

/** Reads a value as the first of a union's options that it fits. With none, it gives the likeliest reading. */
export function readUnion(def: z.core.$ZodUnionDef, read: (option: Schema) => unknown): unknown {
  const discriminator = 'discriminator' in def ? String(def.discriminator) : undefined
  let first: unknown
  for (const option of def.options) {
    const value = read(option)
    const tag = discriminator === undefined ? undefined : memberOf(inputDef(option), discriminator)
    if (tag ? fits(tag, Object(value)[discriminator ?? '']) : fits(option, value)) return value
    first ??= value
  }
  return first
}
