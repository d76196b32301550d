import type { Entity, Field, FieldSpec, FieldType, Relation } from '@tessaline/core'
import { definitionIn, literal } from './type-text.ts'

/** A value as server code reads it, as server code may write it, or as it travels in JSON. */
export type Form = 'read' | 'write' | 'wire'

const SCALARS: Record<Exclude<FieldType, 'enum' | 'array'>, string | Record<Form, string>> = {
  text: 'string',
  integer: 'number',
  number: 'number',
  boolean: 'boolean',
  date: 'string',
  json: 'JsonValue',
  bigint: { read: 'bigint', write: 'bigint | string | number', wire: 'string' },
  decimal: { read: 'string', write: 'string | number', wire: 'string' },
  dateTime: { read: 'Date', write: 'Date | string', wire: 'string' },
}

export function fieldType(spec: FieldSpec, form: Form): string {
  return valueType(spec, form) + (spec.nullable ? ' | null' : '')
}

function valueType({ type, values = [], element = { type: 'text' } }: FieldSpec, form: Form): string {
  if (type === 'enum') return values.map(literal).join(' | ')
  if (type === 'array') return `Array<${fieldType(element, form)}>`
  const scalar = SCALARS[type]
  return typeof scalar === 'string' ? scalar : scalar[form]
}

const holdsJson = (spec: FieldSpec): boolean => spec.type === 'json' || (!!spec.element && holdsJson(spec.element))

/** A JSON field's type exists only in its model's source, so this points there. Other fields give `undefined`. */
export function declaredType({ file, modelName }: Entity, field: Field): string | undefined {
  if (!file || !holdsJson(field)) return undefined
  return `${definitionIn(file, modelName)}['fields'][${literal(field.name)}]['$value']`
}

/** Only a required foreign key on the row itself promises a related row. */
export function mayBeAbsent({ many, join, source, target }: Relation): boolean {
  if (many) return false
  if (join.kind === 'pivot' || join.sourceField === 'id' || target.external || source.external) return true
  return source.fields.get(join.sourceField)?.nullable === true
}

export function linkColumns({ join }: Relation): Field[] {
  return join.kind === 'pivot' ? [...join.pivot.columns.values()] : []
}
