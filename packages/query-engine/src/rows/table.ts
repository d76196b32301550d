import type { Level } from '../plan/levels.ts'

/** A level's rows, column by column, with values as `selectExpression` gives them. */
export interface Table {
  readonly columns: readonly (readonly unknown[])[]
  /** Roughly the bytes of each row. */
  readonly sizes: readonly number[]
  length: number
  /** The positions of each parent's rows, by the parent's key or row number. The root has none. */
  readonly groups: ReadonlyMap<unknown, readonly number[]>
}

const NO_GROUPS: Table['groups'] = new Map()

export function toTable(columns: Table['columns'], sizes: Table['sizes'], parents?: readonly unknown[]): Table {
  const { length } = sizes
  if (!parents) return { columns, sizes, length, groups: NO_GROUPS }
  const groups = new Map<unknown, number[]>()
  let group: number[] = []
  for (let row = 0; row < length; row++) {
    const parent = parents[row]
    if (row === 0 || parent !== parents[row - 1]) {
      group = groups.get(parent) ?? []
      groups.set(parent, group)
    }
    group.push(row)
  }
  return { columns, sizes, length, groups }
}

export function emptyTable(level: Level): Table {
  return toTable(
    level.columns.map(() => []),
    [],
  )
}
