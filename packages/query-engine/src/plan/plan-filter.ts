import { type FieldSpec, type FieldType, parseOperand, type Relation } from '@tessaline/core'
import { invalid, isPlainObject, quoted } from '../request/invalid.ts'
import type { FilterTemplate } from '../request/template.ts'
import type { Lookup, Place } from './lookup.ts'
import { ALWAYS, allOf, type Condition, isRemote, not, type Operator, specOf, type Value } from './nodes.ts'

type Entry = [key: string, template: FilterTemplate]

const MAX_PATTERN_LENGTH = 1000
const TEXT: FieldSpec = { type: 'text' }
const ORDERED: readonly FieldType[] = ['text', 'enum', 'integer', 'number', 'bigint', 'decimal', 'dateTime', 'date']
const APPLIES_TO = new Map<string, readonly FieldType[]>([
  ...['$gt', '$gte', '$lt', '$lte'].map((operator) => [operator, [...ORDERED, 'boolean']] as const),
  ['$like', ['text', 'enum']],
  ['$ilike', ['text', 'enum']],
  ['$contains', ['array', 'json']],
])
const OPERATORS = ['$eq', '$ne', '$in', '$nin', '$null', '$not', ...APPLIES_TO.keys()].join(', ')

export function planFilter(lookup: Lookup, place: Place, filter: FilterTemplate, path: string): Condition {
  return planEntries(lookup, place, entriesOf(filter, path), path)
}

function entriesOf(filter: FilterTemplate, path: string): Entry[] {
  return isPlainObject(filter) ? Object.entries(filter) : invalid(path, 'must be a filter object')
}

function planEntries(lookup: Lookup, place: Place, entries: readonly Entry[], path: string): Condition {
  const terms: Condition[] = []
  // Sibling paths through one relation speak of the same related row.
  const related = new Map<Relation, Entry[]>()
  for (const [key, template] of entries) {
    const here = `${path}.${key}`
    const value = lookup.findField(place, key)
    if (value) terms.push(planComparisons(lookup, value, template, here))
    else if (key === '$not') terms.push(not(planFilter(lookup, place, template, here)))
    else if (key === '$and' || key === '$or') {
      if (!Array.isArray(template)) invalid(here, 'must be an array of filters')
      const parts = template.map((part, index) => planFilter(lookup, place, part, `${here}.${index}`))
      terms.push(key === '$and' ? allOf(parts) : { kind: 'or', terms: parts })
    } else if (key.startsWith('$')) invalid(path, `unknown operator ${quoted(key)}; use a field, $and, $or or $not`)
    else {
      const [name = '', ...rest] = key.split('.')
      const relation = lookup.relation(place, name, path)
      const inner: Entry[] =
        rest.length > 0
          ? [[rest.join('.'), template]]
          : template === null
            ? [['$null', true]]
            : entriesOf(template, here)
      related.set(relation, [...(related.get(relation) ?? []), ...inner])
    }
  }
  for (const [relation, inner] of related) {
    terms.push(planRelated(lookup, lookup.follow(place, relation), relation, inner, `${path}.${relation.name}`))
  }
  return allOf(terms)
}

function planRelated(lookup: Lookup, place: Place, relation: Relation, entries: Entry[], path: string): Condition {
  if (relation.target.external) invalid(path, `cannot filter through the external entity "${relation.target.name}"`)
  const some = (where: Condition): Condition => ({ kind: 'some', relation, where })
  const terms: Condition[] = []
  const plain: Entry[] = []
  for (const [key, template] of entries) {
    const here = `${path}.${key}`
    const inner = (): Condition => planFilter(lookup, place, template, here)
    if (key === '$some') terms.push(some(inner()))
    else if (key === '$none') terms.push(not(some(inner())))
    else if (key === '$every') terms.push(not(some(not(inner()))))
    else if (key === '$null' && typeof template === 'boolean') terms.push(template ? not(some(ALWAYS)) : some(ALWAYS))
    else if (key !== '$count') plain.push([key, template])
    else if (isRemote(relation)) invalid(here, 'cannot filter an external entity by a count')
    else terms.push(planComparisons(lookup, { kind: 'count', relation }, template, here))
  }
  if (entries.length === 0) invalid(path, 'is empty; use { $some: {} } to ask for any related row')
  if (plain.length === 0) return allOf(terms)
  const where = planEntries(lookup, place, plain, path)
  // A missing to-one row reads as nulls, which keeps `$ne` through it the complement of `$eq`.
  return allOf([...terms, !relation.many && holdsForNulls(where) ? not(some(not(where))) : some(where)])
}

function holdsForNulls(condition: Condition): boolean {
  switch (condition.kind) {
    case 'and':
      return condition.terms.every(holdsForNulls)
    case 'or':
      return condition.terms.some(holdsForNulls)
    case 'not':
      return !holdsForNulls(condition.term)
    default:
      return condition.kind === 'null'
  }
}

function planComparisons(lookup: Lookup, value: Value, template: FilterTemplate, path: string): Condition {
  if (!isPlainObject(template))
    return planOperator(lookup, value, Array.isArray(template) ? '$in' : '$eq', template, path)
  const entries = Object.entries(template)
  if (entries.length === 0) invalid(path, `has no operator; use ${OPERATORS}`)
  return allOf(entries.map(([name, operand]) => planOperator(lookup, value, name, operand, `${path}.${name}`)))
}

function planOperator(lookup: Lookup, value: Value, name: string, template: FilterTemplate, path: string): Condition {
  const spec = specOf(value)
  const isNull: Condition = { kind: 'null', value }
  const compare = (slot: FilterTemplate | undefined, parse: (operand: unknown) => unknown): Condition => {
    if (typeof slot !== 'number') invalid(path, 'must be a single value')
    return { kind: 'compare', value, operator: name as Operator, operand: lookup.operand(slot, parse) }
  }
  switch (name) {
    case '$not':
      return not(planComparisons(lookup, value, template, path))
    case '$ne':
    case '$nin':
      return not(planOperator(lookup, value, name === '$ne' ? '$eq' : '$in', template, path))
    case '$null':
      if (typeof template !== 'boolean') invalid(path, 'use true or false')
      return template ? isNull : not(isNull)
    case '$eq':
      return template === null ? isNull : compare(template, (operand) => parseOperand(spec, operand, path))
    case '$in': {
      if (!Array.isArray(template)) invalid(path, 'must be an array')
      const listed = compare(template[0], (list) => Array.from(list as [], (item) => parseOperand(spec, item, path)))
      return template.length > 1 ? { kind: 'or', terms: [listed, isNull] } : listed
    }
  }
  const types = APPLIES_TO.get(name) ?? invalid(path, `unknown operator ${quoted(name)}; use ${OPERATORS}`)
  if (!types.includes(spec.type)) invalid(path, `${name} does not apply to a field of type ${spec.type}`)
  return compare(template, (operand) =>
    name.endsWith('like') ? parsePattern(operand, path) : parseOperand(spec, operand, path),
  )
}

/**
 * PostgreSQL fails on a bad pattern only when some row matches it up to the fault, and that row may be outside the
 * caller's scope. The error would spell out hidden values, so such a pattern never gets there.
 */
function parsePattern(operand: unknown, path: string): string {
  const pattern = String(parseOperand(TEXT, operand, path))
  if (pattern.length > MAX_PATTERN_LENGTH) invalid(path, `must be at most ${MAX_PATTERN_LENGTH} characters long`)
  if (pattern.replace(/\\./gs, '').endsWith('\\'))
    invalid(path, 'ends with an escape character; write two to match one')
  return pattern
}
