import {
  type Catalog,
  type Entity,
  type Field,
  type FieldSpec,
  type Pivot,
  type PivotEnd,
  parseValue,
  toParameter,
} from '@tessaline/core'
import { literal } from './literal.ts'
import type { Column, Domain, Schema, Table } from './schema.ts'

type Names = readonly string[]

export function schemaOf({ entities, pivots }: Catalog): Schema {
  const tables = [...entities.filter((entity) => !entity.external).map(entityTable), ...pivots.map(pivotTable)]
  return tables.sort((a, b) => (a.name < b.name ? -1 : 1))
}

function entityTable({ name, fields, uniques, indexes }: Entity): Table {
  const all = [...fields.values()]
  const allUniques = distinct([...flagged(all, 'unique'), ...uniques])
  const isUnique = (names: Names): boolean => [['id'], ...allUniques].some((unique) => `${unique}` === `${names}`)
  // Every list is last sorted by id, so an index that ends in it serves both the filter and the order.
  const ordered = [...flagged(all, 'indexed'), ...indexes].filter((names) => !isUnique(names))
  return {
    name,
    columns: all.map(entityColumn),
    primaryKey: ['id'],
    uniques: allUniques,
    indexes: distinct(ordered.map((names) => [...names, 'id'])),
  }
}

function pivotTable({ table, left, right, columns }: Pivot): Table {
  const own = [...columns.values()]
  const uniqueEnds = [left, right].filter((end) => end.unique).map((end) => [end.column])
  return {
    name: table,
    columns: [endColumn(left), endColumn(right), ...own.map(columnOf)],
    primaryKey: [left.column, right.column],
    uniques: [...uniqueEnds, ...flagged(own, 'unique')],
    indexes: [...(right.unique ? [] : [[right.column, left.column]]), ...flagged(own, 'indexed')],
  }
}

function flagged(fields: readonly Field[], flag: 'unique' | 'indexed'): Names[] {
  return fields.filter((field) => field[flag]).map(({ name }) => [name])
}

function distinct(lists: readonly Names[]): Names[] {
  return [...new Map(lists.map((names) => [...new Set(names)]).map((names) => [`${names}`, names])).values()]
}

function endColumn({ column, entity }: PivotEnd): Column {
  return columnOf({ name: column, type: 'text', references: { entity, onDelete: 'cascade' } })
}

function entityColumn(field: Field): Column {
  const column = columnOf(field)
  if (field.name === 'id') return { ...column, key: true }
  return field.name === 'created_at' || field.name === 'updated_at' ? { ...column, default: 'now()' } : column
}

function columnOf(field: Field): Column {
  const { name, references } = field
  const column = { name, ...domainOf(field), default: defaultOf(field) }
  if (!references) return column
  const { entity, onDelete } = references
  return { ...column, key: true, references: entity.external ? undefined : { table: entity.name, onDelete } }
}

function domainOf({ type, nullable = false, min, max, values, element }: FieldSpec): Domain {
  return {
    type,
    nullable,
    min: min?.toString(),
    max: max?.toString(),
    values: values?.toSorted(),
    element: element && domainOf(element),
  }
}

function defaultOf(field: Field): string | undefined {
  if (field.default === undefined || field.default === null) return undefined
  const value = toParameter(field, parseValue(field, field.default, field.name))
  if (value instanceof Date) return literal(value.toISOString())
  return typeof value === 'string' ? literal(value) : String(value)
}
