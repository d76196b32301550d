import { AppError, type Relation } from '@tessaline/core'
import { idsInScope, lockRows } from '../store/rows.ts'
import { asRecord, completeRow, parseFields, parseId, refuse } from './parse-rows.ts'
import type { Row, Table, Tables } from './tables.ts'
import { checkParents, create, notFound, remove, update, type Writer } from './writer.ts'

export interface LinkTarget {
  readonly id: string
  readonly columns: Row
}

/** Of two entries for one row, the later wins. */
export function parseTargets(tables: Tables, relation: Relation, value: unknown): LinkTarget[] {
  const { join } = relation
  const path = `${relation.source.name}.${relation.name}`
  const targets = (Array.isArray(value) ? value : [value]).map((item: unknown): LinkTarget => {
    const { id, ...columns } = typeof item === 'string' ? { id: item } : asRecord(item, path)
    const unknown = Object.keys(columns).find((name) => join.kind === 'key' || !join.pivot.columns.has(name))
    if (unknown) refuse(`${path}.${unknown}`, 'is not a column of this link')
    return {
      id: parseId(id, `${path}.id`),
      columns: join.kind === 'pivot' ? parseFields(tables.get(join.pivot.table), columns, path) : {},
    }
  })
  const distinct = [...new Map(targets.map((target) => [target.id, target])).values()]
  if (!relation.many && distinct.length > 1) refuse(path, 'links one row only')
  return distinct
}

async function requireSource({ sql, tables, scopeOf }: Writer, { source }: Relation, id: string): Promise<void> {
  const table = tables.find(source.name)
  if (table && (await idsInScope(sql, table, [id], scopeOf?.(table), true))?.size === 0) throw notFound(table, { id })
}

/** For a link by foreign key: the table that holds it, and the pairs as that table's rows. */
function asChildren(tables: Tables, relation: Relation, id: string, targetIds: readonly string[]) {
  const { join, source, target } = relation
  if (join.kind !== 'key') throw new Error('A pivot has no foreign key')
  const isSourceChild = join.targetField === 'id'
  const child = isSourceChild ? source : target
  if (child.external) {
    throw new AppError('INVALID_DATA', `${source.name}.${relation.name} is kept in the external entity ${child.name}`)
  }
  const pairs = targetIds.map((other) => (isSourceChild ? { id, parent: other } : { id: other, parent: id }))
  return { table: tables.get(child.name), column: isSourceChild ? join.sourceField : join.targetField, pairs }
}

async function lockPresent(writer: Writer, table: Table, keys: readonly Row[]): Promise<Map<string, Row>> {
  const rows = keys.length === 0 ? [] : await lockRows(writer.sql, table, keys, writer.scopeOf?.(table))
  return new Map(rows.map((row) => [table.identify(row), row]))
}

export async function addLinks(writer: Writer, relation: Relation, id: string, targets: readonly LinkTarget[]) {
  if (targets.length === 0) return
  await requireSource(writer, relation, id)
  const { join } = relation
  if (join.kind === 'key') {
    const { table, column, pairs } = asChildren(
      writer.tables,
      relation,
      id,
      targets.map((target) => target.id),
    )
    await update(
      writer,
      table,
      pairs.map((pair) => ({ key: { id: pair.id }, set: { [column]: pair.parent }, inc: {} })),
    )
    return
  }
  const table = writer.tables.get(join.pivot.table)
  const links = targets.map((target) => ({
    key: { [join.sourceColumn]: id, [join.targetColumn]: target.id },
    set: target.columns,
    inc: {},
  }))
  const keys = links.map(({ key }) => key)
  if (writer.scopeOf) await checkParents(writer, table, keys)
  const checked = { ...writer, scopeOf: undefined }
  const present = await lockPresent(checked, table, keys)
  const fresh = links.filter(({ key }) => !present.has(table.identify(key)))
  const changed = links.filter(({ key, set }) => present.has(table.identify(key)) && Object.keys(set).length > 0)
  const path = `${relation.source.name}.${relation.name}`
  await create(
    checked,
    table,
    fresh.map(({ key, set }) => completeRow(table, { ...key, ...set }, path)),
    'absent',
  )
  await update(checked, table, changed)
}

/** A row outside the caller's scope does not exist for it, so its link stays. */
export async function removeLinks(writer: Writer, relation: Relation, id: string, targetIds: readonly string[]) {
  if (targetIds.length === 0) return
  await requireSource(writer, relation, id)
  const { join } = relation
  const target = writer.tables.find(relation.target.name)
  const visible = target && (await idsInScope(writer.sql, target, targetIds, writer.scopeOf?.(target)))
  const ids = targetIds.filter((each) => visible?.has(each) ?? true)
  if (join.kind === 'key') {
    const { table, column, pairs } = asChildren(writer.tables, relation, id, ids)
    if (!table.fields.get(column)?.nullable) refuse(`${table.name}.${column}`, 'is required, so it cannot be unlinked')
    const present = await lockPresent(writer, table, pairs)
    const linked = pairs.filter((pair) => present.get(pair.id)?.[column] === pair.parent)
    await update(
      writer,
      table,
      linked.map((pair) => ({ key: { id: pair.id }, set: { [column]: null }, inc: {} })),
    )
    return
  }
  const table = writer.tables.get(join.pivot.table)
  const keys = ids.map((other) => ({ [join.sourceColumn]: id, [join.targetColumn]: other }))
  await remove(writer, table, [...(await lockPresent(writer, table, keys)).values()])
}
