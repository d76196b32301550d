import {
  type ConditionTarget,
  decoderFor,
  type Field,
  type QueryResult,
  quoteIdentifier,
  type SqlRunner,
  type Statement,
  selectExpression,
  sqlType,
  toParameter,
} from '@tessaline/core'
import type { Row, Table } from '../entities/tables.ts'
import { columnAt, rowSource, rowValues } from './row-source.ts'

/** A row scope as SQL, where the caller has one. */
export type Scope = ((target: ConditionTarget) => string | undefined) | undefined

const NOW = `date_trunc('milliseconds', tessaline.now())`
const TIME = selectExpression({ type: 'dateTime' }, NOW)
const ALIAS = '"t"'
const column = (field: Field): string => quoteIdentifier(field.name)
const matchKey = (table: Table): string =>
  table.key.map((field, index) => `t.${column(field)} = ${columnAt(index)}`).join(' and ')
const keyOrder = (table: Table): string => table.key.map((field) => `t.${column(field)}`).join(', ')

function parameters(fields: readonly Field[], rows: readonly Row[]): unknown[] {
  return rowValues(rows.map((row) => fields.map((field) => toParameter(field, row[field.name] ?? null))))
}

function cached(table: Table, shape: string, build: () => string): string {
  let text = table.statements.get(shape)
  if (text === undefined) {
    text = build()
    table.statements.set(shape, text)
  }
  return text
}

export function rowsOf(table: Table, { rows }: QueryResult<unknown>): Row[] {
  return rows.map((selected) => table.toRow(selected as unknown[]))
}

async function selectRows(sql: SqlRunner, table: Table, text: string, values: unknown[]): Promise<Row[]> {
  return rowsOf(table, await sql.query({ text, values, rowMode: 'array' }))
}

/** An insert or an update, whose rows end in the database's time. */
interface Write extends Statement {
  readonly tellsTime: true
}

export function timeToldBy(statement: Statement, { rows }: QueryResult<unknown>): number | undefined {
  return 'tellsTime' in statement ? (rows[0] as number[] | undefined)?.at(-1) : undefined
}

function insertText(table: Table, isMany: boolean, { firstParameter = 1, isStamped = false } = {}): string {
  const sources = table.columns.map((field, at) =>
    !isStamped && table.isStamp(field) ? `coalesce(${columnAt(at)}, ${NOW})` : columnAt(at),
  )
  return `insert into ${table.quoted} as t (${table.columns.map(column).join(', ')})
    select ${sources.join(', ')} from ${rowSource(table.columns.map(sqlType), isMany, firstParameter)}`
}

/** For rows that have their `created_at` and `updated_at`. */
export function insertStamped(table: Table, rows: readonly Row[]): Statement {
  const isMany = rows.length > 1
  const build = () => `${insertText(table, isMany, { isStamped: true })} returning ${table.selection}`
  const text = cached(table, isMany ? 'stamped many' : 'stamped', build)
  return { text, values: parameters(table.columns, rows), rowMode: 'array' }
}

/**
 * `wasAbsent` says that this transaction has looked for the keys. If another has inserted one since, that is then a
 * conflict to retry, and not a duplicate.
 */
export function insertStatement(table: Table, rows: readonly Row[], wasAbsent: boolean): Write {
  const isMany = rows.length > 1
  const text = cached(table, isMany ? (wasAbsent ? 'add many' : 'insert many') : wasAbsent ? 'add' : 'insert', () => {
    const onConflict = wasAbsent ? `on conflict (${table.key.map(column).join(', ')}) do nothing` : ''
    return `${insertText(table, isMany)} ${onConflict} returning ${table.selection}, ${TIME}`
  })
  return { text, values: parameters(table.columns, rows), rowMode: 'array', tellsTime: true }
}

/** Foreign keys are checked at the end of a statement, so one statement restores rows that point at each other. */
export async function insertTogether(
  sql: SqlRunner,
  groups: readonly { readonly table: Table; readonly rows: readonly Row[] }[],
): Promise<void> {
  const values: unknown[] = []
  const inserts = groups.map(({ table, rows }, index) => {
    const text = insertText(table, rows.length > 1, { firstParameter: values.length + 1 })
    values.push(...parameters(table.columns, rows))
    return `"insert ${index}" as (${text})`
  })
  await sql.query({ text: `with ${inserts.join(', ')} select`, values })
}

export interface UpdateShape {
  readonly set: readonly Field[]
  readonly inc: readonly Field[]
  /** The fields whose old values are wanted. */
  readonly kept: readonly Field[]
}

function updateText(table: Table, { set, inc, kept }: UpdateShape, isMany: boolean, scope: string | undefined): string {
  const source = rowSource([...table.key, ...set, ...inc].map(sqlType), isMany)
  const at = (index: number) => columnAt(table.key.length + index)
  const assignments = [
    ...set.map((field, index) => `${column(field)} = ${at(index)}`),
    ...inc.map((field, index) => `${column(field)} = coalesce(t.${column(field)}, 0) + ${at(set.length + index)}`),
    ...(table.entity ? [`updated_at = ${NOW}`] : []),
  ]
  const condition = `${matchKey(table)}${scope ? ` and (${scope})` : ''}`
  const update = `update ${table.quoted} as t set ${assignments.join(', ')}`
  const returning = `returning ${table.selection}${kept.map((_field, index) => `, v.old${index}`).join('')}, ${TIME}`
  if (kept.length === 0 && !isMany) return `${update} from ${source} where ${condition} ${returning}`
  // The lock makes the old values those of the very row that is replaced, and takes many rows in one order.
  const old = kept.map((field, index) => `, ${selectExpression(field, `t.${column(field)}`)} as old${index}`).join('')
  return `${update} from (
      select v.*${old} from ${source}, ${table.quoted} as t where ${condition}
      order by ${keyOrder(table)} for no key update of t
    ) as v where ${matchKey(table)} ${returning}`
}

/** Each row holds its key and the shape's fields. Gives the rows that were found, with the old values of `kept`. */
export async function updateRows(
  sql: SqlRunner,
  table: Table,
  shape: UpdateShape,
  rows: readonly Row[],
  scope?: Scope,
): Promise<{ readonly row: Row; readonly before: Row }[]> {
  const values = parameters([...table.key, ...shape.set, ...shape.inc], rows)
  const condition = scope?.({ alias: ALIAS, values })
  const isMany = rows.length > 1
  const names = (fields: readonly Field[]) => fields.map((field) => field.name).join()
  const text = cached(table, `update ${isMany} ${names(shape.set)} ${names(shape.inc)} ${condition}`, () =>
    updateText(table, shape, isMany, condition),
  )
  const statement: Write = { text, values, rowMode: 'array', tellsTime: true }
  const result = await sql.query<unknown[]>(statement)
  return result.rows.map((selected) => {
    const before: Row = {}
    shape.kept.forEach((field, index) => {
      const old = selected[table.columns.length + index]
      before[field.name] = decoderFor(field)?.(old) ?? old
    })
    return { row: table.toRow(selected), before }
  })
}

/** Locks the rows with these keys against every change and every new reference. */
export function lockRows(sql: SqlRunner, table: Table, keys: readonly Row[], scope?: Scope): Promise<Row[]> {
  const values = parameters(table.key, keys)
  const condition = scope?.({ alias: ALIAS, values }) ?? 'true'
  const text = `select ${table.selection} from ${rowSource(table.key.map(sqlType), keys.length > 1)}, ${table.quoted} as t
    where ${matchKey(table)} and (${condition}) order by ${keyOrder(table)} for update of t`
  return selectRows(sql, table, text, values)
}

/** Locks the rows whose foreign key is one of `ids`. */
export function lockReferrers(sql: SqlRunner, table: Table, field: Field, ids: readonly unknown[]): Promise<Row[]> {
  const text = `select ${table.selection} from ${table.quoted} as t
    where t.${column(field)} = any($1::text[]) order by ${keyOrder(table)} for update`
  return selectRows(sql, table, text, [ids])
}

export async function deleteRows(sql: SqlRunner, table: Table, keys: readonly Row[]): Promise<void> {
  await sql.query({
    text: `delete from ${table.quoted} as t using ${rowSource(table.key.map(sqlType), keys.length > 1)}
      where ${matchKey(table)}`,
    values: parameters(table.key, keys),
  })
}

/** Which of `ids` exist within the scope. With no scope it asks nothing, and gives `undefined`, unless `always`. */
export async function idsInScope(
  sql: SqlRunner,
  table: Table,
  ids: readonly unknown[],
  scope: Scope,
  always = false,
): Promise<Set<unknown> | undefined> {
  const values: unknown[] = [ids]
  const condition = scope?.({ alias: ALIAS, values })
  if (condition === undefined && !always) return undefined
  const { rows } = await sql.query<[string]>({
    text: `select t.id from ${table.quoted} as t where t.id = any($1::text[]) and (${condition ?? 'true'})`,
    values,
    rowMode: 'array',
  })
  return new Set(rows.map(([id]) => id))
}
