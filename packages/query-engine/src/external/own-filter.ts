import type { Field } from '@tessaline/core'
import type { Operator } from '../plan/nodes.ts'

/** A condition on an external entity's own fields, with its values filled in. */
export type OwnFilter =
  | { readonly kind: 'and' | 'or'; readonly terms: readonly OwnFilter[] }
  | { readonly kind: 'not'; readonly term: OwnFilter }
  | { readonly kind: 'test'; readonly field: Field; readonly operator: Operator | '$null'; readonly operand: unknown }

type Filters = Record<string, unknown>

const COMPLEMENTS: Partial<Record<string, string>> = { $eq: '$ne', $in: '$nin' }

export function fieldsIn(filter: OwnFilter): Field[] {
  return filter.kind === 'test'
    ? [filter.field]
    : filter.kind === 'not'
      ? fieldsIn(filter.term)
      : filter.terms.flatMap(fieldsIn)
}

/** Whether it is plain that no row can match, so that the resolver need not be asked. */
export function matchesNothing(filter: OwnFilter): boolean {
  if (filter.kind === 'test') return filter.operator === '$in' && (filter.operand as unknown[]).length === 0
  return filter.kind !== 'not' && filter.terms[filter.kind === 'and' ? 'some' : 'every'](matchesNothing)
}

/** Writes it as a caller would, and as flat as it can be: `$and` appears only where one key is needed twice. */
export function toFilters(filter: OwnFilter): Filters {
  const flat = new Map<string, Filters>()
  const result: Filters = {}
  const rest: Filters[] = []
  const addKey = (key: string, value: unknown): void => {
    if (Object.hasOwn(result, key)) rest.push({ [key]: value })
    else result[key] = value
  }
  const addTest = ({ name }: Field, operator: string, operand: unknown): void => {
    const operators = flat.get(name) ?? {}
    if (operator in operators) rest.push({ [name]: { [operator]: operand } })
    else flat.set(name, { ...operators, [operator]: operand })
  }
  const add = (term: OwnFilter): void => {
    if (term.kind === 'test') addTest(term.field, term.operator, term.operand)
    else if (term.kind === 'not') {
      const inner = term.term
      const complement = inner.kind === 'test' && COMPLEMENTS[inner.operator]
      if (complement) addTest(inner.field, complement, inner.operand)
      else if (inner.kind === 'test' && inner.operator === '$null') addTest(inner.field, '$null', false)
      else addKey('$not', toFilters(inner))
    } else if (term.kind === 'and') term.terms.forEach(add)
    else addKey('$or', term.terms.map(toFilters))
  }
  add(filter)
  for (const [name, operators] of flat) {
    const { $eq } = operators
    const isBare =
      Object.keys(operators).length === 1 && $eq !== undefined && (typeof $eq !== 'object' || $eq instanceof Date)
    result[name] = isBare ? $eq : operators
  }
  return rest.length > 0 ? { ...result, $and: rest } : result
}

/** Gives the test of a row, whose values are in their in-process form. */
export function matcherOf(filter: OwnFilter): (row: ReadonlyMap<Field, unknown>) => boolean {
  if (filter.kind === 'test') {
    const { field, operator, operand } = filter
    const holds = testOf(field, operator, operand)
    return (row) => (row.get(field) === null ? operator === '$null' : holds(row.get(field)))
  }
  if (filter.kind === 'not') {
    const matches = matcherOf(filter.term)
    return (row) => !matches(row)
  }
  const terms = filter.terms.map(matcherOf)
  return (row) => terms[filter.kind === 'and' ? 'every' : 'some']((matches) => matches(row))
}

function testOf({ type }: Field, operator: Operator | '$null', operand: unknown): (value: unknown) => boolean {
  const comparable = (value: unknown): string | number => {
    if (type === 'json' || type === 'array')
      return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? `${item}` : item))
    return type === 'decimal' || type === 'dateTime' ? Number(value) : (value as string | number)
  }
  if (operator === '$in') {
    const choices = new Set((operand as unknown[]).map(comparable))
    return (value) => choices.has(comparable(value))
  }
  if (operator === '$like' || operator === '$ilike') {
    const source = String(operand).replace(/\\?./gsu, (token) =>
      token === '%' ? '.*' : token === '_' ? '.' : `\\u{${[...token].at(-1)?.codePointAt(0)?.toString(16)}}`,
    )
    const pattern = new RegExp(`^${source}$`, operator === '$like' ? 'su' : 'sui')
    return (value) => pattern.test(String(value))
  }
  const bound = comparable(operand)
  const tests = {
    $null: () => false,
    $eq: (value: unknown) => comparable(value) === bound,
    $gt: (value: unknown) => comparable(value) > bound,
    $gte: (value: unknown) => comparable(value) >= bound,
    $lt: (value: unknown) => comparable(value) < bound,
    $lte: (value: unknown) => comparable(value) <= bound,
    $contains: (value: unknown) => contains(value, operand),
  }
  return tests[operator]
}

/** As PostgreSQL's `@>`. */
function contains(whole: unknown, part: unknown): boolean {
  if (Array.isArray(part))
    return Array.isArray(whole) && part.every((item) => whole.some((each) => contains(each, item)))
  if (part instanceof Date) return Number(whole) === Number(part)
  if (typeof part !== 'object' || part === null) return whole === part
  const entries = new Map(typeof whole === 'object' && whole !== null ? Object.entries(whole) : [])
  return entries.size > 0 || Object.keys(part).length === 0
    ? Object.entries(part).every(([key, item]) => contains(entries.get(key), item))
    : false
}
