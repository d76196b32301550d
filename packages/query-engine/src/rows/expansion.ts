import type { GraphLimits } from '@tessaline/core'
import type { Level } from '../plan/levels.ts'
import { tooLarge } from '../request/invalid.ts'
import { NO_ROW, type Table, tableOf } from './table.ts'

interface Size {
  objects: number
  bytes: number
}

export function refuseExpansion({ rows, responseBytes }: GraphLimits): never {
  return tooLarge(
    `The answer would hold more than ${rows} rows, or more than ${responseBytes} bytes; use pagination and relPagination`,
  )
}

/** Refuses a result that would be too large, in time linear in the tables and before any of it is built. */
export function checkExpansion(root: Level, tables: readonly Table[], limits: GraphLimits): void {
  /** Each list is measured once, however often the result repeats it. */
  const known = root.all.map((level) => new Array<Size | undefined>(level === root ? 0 : tableOf(level, tables).length))

  function measure(level: Level, first: number): Size {
    const table = tableOf(level, tables)
    const size = { objects: 0, bytes: 0 }
    for (let row = first; row !== NO_ROW; row = table.after(row)) {
      const cell = row * table.width
      size.objects++
      size.bytes += level.nameBytes + table.start(cell + table.width) - table.start(cell)
      for (const presence of level.presences) if (!table.isNull(cell + presence)) size.objects++
      for (const { level: child, expands } of level.children) {
        const head = expands ? tableOf(child, tables).firstUnder(table, row) : NO_ROW
        if (head === NO_ROW) continue
        const sizes = known[child.index] ?? []
        const below = sizes[head] ?? measure(child, head)
        sizes[head] = below
        size.objects += below.objects
        size.bytes += below.bytes
      }
    }
    return size
  }

  const { objects, bytes } = measure(root, tableOf(root, tables).first())
  if (objects > limits.rows || bytes > limits.responseBytes) refuseExpansion(limits)
}
