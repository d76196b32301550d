import type { GraphLimits } from '@tessaline/core'
import type { Level } from '../plan/levels.ts'
import { tooLarge } from '../request/invalid.ts'
import { emptyTable, type Table } from './table.ts'

/** What each row of a table adds to the result, not counting its children. */
type Weigher = (level: Level, table: Table) => number[]

export function refuseExpansion({ rows, responseBytes }: GraphLimits): never {
  return tooLarge(
    `The answer would hold more than ${rows} rows, or more than ${responseBytes} bytes; use pagination and relPagination`,
  )
}

/** Refuses a result that would be too large, in time linear in the tables and before any of it is built. */
export function checkExpansion(root: Level, tables: readonly Table[], limits: GraphLimits): void {
  const total = (weigh: Weigher): number => weightsOf(root, tables, weigh).reduce((sum, weight) => sum + weight, 0)
  if (total(countObjects) > limits.rows || total(countBytes) > limits.responseBytes) refuseExpansion(limits)
}

function add(weights: number[], amount: (row: number) => number): number[] {
  for (let row = 0; row < weights.length; row++) weights[row] = (weights[row] ?? 0) + amount(row)
  return weights
}

const countObjects: Weigher = ({ presences }, { columns, length }) =>
  presences.reduce(
    (weights, presence) => add(weights, (row) => (columns[presence]?.[row] === null ? 0 : 1)),
    new Array<number>(length).fill(1),
  )

const countBytes: Weigher = (_, { sizes, length }) => sizes.slice(0, length)

function weightsOf(level: Level, tables: readonly Table[], weigh: Weigher): number[] {
  const table = tables[level.index] ?? emptyTable(level)
  const weights = weigh(level, table)
  for (const { level: child, attachment, expands } of level.children) {
    if (!expands) continue
    const childWeights = weightsOf(child, tables, weigh)
    const totals = new Map<unknown, number>()
    for (const [parent, rows] of tables[child.index]?.groups ?? []) {
      totals.set(
        parent,
        rows.reduce((sum, row) => sum + (childWeights[row] ?? 0), 0),
      )
    }
    const keys = attachment.keyColumn === undefined ? undefined : table.columns[attachment.keyColumn]
    add(weights, (row) => totals.get(keys ? keys[row] : row + 1) ?? 0)
  }
  return weights
}
