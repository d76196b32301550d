import type * as z from 'zod'

export type Schema = z.core.$ZodType
export type SchemaDef = z.core.$ZodTypes['_zod']['def']

/** The schema that a default, a transform or the like hands its input to. */
export function wrappedBy(schema: Schema): Schema | undefined {
  const { def } = (schema as z.core.$ZodTypes)._zod
  if ('innerType' in def) return def.innerType
  if (def.type === 'pipe') return def.in
  return def.type === 'lazy' ? (schema as z.core.$ZodLazy)._zod.innerType : undefined
}

/** What a schema takes as input, seen through all such wrappers. */
export function inputDef(schema: Schema): SchemaDef {
  const inner = wrappedBy(schema)
  return inner ? inputDef(inner) : (schema as z.core.$ZodTypes)._zod.def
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
