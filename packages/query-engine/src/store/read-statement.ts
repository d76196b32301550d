import type { FieldType, GraphLimits } from '@tessaline/core'
import type { Scopes } from '../access/scopes.ts'
import { type Attachment, type Level, levelsReadWith } from '../plan/levels.ts'
import type { GraphPlan } from '../plan/plan-graph.ts'
import { tooLarge } from '../request/invalid.ts'
import { refuseExpansion } from '../rows/expansion.ts'
import { findCells } from '../rows/packed-text.ts'
import { Table } from '../rows/table.ts'
import { type Packed, packExpression } from './pack-expression.ts'
import { conditionsOf, selectLevel } from './select-level.ts'
import { type CompiledSql, SqlWriter, whereClause } from './sql-writer.ts'

/** Where a count that need not be exact stops counting. */
export const COUNT_CAP = 10_000

/** A flat page up to this size is measured only once it has arrived. */
const MAX_UNMETERED_ROWS = 100
/** A longer string than V8 can hold would fail inside the driver, where no caller could catch it. */
const MAX_TEXT_BYTES = 500_000_000
const UNBOUNDED: readonly FieldType[] = ['text', 'json', 'array']
const TOO_LONG = '!'

export interface ReadStatement extends CompiledSql {
  /** Puts each level's table in its place. Gives `false` if the rows must be read again, escaped. */
  unpack(rows: readonly unknown[][], into: Fetched): boolean
}

export interface Fetched {
  readonly tables: Table[]
  count: number | undefined
}

/**
 * One statement for a level and the local levels below it, so they are one snapshot and one round trip. Each level
 * is a materialized CTE, and is sent packed, in the order in which the CTE holds its rows.
 */
export function compileRead(plan: GraphPlan, top: Level, scopes: Scopes, isEscaped: boolean): ReadStatement {
  const sql = new SqlWriter(scopes)
  const levels = levelsReadWith(top)
  const isRoot = top === plan.root
  const pageSize = isRoot && plan.cursor ? top.selection.limit : undefined
  const limitOf = (level: Level): number | undefined =>
    level === top && pageSize !== undefined ? pageSize + 1 : level.selection.limit
  const isCounted = isRoot && plan.countMode !== undefined

  const { limits } = plan
  const isSmall = isRoot && levels.length === 1 && (top.selection.limit ?? Infinity) <= MAX_UNMETERED_ROWS
  // What the statement may still produce is counted down from level to level. When that runs out, it sends nothing.
  let left = limits && !isSmall ? { rows: `${limits.rows + 2}`, bytes: `${limits.responseBytes}` } : undefined
  const ctes: string[] = []
  for (const level of levels) {
    const { attachment, index } = level
    const withId = level.children.some((child) => child.attachment.keyColumn === undefined)
    const options = { limit: limitOf(level), withId }
    const isNumbered = withId || (level === top && pageSize !== undefined && levels.length > 1)
    const number = isNumbered ? 'row_number() over () as n, ' : ''
    let body: string
    if (attachment) {
      const parents = selectParents(sql, attachment, attachment.parent === top ? pageSize : undefined)
      const rows = selectLevel(sql, level, sql.related(attachment.relation, 'parent.id'), options)
      body = `select ${number}parent.key, s.* from (${parents}) parent, lateral (${rows}) s`
      if (left) body += ` limit ${left.rows}`
    } else {
      const rows = selectLevel(sql, level, sql.rows(level.selection.entity), options)
      body = isNumbered ? `select ${number}s.* from (${rows}) s` : rows
    }
    ctes.push(`_l${index} as ${level.children.length > 0 || left ? 'materialized ' : ''}(${body})`)
    if (!left) continue
    const sizes = packedColumns(level)
      .filter(({ name, type }) => name !== 'key' && UNBOUNDED.includes(type))
      .map(({ name }) => ` - coalesce(sum(octet_length(${name}::text)), 0)`)
    const rest = `greatest(${left.rows} - count(*), 0) as n, ${left.bytes}${sizes.join('')} as bytes`
    ctes.push(`_a${index} as materialized (select ${rest} from _l${index})`)
    left = { rows: `(select n from _a${index})`, bytes: `(select bytes from _a${index})` }
  }

  const outputs = levels.map((level) => {
    const packed = `select ${packExpression(packedColumns(level), isEscaped)} as text from _l${level.index}`
    const mayBeHuge = !left && (level !== plan.root || (level.selection.limit ?? Infinity) > MAX_UNMETERED_ROWS)
    const fitting = `case when octet_length(text) > ${MAX_TEXT_BYTES} then '${TOO_LONG}' else text end`
    return mayBeHuge ? `(select ${fitting} from (${packed}) packed)` : `(${packed})`
  })
  if (isCounted) outputs.push(`(${selectCount(sql, plan)})`)
  const guard = left ? ` where ${left.rows} > 0 and ${left.bytes} >= 0` : ''
  return {
    ...sql.finish(`with ${ctes.join(', ')} select ${outputs.join(', ')}${guard}`),
    unpack([row], into) {
      // Only the guard, which only limits bring, holds the row back.
      if (!row) return refuseExpansion(limits as GraphLimits)
      for (const [at, level] of levels.entries()) {
        if (row[at] === TOO_LONG) tooLarge('The rows are too large for one read; use iterate')
        const cells = findCells(row[at] as string | null, isEscaped)
        if (!cells) return false
        into.tables[level.index] = new Table(level, cells)
      }
      if (isCounted) into.count = Number(row[levels.length])
      return true
    },
  }
}

/** Each distinct parent once: the `id` to join by, and the `key` by which its rows find it again. */
function selectParents(sql: SqlWriter, attachment: Attachment, pageSize: number | undefined): string {
  const { parent, keyColumn, remote } = attachment
  if (remote) return `select id, id as key from unnest(${sql.parameter(attachment, 'text[]', ({ keys }) => keys)}) id`
  const list = keyColumn === undefined ? 'id, n as key' : `distinct c${keyColumn} as id, c${keyColumn} as key`
  return `select ${list} from _l${parent.index}${pageSize === undefined ? '' : ` where n <= ${pageSize}`}`
}

function packedColumns(level: Level): Packed[] {
  const columns = level.columns.map((_, at) => ({ name: `c${at}`, ...level.typeOf(at) }))
  if (!level.attachment) return columns
  return [
    ...columns,
    { name: 'key', type: level.attachment.keyColumn === undefined ? 'integer' : 'text', nulls: 'none' },
  ]
}

function selectMatches(sql: SqlWriter, { root: { selection } }: GraphPlan): string {
  const rows = sql.rows(selection.entity)
  return `select from ${rows.from}${whereClause(conditionsOf(sql, rows, selection))}`
}

/** The planner's statistics cover rows outside a scope too, so a scoped read is never estimated. */
export function isEstimated({ countMode, scoped }: GraphPlan): boolean {
  return countMode === 'estimated' && scoped.length === 0
}

function selectCount(sql: SqlWriter, plan: GraphPlan): string {
  const cap = plan.countMode === 'capped' || isEstimated(plan) ? ` limit ${COUNT_CAP}` : ''
  return `select count(*) from (${selectMatches(sql, plan)}${cap}) matches`
}

export function compileEstimate(plan: GraphPlan, scopes: Scopes): CompiledSql {
  const sql = new SqlWriter(scopes)
  return sql.finish(`explain (format json) ${selectMatches(sql, plan)}`)
}

export function readEstimate(rows: readonly unknown[][]): number {
  const [explained] = (rows[0]?.[0] ?? []) as { Plan: { 'Plan Rows': number } }[]
  return Math.max(Math.round(explained?.Plan['Plan Rows'] ?? 0), COUNT_CAP)
}
