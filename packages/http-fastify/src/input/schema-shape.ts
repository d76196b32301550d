import * as z from 'zod'

export type Schema = z.core.$ZodType
export type SchemaDef = z.core.$ZodTypes['_zod']['def']

/** What a schema takes as input, seen through defaults, transforms and the like. */
export function inputDef(schema: Schema): SchemaDef {
  const { _zod: internals } = schema as z.core.$ZodTypes
  const { def } = internals
  if ('innerType' in def) return inputDef(def.innerType)
  if (def.type === 'pipe') return inputDef(def.in)
  if (def.type === 'lazy') return inputDef((schema as z.core.$ZodLazy)._zod.innerType)
  return def
}

/** The schema of one property or item, where there is one. */
export function memberOf(def: SchemaDef, key: string | number): Schema | undefined {
  switch (def.type) {
    case 'object':
      return Object.hasOwn(def.shape, key) ? def.shape[key] : def.catchall
    case 'record':
    case 'set':
      return def.valueType
    case 'array':
      return def.element
    case 'tuple':
      return def.items[Number(key)] ?? def.rest ?? undefined
    case 'intersection':
      return memberOf(inputDef(def.left), key) ?? memberOf(inputDef(def.right), key)
    default:
      return undefined
  }
}

export function membersOf(def: SchemaDef): readonly Schema[] {
  switch (def.type) {
    case 'object':
      return [...Object.values(def.shape), ...(def.catchall ? [def.catchall] : [])]
    case 'tuple':
      return [...def.items, ...(def.rest ? [def.rest] : [])]
    case 'intersection':
      return [def.left, def.right]
    case 'union':
      return def.options
    default: {
      const member = memberOf(def, 0)
      return member ? [member] : []
    }
  }
}

export function accepts(schema: Schema, value: unknown): boolean {
  try {
    return z.safeParse(schema, value).success
  } catch {
    // An asynchronous refinement was reached, so the shape fits. The engine's own parse has the last word.
    return true
  }
}

/** Reads a value as the first of a union's options that takes it. With none, it gives the likeliest reading. */
export function readUnion(def: z.core.$ZodUnionDef, read: (option: Schema) => unknown): unknown {
  const discriminator = 'discriminator' in def ? String(def.discriminator) : undefined
  let first: unknown
  for (const option of def.options) {
    const value = read(option)
    const tag = discriminator === undefined ? undefined : memberOf(inputDef(option), discriminator)
    if (tag ? accepts(tag, Object(value)[discriminator ?? '']) : accepts(option, value)) return value
    first ??= value
  }
  return first
}
