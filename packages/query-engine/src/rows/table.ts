import type { Level } from '../plan/levels.ts'
import { type Cells, NO_CELLS, PackedText } from './packed-text.ts'

export const NO_ROW = -1

/** A level's rows. Below the root, each row's last cell holds its parent's key or row number. */
export class Table extends PackedText {
  length: number
  /** For each row, the next one with the same parent. */
  readonly #next: number[] | undefined
  readonly #first: Map<unknown, number> | undefined
  readonly #keyColumn: number | undefined

  constructor({ columns, attachment }: Level, cells: Cells = NO_CELLS) {
    super(cells, columns.length + (attachment ? 1 : 0))
    this.length = cells.count / this.width
    if (!attachment) return
    this.#keyColumn = attachment.keyColumn
    this.#first = new Map()
    this.#next = new Array<number>(this.length)
    let following: unknown
    for (let row = this.length - 1; row >= 0; row--) {
      const cell = (row + 1) * this.width - 1
      const parent = this.#keyColumn === undefined ? this.integer(cell) : this.string(cell)
      this.#next[row] = parent === following ? row + 1 : (this.#first.get(parent) ?? NO_ROW)
      this.#first.set(parent, row)
      following = parent
    }
  }

  /** The next row of the same list. */
  after(row: number): number {
    return this.#next?.[row] ?? (row + 1 < this.length ? row + 1 : NO_ROW)
  }

  /** The first row of the root's list. */
  first(): number {
    return this.length > 0 ? 0 : NO_ROW
  }

  /** The first row that belongs to a row of the parent's table. */
  firstUnder(parent: Table, row: number): number {
    if (this.#keyColumn === undefined) return this.#first?.get(row + 1) ?? NO_ROW
    const cell = row * parent.width + this.#keyColumn
    return parent.isNull(cell) ? NO_ROW : (this.#first?.get(parent.string(cell)) ?? NO_ROW)
  }

  countUnder(parent: Table, row: number): number {
    let count = 0
    for (let at = this.firstUnder(parent, row); at !== NO_ROW; at = this.after(at)) count++
    return count
  }

  /** The distinct texts in a column. */
  keysIn(column: number): string[] {
    const cells = Array.from({ length: this.length }, (_, row) => row * this.width + column)
    return [...new Set(cells.filter((cell) => !this.isNull(cell)).map((cell) => this.string(cell)))]
  }
}

/** A level that was not fetched, since it had no parents, has no rows. */
export function tableOf(level: Level, tables: readonly Table[]): Table {
  return tables[level.index] ?? new Table(level)
}
