import { isDeepStrictEqual } from 'node:util'
import { DatabaseError, messageOf, type TransactionScope, toAppError } from '@tessaline/core'
import { deleteRows, insertTogether, lockReferrers, lockRows } from '../store/rows.ts'
import type { Change, TableRows, UpdatedRow } from './changes.ts'
import type { Row, Table, Tables } from './tables.ts'
import { update } from './writer.ts'

/** What could not be undone, and why. */
export interface Leftover {
  readonly left: Change[]
  readonly problems: string[]
}

/** Gives why the database refused `work`, and leaves the transaction usable. Anything that a retry may cure is thrown. */
async function refusalOf(sql: TransactionScope, work: (sql: TransactionScope) => Promise<unknown>) {
  try {
    await sql.savepoint(work)
    return undefined
  } catch (error) {
    if (error instanceof DatabaseError && (error.isConflict || error.isDisconnect)) throw error
    return messageOf(toAppError(error))
  }
}

async function lockByKey(sql: TransactionScope, table: Table, keys: readonly Row[]): Promise<Map<string, Row>> {
  return new Map((await lockRows(sql, table, keys)).map((row) => [table.identify(row), row]))
}

async function undoCreate(sql: TransactionScope, table: Table, created: readonly Row[], leftover: Leftover) {
  const current = await lockByKey(sql, table, created)
  const kept = new Set<string>()
  const keep = (row: Row, why: string): void => {
    if (!kept.has(table.identify(row))) leftover.problems.push(`${table.describe(row)} was not removed: ${why}`)
    kept.add(table.identify(row))
  }
  for (const row of created) {
    const now = current.get(table.identify(row))
    const differs = (name: string) =>
      name !== 'updated_at' && now && name in now && !isDeepStrictEqual(now[name], row[name])
    const changed = Object.keys(row).find(differs)
    if (changed) keep(row, `its field "${changed}" has changed since`)
  }
  const references: { child: Table; column: string; row: Row }[] = []
  for (const { table: child, field } of table.referrers) {
    const rows = await lockReferrers(sql, child, field, [...current.keys()])
    for (const row of rows) references.push({ child, column: field.name, row })
  }
  // Rows that were created together may point at each other, so keeping one may keep others.
  for (let size = -1; size !== kept.size; ) {
    size = kept.size
    for (const { child, column, row } of references) {
      const goesToo = child === table && current.has(table.identify(row)) && !kept.has(table.identify(row))
      if (!goesToo) keep({ id: row[column] }, `${child.describe(row)} points at it through "${column}"`)
    }
  }
  const going = [...current.values()].filter((row) => !kept.has(table.identify(row)))
  const refusal = going.length > 0 && (await refusalOf(sql, (inner) => deleteRows(inner, table, going)))
  if (refusal) for (const row of going) keep(row, refusal)
  const rows = created.filter((row) => kept.has(table.identify(row)))
  if (rows.length > 0) leftover.left.push({ op: 'created', table: table.name, rows })
}

function negate(amount: unknown): unknown {
  if (typeof amount !== 'string') return -(amount as number)
  return amount.startsWith('-') ? amount.slice(1) : `-${amount.replace('+', '')}`
}

function only(row: Row, names: readonly string[]): Row {
  return Object.fromEntries(names.map((name) => [name, row[name]]))
}

async function undoUpdate(
  sql: TransactionScope,
  tables: Tables,
  table: Table,
  updated: readonly UpdatedRow[],
  leftover: Leftover,
) {
  const current = await lockByKey(
    sql,
    table,
    updated.map(({ keys }) => keys),
  )
  const left: UpdatedRow[] = []
  const reversible: UpdatedRow[] = []
  for (const { keys, before, after, inc } of updated) {
    const now = current.get(table.identify(keys))
    if (!now) continue
    const pending = Object.keys(before).filter(
      (name) =>
        name in now && !isDeepStrictEqual(before[name], after[name]) && !isDeepStrictEqual(before[name], now[name]),
    )
    const ours = pending.filter((name) => isDeepStrictEqual(now[name], after[name]))
    const theirs = pending.filter((name) => !ours.includes(name) && !(name in inc))
    // An increment goes back to the exact old value while nobody else has touched the field.
    const opposed = Object.keys(inc).filter((name) => name in now && !ours.includes(name))
    for (const name of theirs) {
      leftover.problems.push(`${table.describe(keys)} was not restored: its field "${name}" has changed since`)
    }
    if (theirs.length > 0) left.push({ keys, before: only(before, theirs), after: only(after, theirs), inc: {} })
    if (ours.length + opposed.length > 0) {
      reversible.push({ keys, before: only(before, ours), after: only(after, ours), inc: only(inc, opposed) })
    }
  }
  const reverse = (rows: readonly UpdatedRow[]) =>
    refusalOf(sql, (inner) => {
      const patches = rows.map(({ keys, before, inc }) => ({
        key: only(
          keys,
          table.key.map(({ name }) => name),
        ),
        set: before,
        inc: Object.fromEntries(Object.entries(inc).map(([name, amount]) => [name, negate(amount)])),
      }))
      return update({ sql: inner, tables, changes: [], scopeOf: undefined }, table, patches)
    })
  // One row that cannot go back must not hold up the others.
  for (const row of (await reverse(reversible)) ? reversible : []) {
    const refusal = await reverse([row])
    if (!refusal) continue
    const names = Object.keys({ ...row.before, ...row.inc }).join('", "')
    leftover.problems.push(`${table.describe(row.keys)} was not restored in "${names}": ${refusal}`)
    left.push(row)
  }
  if (left.length > 0) leftover.left.push({ op: 'updated', table: table.name, rows: left })
}

async function undoDelete(sql: TransactionScope, tables: Tables, deleted: readonly TableRows[], leftover: Leftover) {
  const groups: { table: Table; rows: Row[] }[] = []
  for (const { table: name, rows } of deleted) {
    const table = tables.get(name)
    // A link that somebody has made again needs no restoring.
    const relinked = table.entity ? new Map() : await lockByKey(sql, table, rows)
    const defaults = Object.fromEntries(table.columns.map((field) => [field.name, field.default]))
    const missing = rows.filter((row) => !relinked.has(table.identify(row))).map((row) => ({ ...defaults, ...row }))
    if (missing.length > 0) groups.push({ table, rows: missing })
  }
  const [first] = groups
  const refusal = first && (await refusalOf(sql, (inner) => insertTogether(inner, groups)))
  if (!refusal) return
  for (const row of first.rows) leftover.problems.push(`${first.table.describe(row)} was not restored: ${refusal}`)
  leftover.left.push({ op: 'deleted', groups: deleted })
}

/** Reverses one step's changes, newest first. It never overwrites, cascades into or unlinks what others wrote since. */
export async function undoChanges(
  sql: TransactionScope,
  tables: Tables,
  changes: readonly Change[],
): Promise<Leftover> {
  const leftover: Leftover = { left: [], problems: [] }
  for (const change of changes.toReversed()) {
    if (change.op === 'deleted') await undoDelete(sql, tables, change.groups, leftover)
    else if (change.op === 'created') await undoCreate(sql, tables.get(change.table), change.rows, leftover)
    else await undoUpdate(sql, tables, tables.get(change.table), change.rows, leftover)
  }
  leftover.left.reverse()
  return leftover
}
