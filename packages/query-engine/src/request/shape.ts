import { invalid, isPlainObject, objectWith, quoted, tooLarge } from './invalid.ts'
import { COUNT_MODES } from './template.ts'

const ROOT_KEYS = ['entity', 'filters', 'sort', 'pagination', 'search']
const GRAPH_KEYS = [...ROOT_KEYS, 'fields', 'relations', 'relPagination', 'countMode']
const AGGREGATE_KEYS = [...ROOT_KEYS, 'groupBy', 'select']
const WINDOW_KEYS = ['limit', 'take', 'offset', 'skip']
const PAGINATION_KEYS = [...WINDOW_KEYS, 'cursor']
const RELATION_KEYS = [...WINDOW_KEYS, 'sort', 'filters']
const PAIR_KEYS = ['field', 'order']
const WHOLE_VALUE_OPERATORS = new Set(['$eq', '$ne', '$contains'])
const DESCENDING = new Map<unknown, boolean>(Object.entries({ asc: false, ASC: false, desc: true, DESC: true }))
const MAX_NESTING = 100
const MAX_SORT_KEYS = 32

const text = JSON.stringify

/**
 * Splits one request into the JSON text of its template, which is its key in the cache, and its values. Every
 * spelling becomes one form here. It runs for each read, so it knows nothing of the catalog.
 */
export class Shape {
  readonly values: unknown[] = []
  readonly #maxTerms: number
  #terms = 0

  constructor(maxTerms = Number.POSITIVE_INFINITY) {
    this.#maxTerms = maxTerms
  }

  graph(input: unknown): string {
    const request = objectWith(GRAPH_KEYS, input, 'request')
    const { fields, relations, relPagination, countMode } = request
    let json = this.#root(request, PAGINATION_KEYS)
    if (fields !== undefined) json += `,"fields":${names(fields, 'fields')}`
    if (relations !== undefined) json += `,"relations":${names(relations, 'relations')}`
    if (relPagination !== undefined) json += `,"relPagination":${this.#relationLists(relPagination)}`
    if (countMode !== undefined) {
      if (!COUNT_MODES.some((mode) => mode === countMode)) invalid('countMode', `use ${COUNT_MODES.join(', ')}`)
      json += `,"countMode":"${countMode}"`
    }
    return `{${json}}`
  }

  aggregate(input: unknown): string {
    const request = objectWith(AGGREGATE_KEYS, input, 'request')
    const { groupBy = [], select = {} } = request
    if (!isPlainObject(select)) invalid('select', `must be an object such as { revenue: { $sum: 'total' } }`)
    const measures = Object.entries(select).map(([name, measure]) => {
      const [first, second] = isPlainObject(measure) ? Object.entries(measure) : []
      const path = first?.[1] === true ? '*' : first?.[1]
      if (second || typeof path !== 'string') invalid(`select.${name}`, `must be one function: { $sum: 'total' }`)
      return [name, first?.[0], path]
    })
    return `{${this.#root(request, WINDOW_KEYS)},"groupBy":${names(groupBy, 'groupBy')},"select":${text(measures)}}`
  }

  filter(filter: unknown, path: string, depth = 0): string {
    if (!isPlainObject(filter)) invalid(path, 'must be an object')
    if (depth > MAX_NESTING) tooLarge(`A filter is nested more than ${MAX_NESTING} deep`)
    let json = ''
    for (const key in filter) json += `${json && ','}${text(key)}:${this.#term(key, filter[key], path, depth + 1)}`
    if (json === '' && depth > 0) this.#count()
    return `{${json}}`
  }

  #term(key: string, value: unknown, path: string, depth: number): string {
    if (value === undefined) invalid(`${path}.${key}`, 'is undefined; leave the key out, or use null to match nulls')
    if (key === '$and' || key === '$or') {
      if (!Array.isArray(value)) invalid(`${path}.${key}`, 'must be an array of filters')
      if (value.length === 0) this.#count()
      return `[${Array.from(value, (each) => this.filter(each, `${path}.${key}`, depth))}]`
    }
    const isStructure = typeof value === 'object' && !WHOLE_VALUE_OPERATORS.has(key)
    if (isStructure && isPlainObject(value)) return this.filter(value, `${path}.${key}`, depth)
    this.#count()
    if (value === null) return 'null'
    if (key === '$null') return typeof value === 'boolean' ? `${value}` : invalid(`${path}.${key}`, 'use true or false')
    if (!isStructure || !Array.isArray(value)) return `${this.#slot(value)}`
    return value.includes(null)
      ? `[${this.#slot(value.filter((item) => item !== null))},null]`
      : `[${this.#slot(value)}]`
  }

  #count(): void {
    if (++this.#terms > this.#maxTerms) tooLarge(`The request has more than ${this.#maxTerms} filter terms`)
  }

  #slot(value: unknown): number {
    return this.values.push(value) - 1
  }

  #root(request: Record<string, unknown>, paginationKeys: readonly string[]): string {
    const { entity, search, pagination } = request
    if (typeof entity !== 'string') invalid('entity', 'must be the name of an entity')
    let json = `"entity":${text(entity)}${this.#list(request, '')}`
    if (search !== undefined && search !== '') json += `,"search":${this.#slot(search)}`
    if (pagination === undefined) return json
    const page = objectWith(paginationKeys, pagination, 'pagination')
    json += this.#window(page, 'pagination')
    if (page.cursor === undefined || page.cursor === null) return json
    if (page.offset || page.skip) invalid('pagination', 'takes a cursor or an offset, not both')
    return `${json},"cursor":${this.#slot(page.cursor)}`
  }

  #relationLists(lists: unknown): string {
    if (!isPlainObject(lists)) invalid('relPagination', 'must be an object such as { orders: { take: 5 } }')
    let json = ''
    for (const name in lists) {
      const path = `relPagination.${name}`
      const list = objectWith(RELATION_KEYS, lists[name], path)
      json += `${json && ','}${text(name)}:{${(this.#list(list, `${path}.`) + this.#window(list, path)).slice(1)}}`
    }
    return `{${json}}`
  }

  #list({ filters, sort }: Record<string, unknown>, prefix: string): string {
    const json = filters === undefined ? '' : `,"filters":${this.filter(filters, `${prefix}filters`)}`
    if (sort === undefined) return json
    const keys: string[] = []
    for (const each of Array.isArray(sort) ? sort : [sort]) this.#sort(each, '', `${prefix}sort`, keys)
    if (keys.length > MAX_SORT_KEYS) tooLarge(`A sort has more than ${MAX_SORT_KEYS} keys`)
    return `${json},"sort":[${keys.join(',')}]`
  }

  #sort(sort: unknown, through: string, path: string, keys: string[]): void {
    if (!isPlainObject(sort)) invalid(path, `must be an object such as { name: 'asc' }`)
    if (through.length > 64 * MAX_NESTING) tooLarge('A sort is nested too deep')
    // An entity may have a field named "field", which a direction as its value gives away.
    if ('field' in sort && !DESCENDING.has(sort.field) && !isPlainObject(sort.field)) {
      const { field = 'id', order = 'asc' } = objectWith(PAIR_KEYS, sort, path)
      if (typeof field !== 'string') invalid(`${path}.field`, 'must be the name of a field')
      keys.push(this.#sortKey(through + field, order, path))
      return
    }
    for (const name in sort) {
      const order = sort[name]
      if (isPlainObject(order)) this.#sort(order, `${through}${name}.`, path, keys)
      else keys.push(this.#sortKey(through + name, order, path))
    }
  }

  #sortKey(name: string, order: unknown, path: string): string {
    return `[${text(name)},${DESCENDING.get(order) ?? invalid(path, `the order of ${quoted(name)} must be asc or desc`)}]`
  }

  #window(page: Record<string, unknown>, path: string): string {
    const limit = either(page, 'limit', 'take', path)
    const offset = either(page, 'offset', 'skip', path)
    return (limit === undefined ? '' : `,"limit":${text(limit)}`) + (offset ? `,"offset":${this.#slot(offset)}` : '')
  }
}

function either(page: Record<string, unknown>, name: string, alias: string, path: string): number | undefined {
  const used = page[name] === undefined ? alias : name
  const value = page[used]
  if (value === undefined) return undefined
  if (page[alias] !== undefined && !Object.is(page[alias], value)) invalid(path, `${name} and ${alias} disagree`)
  const isWhole = Number.isSafeInteger(value) || (name === 'limit' && value === Number.POSITIVE_INFINITY)
  if (typeof value !== 'number' || !isWhole || value < 0)
    invalid(`${path}.${used}`, 'must be a whole number, 0 or more')
  return value
}

function names(list: unknown, path: string): string {
  if (!Array.isArray(list)) invalid(path, 'must be an array of names')
  for (const name of list) if (typeof name !== 'string') invalid(path, 'must be an array of names')
  return text(list)
}
