import { quoteIdentifier } from '@tessaline/core'
import type { Column, Level } from '../plan/levels.ts'
import { ALWAYS, type Operand, type Selection } from '../plan/nodes.ts'
import { afterCursor } from './after-cursor.ts'
import { operandValue, type Rows, type Source, type SqlWriter, whereClause } from './sql-writer.ts'

/** All that narrows a list, but for its cursor. */
export function conditionsOf(sql: SqlWriter, rows: Rows, { where, search }: Selection): string[] {
  return [
    ...rows.conditions,
    ...(where === ALWAYS ? [] : [sql.condition(rows, where)]),
    ...(search ? [sql.search(rows, search)] : []),
  ]
}

export function windowClause(sql: SqlWriter, limit: number | undefined, offset: Operand | undefined): string {
  const skip = offset && sql.parameter(offset, 'bigint', (bindings) => operandValue(bindings, offset))
  return (limit === undefined ? '' : ` limit ${limit}`) + (skip ? ` offset ${skip}` : '')
}

export interface LevelOptions {
  readonly limit: number | undefined
  /** Adds the row's own `id`, for the levels below. */
  readonly withId?: boolean
}

/** Selects a level's columns as `c0`, `c1`, ..., in the level's order, for the root or for one parent. */
export function selectLevel(sql: SqlWriter, level: Level, rows: Rows, { limit, withId }: LevelOptions): string {
  const { selection } = level
  const { sort, after } = selection
  const sortJoins: string[] = []
  let keys = sort.map(sql.reacher(rows, sortJoins))
  const conditions = conditionsOf(sql, rows, selection)
  const stretches = after ? afterCursor(sql, sort, keys, after).map((each) => [...conditions, each]) : [conditions]
  const orderBy = (): string =>
    keys.length === 0
      ? ''
      : ` order by ${keys.map((key, at) => (sort[at]?.descending ? `${key} desc` : key)).join(', ')}`
  const window = windowClause(sql, limit, selection.offset)
  let head: Source = rows
  let from = rows.from + sortJoins.join('')
  const tails = stretches.map((each) => whereClause(each) + orderBy() + window)
  let [tail] = tails
  if (tails.length > 1 || (window && level.joins.length > 0)) {
    // Cutting the list first spares the joins of the rows that are cut.
    const join = selection.relation?.join
    const linkColumns = join?.kind === 'pivot' ? [...join.pivot.columns.keys()] : []
    const kept = [
      `${rows.table}.*`,
      ...linkColumns.map((name) => `${rows.pivot}.${quoteIdentifier(name)}`),
      ...keys.map((key, at) => `${key} as _k${at}`),
    ]
    const lists = tails.map((each) => `(select ${kept.join(', ')} from ${from}${each})`)
    from = `(${lists.join(' union all ')}) ${rows.table}`
    head = { table: rows.table, pivot: rows.table }
    keys = keys.map((_, at) => `${rows.table}._k${at}`)
    tail = orderBy() + (tails.length > 1 ? window : '')
  }
  const joins: string[] = []
  const sources = new Map<Selection, Source>()
  const sourceOf = (of: Selection): Source => sources.get(of) ?? head
  for (const join of level.joins) sources.set(join.selection, sql.leftJoin(sourceOf(join.parent), join.relation, joins))
  const expression = (column: Column): string => {
    if (column.kind === 'present') return `case when ${sourceOf(column.of).table}.id is not null then 1 end`
    if (column.kind === 'sort') return `${keys[column.position]}`
    const joined = sources.get(column.of)
    return joined ? sql.joinedValue(joined, column.value, joins) : sql.value(head, column.value)
  }
  const list = level.columns.map((column, at) => `${expression(column)} as c${at}`)
  return `select ${list.join(', ')}${withId ? `, ${head.table}.id` : ''} from ${from}${joins.join('')}${tail}`
}
