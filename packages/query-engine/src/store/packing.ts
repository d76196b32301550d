// A level travels as one text value. PostgreSQL writes that in half the time of JSON, and the driver handles one
// value instead of one for each cell. Every mark begins with U+0001, which is itself escaped wherever a text holds it.
import type { FieldType } from '@tessaline/core'

const ESCAPE = '\u0001'
const END_OF_CELL = ','
const END_OF_ROW = ';'
const NULL = 'n'
const ITSELF = 'e'
const MAX_ARGUMENTS = 99
const ZERO = 48
const MINUS = 45

const mark = (kind: string): string => `E'\\001${kind}'`

/** A column of the level's CTE, with its own SQL type. */
export interface Packed {
  readonly name: string
  readonly type: FieldType
  readonly nullable: boolean
}

function cellExpression({ name, type, nullable }: Packed): string {
  const isText = type === 'text' || type === 'enum'
  const milliseconds = `(date_part('epoch', ${name}) * 1000)::bigint`
  const cell = isText ? `replace(${name}, ${mark('')}, ${mark(ITSELF)})` : type === 'dateTime' ? milliseconds : name
  return nullable ? `coalesce(${cell}::text, ${mark(NULL)})` : cell
}

function joinCells(cells: readonly string[]): string {
  const rest =
    cells.length > MAX_ARGUMENTS ? [joinCells(cells.slice(MAX_ARGUMENTS - 1))] : cells.slice(MAX_ARGUMENTS - 1)
  return `concat_ws(${[mark(END_OF_CELL), ...cells.slice(0, MAX_ARGUMENTS - 1), ...rest].join(', ')})`
}

/** The aggregate that packs rows, in the order in which it is given them. It is null for no rows. */
export function packExpression(columns: readonly Packed[]): string {
  return `string_agg(${joinCells(columns.map(cellExpression))}, ${mark(END_OF_ROW)})`
}

type CellReader = (text: string, start: number, end: number) => unknown

const readText: CellReader = (text, start, end) => text.slice(start, end)
const readJson: CellReader = (text, start, end) => JSON.parse(text.slice(start, end))

const readInteger: CellReader = (text, start, end) => {
  const isNegative = text.charCodeAt(start) === MINUS
  let value = 0
  for (let at = isNegative ? start + 1 : start; at < end; at++) value = value * 10 + (text.charCodeAt(at) - ZERO)
  return isNegative ? -value : value
}

const READERS: Record<FieldType, CellReader> = {
  text: readText,
  enum: readText,
  bigint: readText,
  decimal: readText,
  date: readText,
  integer: readInteger,
  dateTime: readInteger,
  number: (text, start, end) => Number(text.slice(start, end)),
  boolean: (text, start) => text[start] === 't',
  json: readJson,
  array: readJson,
}

export interface Unpacked {
  readonly columns: unknown[][]
  /** The characters that each row took. */
  readonly sizes: number[]
}

/** Gives the function that reads what `packExpression` sent, into values as `selectExpression` would give them. */
export function unpackerFor(packed: readonly Packed[]): (text: string | null) => Unpacked {
  const readers = packed.map(({ type }) => READERS[type])
  const last = packed.length - 1
  return (text) => {
    const columns = packed.map((): unknown[] => [])
    const sizes: number[] = []
    for (let start = 0; text !== null && start <= text.length; ) {
      const rowStart = start
      for (let column = 0; column <= last; column++) {
        let end = endOf(text, start)
        let value: unknown = null
        if (text[end + 1] === NULL) end += 2
        else if (text[end + 1] === ITSELF) {
          while (text[end + 1] === ITSELF) end = endOf(text, end + 2)
          value = text.slice(start, end).replaceAll(ESCAPE + ITSELF, ESCAPE)
        } else value = readers[column]?.(text, start, end)
        if ((text[end + 1] === END_OF_CELL) === (column === last)) {
          throw new Error('A column holds a null that its model does not allow; apply the pending migrations')
        }
        columns[column]?.push(value)
        start = end + 2
      }
      sizes.push(start - rowStart)
    }
    return { columns, sizes }
  }
}

function endOf(text: string, start: number): number {
  const end = text.indexOf(ESCAPE, start)
  return end < 0 ? text.length : end
}
