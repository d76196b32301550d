// A plain, slow reading of the documented rules over rows in memory. It shares no code with the engine.
import type { Catalog, Entity, Relation } from '@tessaline/core'

type Row = Record<string, unknown>
export type Filter = Record<string, unknown>

export interface List {
  filters?: Filter
  sort?: Record<string, 'asc' | 'desc'>[]
  limit?: number
  offset?: number
}

export interface Request extends List {
  entity: string
  fields: string[]
  relPagination: Record<string, List>
}

export function evaluator(catalog: Catalog, data: Record<string, Row[]>, scopes: Record<string, Filter>) {
  const rowsOf = (entity: Entity, scoped: boolean): Row[] =>
    (data[entity.name] ?? []).filter((row) => !scoped || matches(entity, row, scopes[entity.name] ?? {}, false))

  function related({ join, target }: Relation, row: Row | undefined, scoped: boolean): Row[] {
    if (!row) return []
    return rowsOf(target, scoped).flatMap((other) => {
      if (join.kind === 'key') return other[join.targetField] === row[join.sourceField] ? [other] : []
      const links = (data[join.pivot.table] ?? []).filter(
        (link) => link[join.sourceColumn] === row.id && link[join.targetColumn] === other.id,
      )
      return links.map((link) => ({ ...other, weight: link.weight }))
    })
  }

  function holds(value: unknown, test: unknown): boolean {
    if (Array.isArray(test)) return test.includes(value)
    if (typeof test !== 'object' || test === null) return value === test
    return Object.entries(test).every(([operator, operand]) => {
      if (operator === '$ne' || operator === '$nin') return !holds(value, operand)
      if (operator === '$null') return (value === null) === operand
      if (value === null) return false
      return operator === '$gt' ? (value as number) > operand : (value as number) <= operand
    })
  }

  /** A missing to-one row is `undefined`, and reads as nulls. */
  function matches(entity: Entity, row: Row | undefined, filter: Filter, scoped: boolean): boolean {
    const again = (inner: unknown): boolean => matches(entity, row, inner as Filter, scoped)
    return Object.entries(filter).every(([key, test]) => {
      if (key === '$and') return (test as []).every(again)
      if (key === '$or') return (test as []).some(again)
      if (key === '$not') return !again(test)
      const relation = catalog.findRelation(entity, key)
      if (!relation) return holds(row?.[key] ?? null, test)
      const others = related(relation, row, scoped)
      const by = (inner: unknown) => (other: Row | undefined) =>
        matches(relation.target, other, inner as Filter, scoped)
      const { $some, $every, $none, $count } = test as Filter
      if ($some) return others.some(by($some))
      if ($every) return others.every(by($every))
      if ($none) return !others.some(by($none))
      if ($count !== undefined) return holds(row ? others.length : null, $count)
      return relation.many ? others.some(by(test)) : by(test)(others[0])
    })
  }

  function valueAt(entity: Entity, row: Row | undefined, [name = '', ...rest]: string[]): unknown {
    const relation = catalog.findRelation(entity, name)
    if (!row || !relation) return row?.[name] ?? null
    const others = related(relation, row, true)
    return rest[0] === '$count' ? others.length : valueAt(relation.target, others[0], rest)
  }

  function list(entity: Entity, rows: Row[], { filters = {}, sort = [], offset = 0, limit = Infinity }: List): Row[] {
    const compare = (a: Row, b: Row): number => {
      for (const [path, order] of [...sort, { id: 'asc' }].flatMap(Object.entries)) {
        const [x, y] = [a, b].map((row) => valueAt(entity, row, path.split('.')) as number | null)
        if (x !== y)
          return (x === null || (y !== null && (x as number) > (y as number)) ? 1 : -1) * (order === 'asc' ? 1 : -1)
      }
      return 0
    }
    return rows
      .filter((row) => matches(entity, row, filters, true))
      .sort(compare)
      .slice(offset, offset + limit)
  }

  function project(entity: Entity, row: Row, fields: string[], lists: Record<string, List>, prefix: string): Row {
    const result: Row = {}
    for (const [name = '', next] of fields.map((path) => path.split('.'))) {
      const relation = catalog.findRelation(entity, name)
      if (!relation) result[name] = row[name]
      else if (next === '$count') result[`${name}_count`] = related(relation, row, true).length
      else {
        const below = fields.filter((path) => path.startsWith(`${name}.`) && path !== `${name}.$count`)
        const rows = list(relation.target, related(relation, row, true), lists[prefix + name] ?? {}).map((other) =>
          project(
            relation.target,
            other,
            below.map((path) => path.slice(name.length + 1)),
            lists,
            `${prefix}${name}.`,
          ),
        )
        result[name] = relation.many ? rows : (rows[0] ?? null)
      }
    }
    return result
  }

  return (request: Request): [Row[], number] => {
    const entity = catalog.findEntity(request.entity) as Entity
    const rows = list(entity, rowsOf(entity, true), request)
    const count = list(entity, rowsOf(entity, true), { filters: request.filters }).length
    return [rows.map((row) => project(entity, row, request.fields, request.relPagination, '')), count]
  }
}
