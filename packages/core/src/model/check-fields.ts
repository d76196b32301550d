import { DefinitionError, messageOf } from '../errors.ts'
import { MAX_IDENTIFIER_LENGTH } from '../names.ts'
import type { AnyField, FieldSpec, FieldType } from './field.ts'
import { parseValue } from './parse-value.ts'

const BOUNDED_AS: Partial<Record<FieldType, FieldType>> = {
  text: 'integer',
  array: 'integer',
  integer: 'integer',
  number: 'number',
  bigint: 'bigint',
  decimal: 'decimal',
}

/** Names that PostgreSQL keeps for itself in every table, and one that JavaScript keeps in every object. */
const RESERVED = new Set(['tableoid', 'xmin', 'cmin', 'xmax', 'cmax', 'ctid', 'constructor'])

export function checkFieldName(owner: string, name: string): void {
  if (/^[A-Za-z]\w*$/.test(name) && name.length <= MAX_IDENTIFIER_LENGTH && !RESERVED.has(name)) return
  throw new DefinitionError(`${owner} cannot have the name ${JSON.stringify(name)}`, {
    fix: RESERVED.has(name)
      ? 'that name is reserved, so choose another'
      : `use up to ${MAX_IDENTIFIER_LENGTH} ASCII letters, digits and underscores, starting with a letter`,
  })
}

/** Refuses field declarations that could not become columns. */
export function checkFields(owner: string, fields: Readonly<Record<string, AnyField>>): void {
  if (typeof fields !== 'object' || fields === null) {
    throw new DefinitionError(`${owner} has no fields`, { fix: 'pass an object such as { title: field.text() }' })
  }
  for (const [name, builder] of Object.entries(fields)) {
    checkFieldName(`${owner}: a field`, name)
    if (!builder?.spec) {
      throw new DefinitionError(`${owner}: "${name}" is not a field`, {
        fix: `call a field function, as in ${name}: field.text()`,
      })
    }
    checkSpec(`${owner}: "${name}"`, builder.spec)
  }
}

function checkSpec(subject: string, spec: FieldSpec): void {
  const check = (what: string, as: FieldSpec, value: unknown): void => {
    try {
      parseValue(as, value, what)
    } catch (error) {
      throw new DefinitionError(`${subject}: ${messageOf(error)}`, { fix: `give ${what} a value that fits the field` })
    }
  }
  if (spec.searchable && spec.type !== 'text' && spec.type !== 'enum') {
    throw new DefinitionError(`${subject} is ${spec.type}, which cannot be searched`, { fix: 'remove .searchable()' })
  }
  if (spec.searchable && spec.secret) {
    throw new DefinitionError(`${subject} is secret, and a search would reveal it`, { fix: 'remove .searchable()' })
  }
  for (const side of ['min', 'max'] as const) {
    if (spec[side] === undefined) continue
    const type = BOUNDED_AS[spec.type]
    if (!type)
      throw new DefinitionError(`${subject} is ${spec.type}, which has no bounds`, { fix: `remove .${side}()` })
    check(`.${side}()`, { type }, spec[side])
  }
  if (Number(spec.min) > Number(spec.max)) {
    throw new DefinitionError(`${subject} has a min above its max`, { fix: 'swap them' })
  }
  for (const choice of spec.values ?? []) check('a choice', { type: 'text' }, choice)
  if (typeof spec.default === 'function') {
    throw new DefinitionError(`${subject}: its .default() is a function`, {
      fix: 'give a constant, or set the value in the command that creates the row',
    })
  }
  if (spec.default !== undefined) check('.default()', spec, spec.default)
  if (spec.element) checkSpec(`${subject} (its items)`, spec.element)
}
