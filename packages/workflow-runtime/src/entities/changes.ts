import type { Row, Table, Tables } from './tables.ts'

export interface UpdatedRow {
  /** The row's key, and its foreign keys as they are now. */
  readonly keys: Row
  /** The fields that were set, and some that were incremented, as they were and as they became. */
  readonly before: Row
  readonly after: Row
  readonly inc: Row
}

export interface TableRows {
  readonly table: string
  readonly rows: readonly Row[]
}

/** What a generated write did. Its events, its audit record and its undo are all derived from this. */
export type Change =
  | { readonly op: 'created'; readonly table: string; readonly rows: readonly Row[] }
  | { readonly op: 'updated'; readonly table: string; readonly rows: readonly UpdatedRow[] }
  /** The rows that were asked for come first, then those that went with them. */
  | { readonly op: 'deleted'; readonly groups: readonly TableRows[] }

/** Visits each changed row, which holds at least its key and its foreign keys. */
export function eachChangedRow(
  tables: Tables,
  change: Change,
  visit: (table: Table, row: Row, op: Change['op']) => void,
): void {
  const groups = change.op === 'deleted' ? change.groups : [change]
  for (const group of groups) {
    const table = tables.find(group.table)
    const rows = change.op === 'updated' ? change.rows.map((row) => row.keys) : (group.rows as readonly Row[])
    if (table) for (const row of rows) visit(table, row, change.op)
  }
}

export function addTouched(touched: Set<string>, tables: Tables, change: Change): void {
  for (const group of change.op === 'deleted' ? change.groups : [change]) {
    for (const name of tables.find(group.table)?.entityNames ?? []) touched.add(name)
  }
}

/** For the audit trail: the ids of the changed rows, under names such as `product.updated`. */
export function changedIds(tables: Tables, changes: readonly Change[]): Record<string, string[]> {
  const ids: Record<string, string[]> = {}
  for (const change of changes) {
    eachChangedRow(tables, change, (table, row, op) => {
      const name = `${table.name}.${op}`
      ids[name] ??= []
      ids[name].push(table.entity ? String(row.id) : table.key.map((field) => row[field.name]).join(' '))
    })
  }
  return ids
}
