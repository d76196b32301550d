import type { ColumnType } from '../plan/levels.ts'
import { ESCAPES, NULL, SEPARATOR } from '../rows/packed-text.ts'

/** A function takes 100 arguments, and one is the separator. */
const MAX_CELLS = 99

const literal = (marks: string): string => `E'${marks.replace(/^./, (mark) => `\\00${mark.charCodeAt(0)}`)}'`

/** A column of a level's CTE. */
export interface Packed extends ColumnType {
  readonly name: string
}

/** A time that is never read stays empty, which spares the cast to text that a null's mark needs. */
const isLeftEmpty = ({ type, nulls }: Packed): boolean => nulls === 'unread' && type === 'dateTime'

function cellExpression(column: Packed, isEscaped: boolean): string {
  const { name, type, nulls } = column
  const escapes = isEscaped && (type === 'text' || type === 'enum') ? ESCAPES : []
  const cell = escapes.reduce(
    (text, [mark, escaped]) => `replace(${text}, ${literal(mark)}, ${literal(escaped)})`,
    type === 'dateTime' ? `timestamptz_send(${name})` : name,
  )
  if (nulls === 'none') return cell
  return isLeftEmpty(column) ? `coalesce(${cell}, '')` : `coalesce(${cell}::text, ${literal(NULL)})`
}

function joinCells(cells: readonly string[]): string {
  const fitting =
    cells.length > MAX_CELLS ? [...cells.slice(0, MAX_CELLS - 1), joinCells(cells.slice(MAX_CELLS - 1))] : cells
  return `concat_ws(${literal(SEPARATOR)}, ${fitting.join(', ')})`
}

function countNulls(operator: string, columns: readonly Packed[]): string {
  const names = columns.slice(0, MAX_CELLS).map(({ name }) => name)
  if (names.length === 0) return ''
  return `${operator}num_nulls(${names.join(', ')})${countNulls(operator, columns.slice(MAX_CELLS))}`
}

/** The aggregate that gives rows as `findCells` reads them, in the order in which it is given them. */
export function packExpression(columns: readonly Packed[], isEscaped: boolean): string {
  const marked = columns.filter((column) => column.nulls !== 'none' && !isLeftEmpty(column))
  const required = columns.filter((column) => column.nulls === 'none')
  // A null that should not be there loses its cell. It counts twice, so that no value's own marks can make up for it.
  const marks = `sum(${columns.length}${countNulls(' + ', marked)}${countNulls(' - 2 * ', required)})`
  const row = joinCells(columns.map((column) => cellExpression(column, isEscaped)))
  return `${marks}::text || ${literal(SEPARATOR)} || string_agg(${row}, ${literal(SEPARATOR)})`
}
