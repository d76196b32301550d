import { AppError, type SqlRunner } from '@tessaline/core'
import {
  deleteRows,
  idsInScope,
  insertStatement,
  lockReferrers,
  lockRows,
  rowsOf,
  type Scope,
  type UpdateShape,
  updateRows,
} from '../store/rows.ts'
import type { Change, UpdatedRow } from './changes.ts'
import { type Ahead, createAhead } from './create-ahead.ts'
import { completeRow, type ParsedPatch } from './parse-rows.ts'
import type { Row, Table, Tables } from './tables.ts'

/** What one step writes with. It collects what the step changed. */
export interface Writer {
  readonly sql: SqlRunner
  readonly ahead?: Ahead | undefined
  readonly tables: Tables
  readonly changes: Change[]
  /** Not set for a caller with no row scopes at all. */
  readonly scopeOf: ((table: Table) => Scope) | undefined
}

export function notFound(table: Table, key: Row): AppError {
  return new AppError('NOT_FOUND', `${table.describe(key)} was not found`)
}

function pick(row: Row, fields: readonly { readonly name: string }[]): Row {
  const picked: Row = {}
  for (const { name } of fields) picked[name] = row[name]
  return picked
}

export function keysOf(table: Table, row: Row): Row {
  return pick(row, [...table.key, ...table.foreignKeys])
}

// A parent that does not exist is refused in the same words, so that the answer says nothing of hidden rows.
export async function checkParents(
  { sql, tables, scopeOf }: Writer,
  table: Table,
  rows: readonly Row[],
): Promise<void> {
  for (const { name, references } of table.foreignKeys) {
    const parent = references && tables.find(references.entity.name)
    const siblings = new Set(parent === table ? rows.map((row) => row.id) : [])
    const ids = [...new Set(rows.map((row) => row[name]))].filter((id) => id != null && !siblings.has(id))
    if (!parent || ids.length === 0) continue
    const visible = await idsInScope(sql, parent, ids, scopeOf?.(parent))
    if (visible && visible.size < ids.length) {
      throw new AppError('FORBIDDEN', `${table.name}.${name} points at a ${parent.name} outside the caller's scope`)
    }
  }
}

async function checkWritten({ sql, scopeOf }: Writer, table: Table, rows: readonly Row[]): Promise<void> {
  const ids = [...new Set(rows.map((row) => row.id))]
  const visible = table.entity && (await idsInScope(sql, table, ids, scopeOf?.(table)))
  if (visible && visible.size < ids.length) {
    throw new AppError('FORBIDDEN', `The ${table.name} would fall outside the caller's scope`)
  }
}

/** The rows' keys are the caller's, or this transaction has found them absent, or they have just been made. */
export type Keys = 'given' | 'absent' | 'fresh'

export async function create(writer: Writer, table: Table, rows: readonly Row[], keys: Keys): Promise<Row[]> {
  if (rows.length === 0) return []
  if (writer.scopeOf) await checkParents(writer, table, rows)
  const created =
    (keys === 'fresh' && writer.ahead && createAhead(writer.ahead, table, rows)) ||
    rowsOf(table, await writer.sql.query(insertStatement(table, rows, keys === 'absent')))
  if (writer.scopeOf) await checkWritten(writer, table, created)
  writer.changes.push({ op: 'created', table: table.name, rows: created })
  return created
}

/** One statement changes a row once, with one list of fields. So a row's second patch goes in a later group. */
function groupPatches(table: Table, patches: readonly ParsedPatch[]): (readonly ParsedPatch[])[] {
  if (patches.length === 1) return [patches]
  const rounds: Map<string, ParsedPatch[]>[] = []
  const counts = new Map<string, number>()
  for (const patch of patches) {
    const round = counts.get(table.identify(patch.key)) ?? 0
    counts.set(table.identify(patch.key), round + 1)
    rounds[round] ??= new Map()
    const shape = `${Object.keys(patch.set).sort()} ${Object.keys(patch.inc).sort()}`
    const group = rounds[round].get(shape)
    if (group) group.push(patch)
    else rounds[round].set(shape, [patch])
  }
  return rounds.flatMap((groups) => [...groups.values()])
}

function shapeOf(table: Table, patch: ParsedPatch): UpdateShape {
  const set = table.columns.filter(({ name }) => patch.set[name] !== undefined)
  const inc = table.columns.filter(({ name }) => patch.inc[name] !== undefined)
  // The opposite increment does not bring back a null, a decimal's scale or a double's last digit.
  const inexact = inc.filter(({ type, nullable }) => nullable || type === 'decimal' || type === 'number')
  return { set, inc, kept: inexact.length > 0 ? [...set, ...inexact] : set }
}

/** The foreign keys that the patches would change. One that stays as it is may point anywhere. */
async function newReferences(writer: Writer, table: Table, patches: readonly ParsedPatch[]): Promise<Row[]> {
  const relinking = patches.filter(({ set }) => table.foreignKeys.some(({ name }) => set[name] != null))
  if (relinking.length === 0) return []
  const rows = await lockRows(
    writer.sql,
    table,
    relinking.map(({ key }) => key),
    writer.scopeOf?.(table),
  )
  const current = new Map(rows.map((row) => [table.identify(row), row]))
  return relinking.map(({ key, set }) => {
    const row = current.get(table.identify(key))
    if (!row) throw notFound(table, key)
    return pick(
      set,
      table.foreignKeys.filter(({ name }) => set[name] !== row[name]),
    )
  })
}

/** Gives the rows in the order of their patches. A row that is missing or outside the scope is `NOT_FOUND`. */
export async function update(writer: Writer, table: Table, patches: readonly ParsedPatch[]): Promise<Row[]> {
  const results = new Map<ParsedPatch, Row>()
  if (writer.scopeOf) await checkParents(writer, table, await newReferences(writer, table, patches))
  for (const group of groupPatches(table, patches)) {
    const shape = shapeOf(table, group[0] as ParsedPatch)
    const given = group.map(({ key, set, inc }) => ({ ...key, ...set, ...inc }))
    const found = await updateRows(writer.sql, table, shape, given, writer.scopeOf?.(table))
    const byKey = new Map(found.map((each) => [table.identify(each.row), each]))
    const rows = group.map((patch): UpdatedRow => {
      const { row, before } = byKey.get(table.identify(patch.key)) ?? {}
      if (!row || !before) throw notFound(table, patch.key)
      results.set(patch, row)
      return { keys: keysOf(table, row), before, after: pick(row, shape.kept), inc: patch.inc }
    })
    writer.changes.push({ op: 'updated', table: table.name, rows })
  }
  const rows = patches.map((patch) => results.get(patch) as Row)
  if (writer.scopeOf && rows.length > 0) await checkWritten(writer, table, rows)
  return rows
}

/** A patch with no id, or with one that no row has, creates its row. */
export async function upsert(writer: Writer, table: Table, patches: readonly ParsedPatch[]): Promise<Row[]> {
  if (patches.length === 0) return []
  const present =
    (await idsInScope(
      writer.sql,
      table,
      patches.map(({ key }) => key.id),
      undefined,
      true,
    )) ?? new Set()
  const fresh: ParsedPatch[] = []
  const known: ParsedPatch[] = []
  for (const patch of patches) {
    ;(present.has(patch.key.id) ? known : fresh).push(patch)
    present.add(patch.key.id)
  }
  const rows = fresh.map(({ key, set, inc }) => completeRow(table, { ...key, ...set, ...inc }, table.name))
  const written = [...(await create(writer, table, rows, 'absent')), ...(await update(writer, table, known))]
  const byPatch = new Map([...fresh, ...known].map((patch, index) => [patch, written[index] as Row]))
  return patches.map((patch) => byPatch.get(patch) as Row)
}

/** The database does the cascading. This first locks and records all that it will take, so that it can be undone. */
export async function remove(writer: Writer, table: Table, keys: readonly Row[]): Promise<void> {
  if (keys.length === 0) return
  const { sql, changes } = writer
  const roots = await lockRows(sql, table, keys, writer.scopeOf?.(table))
  const doomed = new Map([[table, new Map(roots.map((row) => [table.identify(row), row]))]])
  const missing = keys.find((key) => !doomed.get(table)?.has(table.identify(key)))
  if (missing) throw notFound(table, missing)
  const unlinked: { table: Table; name: string; rows: Row[] }[] = []
  const levels: [Table, Row[]][] = [[table, roots]]
  for (const [parent, parents] of levels) {
    for (const { table: child, field } of parent.referrers) {
      if (field.references?.onDelete === 'restrict') continue
      const rows = await lockReferrers(
        sql,
        child,
        field,
        parents.map((row) => row.id),
      )
      if (field.references?.onDelete === 'unlink') {
        unlinked.push({ table: child, name: field.name, rows })
        continue
      }
      const seen = doomed.get(child) ?? new Map<string, Row>()
      const unseen = rows.filter((row) => !seen.has(child.identify(row)))
      if (unseen.length === 0) continue
      for (const row of unseen) seen.set(child.identify(row), row)
      doomed.set(child, seen)
      levels.push([child, unseen])
    }
  }
  for (const { table: child, name, rows } of unlinked) {
    const staying = rows.filter((row) => !doomed.get(child)?.has(child.identify(row)))
    const patches = staying.map(({ id }) => ({ key: { id }, set: { [name]: null }, inc: {} }))
    await update({ ...writer, scopeOf: undefined }, child, patches)
  }
  await deleteRows(sql, table, keys)
  changes.push({
    op: 'deleted',
    groups: [...doomed].map(([{ name }, rows]) => ({ table: name, rows: [...rows.values()] })),
  })
}
