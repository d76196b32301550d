import {
  AppError,
  type Entity,
  type Field,
  type FieldSpec,
  type ILoggerPort,
  messageOf,
  parseOperand,
} from '@tessaline/core'
import { NO_SCOPES } from '../access/scopes.ts'
import type { ResolverQuery } from '../define/extend-query-graph.ts'
import type { Level } from '../plan/levels.ts'
import { ALWAYS, type Condition, keysOf } from '../plan/nodes.ts'
import { invalid } from '../request/invalid.ts'
import { packRows } from '../rows/packed-text.ts'
import { Table } from '../rows/table.ts'
import { compileRelatedKeys } from '../store/related-keys.ts'
import { type Bindings, type CompiledSql, operandValue } from '../store/sql-writer.ts'
import { fieldsIn, matcherOf, matchesNothing, type OwnFilter, toFilters } from './own-filter.ts'
import type { Resolver } from './resolvers.ts'

export interface ExternalFetch {
  readonly level: Level
  readonly resolver: Resolver | undefined
  readonly bindings: Bindings
  /** For the root, the rows to ask for. A relation is asked for whole. */
  readonly limit: number | undefined
  readonly logger: ILoggerPort
  run(sql: CompiledSql): Promise<unknown[][]>
}

/** Reads an external level in one call. The scope is pushed down, and checked again on the rows that come back. */
export async function fetchExternal(fetch: ExternalFetch): Promise<Table> {
  const { level, resolver, bindings, limit, logger } = fetch
  const { selection, attachment } = level
  const { entity, sort, search } = selection
  if (!resolver)
    throw new Error(`The external entity "${entity.name}" has no resolver; add an extendQueryGraph that owns it`)
  const key = attachment && fieldOf(entity, keysOf(attachment.relation).targetField)
  const byKey: OwnFilter[] = key ? [{ kind: 'test', field: key, operator: '$in', operand: bindings.keys }] : []
  const scope = await toOwnFilter(fetch, bindings.scopes.get(entity)?.condition ?? ALWAYS, true)
  const asked = await toOwnFilter(fetch, selection.where, false)
  const checked: OwnFilter = { kind: 'and', terms: [...byKey, scope] }
  const whole: OwnFilter = { kind: 'and', terms: [checked, asked] }
  requireSupport(entity, resolver, [...fieldsIn(asked).map(({ name }) => name), ...(search ? ['search'] : [])], scope)
  if (matchesNothing(whole)) return new Table(level)

  const shown = level.columns.map((each) =>
    each.kind === 'value' && each.value.kind === 'field' ? each.value.field : undefined,
  )
  const fields = [...new Set([fieldOf(entity, 'id'), ...shown, ...fieldsIn(checked)])].filter(
    (each) => each !== undefined,
  )
  const offset = selection.offset ? Number(operandValue(bindings, selection.offset)) : 0
  const query: ResolverQuery = {
    entity: entity.name,
    fields: fields.map(({ name }) => name),
    filters: toFilters(whole),
    sort: Object.fromEntries(
      sort.flatMap(({ value, descending }) =>
        value.kind === 'field' ? [[value.field.name, descending ? 'desc' : 'asc']] : [],
      ),
    ),
    ...(search && { search: String(operandValue(bindings, search.operand)) }),
    ...(!attachment && (limit !== undefined || offset > 0) && { pagination: { limit, offset } }),
  }
  const given = await resolver.resolve(query)
  if (!attachment && offset > 0 && given.length > (limit ?? Infinity)) {
    invalid('pagination', `the resolver of "${entity.name}" does not paginate`)
  }
  const allowed = given.map((row) => parseRow(entity, fields, row, logger)).filter(matcherOf(checked))
  if (allowed.length < given.length) {
    logger.warn(`The resolver of "${entity.name}" gave rows outside its filters, which were dropped`, {
      entity: entity.name,
    })
  }
  const perParent = attachment?.relation.many ? selection.limit : 1
  const rows = key ? windowEach(allowed, key, offset, perParent) : allowed.slice(0, limit)
  const cells = key ? [...shown, key] : shown
  const specs = cells.map((field): FieldSpec => field ?? { type: 'integer' })
  return new Table(
    level,
    packRows(
      specs,
      rows.map((row) => cells.map((field) => (field ? row.get(field) : 1))),
    ),
  )
}

function fieldOf(entity: Entity, name: string): Field {
  return entity.fields.get(name) ?? { name, type: 'text' }
}

function requireSupport({ name }: Entity, { supported }: Resolver, asked: readonly string[], scope: OwnFilter): void {
  if (!supported) return
  const unsupported = asked.find((each) => !supported.has(each))
  if (unsupported === 'search') invalid('search', `"${name}" cannot be searched`)
  if (unsupported)
    invalid('filters', `"${name}" cannot be filtered by "${unsupported}"; use ${[...supported].join(', ')}`)
  if (fieldsIn(scope).some((field) => !supported.has(field.name))) {
    invalid('entity', `the row scope of "${name}" needs a filter that is not among its supportedFilters`)
  }
}

/** A condition on local rows becomes the list of their keys, which a resolver can filter by. */
async function toOwnFilter(fetch: ExternalFetch, condition: Condition, isScope: boolean): Promise<OwnFilter> {
  switch (condition.kind) {
    case 'and':
    case 'or':
      return {
        kind: condition.kind,
        terms: await Promise.all(condition.terms.map((term) => toOwnFilter(fetch, term, isScope))),
      }
    case 'not':
      return { kind: 'not', term: await toOwnFilter(fetch, condition.term, isScope) }
    case 'some': {
      const { relation, where } = condition
      const rows = await fetch.run(compileRelatedKeys(relation, where, isScope ? NO_SCOPES : fetch.bindings.scopes))
      const field = fieldOf(relation.source, keysOf(relation).sourceField)
      return { kind: 'test', field, operator: '$in', operand: rows.map(([key]) => key) }
    }
    default: {
      if (condition.value.kind === 'count') throw new Error('A count on an external entity cannot be planned')
      const { field } = condition.value
      if (condition.kind === 'null') return { kind: 'test', field, operator: '$null', operand: true }
      return {
        kind: 'test',
        field,
        operator: condition.operator,
        operand: operandValue(fetch.bindings, condition.operand),
      }
    }
  }
}

function parseRow(entity: Entity, fields: readonly Field[], row: unknown, logger: ILoggerPort): Map<Field, unknown> {
  try {
    if (typeof row !== 'object' || row === null) throw new TypeError('a row must be an object')
    const parse = (field: Field, value: unknown): unknown =>
      value === null ? null : parseOperand(field, value, field.name)
    return new Map(fields.map((field) => [field, parse(field, Reflect.get(row, field.name) ?? null)]))
  } catch (cause) {
    const message = `The resolver of "${entity.name}" gave a row that does not fit its model`
    logger.error(`${message}: ${messageOf(cause)}`, { entity: entity.name })
    throw new AppError('UNAVAILABLE', message, { cause })
  }
}

function windowEach(rows: Map<Field, unknown>[], key: Field, offset: number, limit = Infinity): Map<Field, unknown>[] {
  const seen = new Map<unknown, number>()
  return rows.filter((row) => {
    const position = seen.get(row.get(key)) ?? 0
    seen.set(row.get(key), position + 1)
    return position >= offset && position - offset < limit
  })
}
