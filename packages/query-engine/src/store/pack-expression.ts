import type { FieldType } from '@tessaline/core'
import type { ColumnType } from '../plan/levels.ts'
import { ESCAPES, NULL, SEPARATOR } from '../rows/packed-text.ts'

/** A function takes 100 arguments, and one is the separator. */
const MAX_CELLS = 99

/** What stands for a null that is never read. It spares the cast to text that a null's mark needs. */
const FILLERS: Partial<Record<FieldType, string>> = { dateTime: `''`, integer: '0', bigint: '0', decimal: '0' }

const literal = (marks: string): string => `E'${marks.replace(/^./, (mark) => `\\00${mark.charCodeAt(0)}`)}'`

/** A column of a level's CTE. */
export interface Packed extends ColumnType {
  readonly name: string
}

const fillerOf = ({ type, nulls }: Packed): string | undefined => (nulls === 'unread' ? FILLERS[type] : undefined)

function cellExpression(column: Packed, isEscaped: boolean): string {
  const { name, type, nulls } = column
  const escapes = isEscaped && (type === 'text' || type === 'enum') ? ESCAPES : []
  const cell = escapes.reduce(
    (text, [mark, escaped]) => `replace(${text}, ${literal(mark)}, ${literal(escaped)})`,
    type === 'dateTime' ? `timestamptz_send(${name})` : name,
  )
  if (nulls === 'none') return cell
  const filler = fillerOf(column)
  return filler ? `coalesce(${cell}, ${filler})` : `coalesce(${cell}::text, ${literal(NULL)})`
}

function joinCells(cells: readonly string[]): string {
  const fitting =
    cells.length > MAX_CELLS ? [...cells.slice(0, MAX_CELLS - 1), joinCells(cells.slice(MAX_CELLS - 1))] : cells
  return `concat_ws(${literal(SEPARATOR)}, ${fitting.join(', ')})`
}

function countNulls(names: readonly string[]): string {
  const counted = `num_nulls(${names.slice(0, MAX_CELLS).join(', ')})`
  return names.length > MAX_CELLS ? `${counted} + ${countNulls(names.slice(MAX_CELLS))}` : counted
}

/** The aggregate that gives rows as `findCells` reads them, in the order in which it is given them. */
export function packExpression(columns: readonly Packed[], isEscaped: boolean): string {
  const marked = columns.filter((column) => column.nulls !== 'none' && !fillerOf(column)).map(({ name }) => name)
  const marks = marked.length > 0 ? `sum(${columns.length} + ${countNulls(marked)})` : `count(*) * ${columns.length}`
  const row = joinCells(columns.map((column) => cellExpression(column, isEscaped)))
  return `(${marks})::text || ${literal(SEPARATOR)} || string_agg(${row}, ${literal(SEPARATOR)})`
}
