import * as z from 'zod'
import { isRecord } from '../input/json.ts'

export type JsonSchema = z.core.JSONSchema.JSONSchema

/** The JSON Schema of a value's wire form. What JSON Schema cannot say, such as a transform's result, is left open. */
export function wireSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const { type } = zodSchema._zod.def
      if (type === 'date') Object.assign(jsonSchema, { type: 'string', format: 'date-time' })
      if (type === 'bigint') Object.assign(jsonSchema, { type: 'string', pattern: '^-?\\d+$' })
      if (type === 'set') Object.assign(jsonSchema, { type: 'array', uniqueItems: true })
      if (type === 'map' && io === 'output') jsonSchema.type = 'object'
      // zod's marker for a reused schema, which is no JSON Schema keyword.
      delete jsonSchema.id
    },
  })
  return json
}

/** A schema refers to its own parts from `#`, so those references must follow when it is put inside a document. */
export function moveSchema(schema: JsonSchema, pointer: string): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (_key, value: unknown) =>
    isRecord(value) && typeof value.$ref === 'string' && value.$ref.startsWith('#')
      ? { ...value, $ref: pointer + value.$ref.slice(1) }
      : value,
  )
}
