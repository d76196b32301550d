import type { FieldType } from '@tessaline/core'
import { MARKS } from '../rows/packed-text.ts'

/** A function takes 100 arguments, and one is the separator. */
const MAX_CELLS = 99

const mark = (letter: string): string => `E'\\001${letter}'`

/** A column of a level's CTE. */
export interface Packed {
  readonly name: string
  readonly type: FieldType
  readonly nullable: boolean
}

function cellExpression({ name, type, nullable }: Packed): string {
  const escaped = `replace(${name}, ${mark('')}, ${mark(MARKS.escape)})`
  const cell = type === 'text' || type === 'enum' ? escaped : type === 'dateTime' ? `timestamptz_send(${name})` : name
  return nullable ? `coalesce(${cell}::text, ${mark(MARKS.null)})` : cell
}

function joinCells(cells: readonly string[]): string {
  const fitting =
    cells.length > MAX_CELLS ? [...cells.slice(0, MAX_CELLS - 1), joinCells(cells.slice(MAX_CELLS - 1))] : cells
  return `concat_ws(${mark(MARKS.endOfCell)}, ${fitting.join(', ')})`
}

/** The aggregate that gives rows as `PackedText` reads them, in the order in which it is given them. */
export function packExpression(columns: readonly Packed[]): string {
  return `string_agg(${joinCells(columns.map(cellExpression))}, ${mark(MARKS.endOfRow)})`
}
