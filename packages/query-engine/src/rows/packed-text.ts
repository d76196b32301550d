// A level travels as one text value. PostgreSQL writes that in half the time of JSON, and the driver handles one
// value instead of one for each cell. Escaping each text would add a fifth to that time, and hardly any holds a mark.
// So the value starts with the number of marks that it should have, and is asked for again, escaped, if it has more.
import { type FieldSpec, type FieldType, toWireJson } from '@tessaline/core'

/** Stands before each cell. */
export const SEPARATOR = '\u0001'
/** A cell that is only this is a null. */
export const NULL = '\u0002'
const ESCAPE = '\u0003'
/** What each mark becomes in an escaped text, in the order in which to replace them. */
export const ESCAPES = [ESCAPE, SEPARATOR, NULL].map((mark) => [mark, ESCAPE + mark.charCodeAt(0)] as const)

const ESCAPED = new RegExp(`${ESCAPE}(.)`, 'g')
const NULL_CODE = NULL.charCodeAt(0)
const MINUS = 45
const ZERO = 48
const HEX_PREFIX = '\\x'
const POSTGRES_EPOCH = Date.UTC(2000, 0, 1)

/** A level's text, with its cells found. */
export interface Cells {
  readonly text: string
  /** Where each cell starts, and where one more would. A typed array is no work for the collector. */
  readonly starts: Uint32Array
  readonly count: number
  readonly isEscaped: boolean
}

export const NO_CELLS: Cells = { text: '', starts: new Uint32Array(1), count: 0, isEscaped: false }

/** Gives `undefined` if the text has other marks than it should: a value held one, or a null was left out. */
export function findCells(text: string | null, isEscaped: boolean): Cells | undefined {
  if (text === null) return NO_CELLS
  let start = text.indexOf(SEPARATOR) + 1
  let missing = Number(text.slice(0, start - 1))
  if (missing < 0) return undefined
  const starts = new Uint32Array(missing + 1)
  let count = 0
  while (start <= text.length && missing > 0) {
    starts[count++] = start
    const next = text.indexOf(SEPARATOR, start) + 1 || text.length + 1
    missing -= next - start === 2 && text.charCodeAt(start) === NULL_CODE ? 2 : 1
    start = next
  }
  starts[count] = start
  return missing === 0 && start > text.length ? { text, starts, count, isEscaped } : undefined
}

export function refuseStrayNull(): never {
  throw new Error('A column holds a null that its model does not allow; apply the pending migrations')
}

/** Rows of `width` cells. Cell `row * width + column` is read straight from the text, when it is needed. */
export class PackedText {
  readonly text: string
  readonly width: number
  readonly #starts: Uint32Array
  readonly #isEscaped: boolean

  constructor({ text, starts, isEscaped }: Cells, width: number) {
    this.text = text
    this.width = width
    this.#starts = starts
    this.#isEscaped = isEscaped
  }

  start(cell: number): number {
    return this.#starts[cell] as number
  }

  end(cell: number): number {
    return this.start(cell + 1) - 1
  }

  isNull(cell: number): boolean {
    const start = this.start(cell)
    return this.end(cell) - start === 1 && this.text.charCodeAt(start) === NULL_CODE
  }

  string(cell: number): string {
    const raw = this.text.slice(this.start(cell), this.end(cell))
    return this.#isEscaped ? raw.replace(ESCAPED, (_, code) => String.fromCharCode(Number(code))) : raw
  }

  integer(cell: number): number {
    const { text } = this
    const start = this.start(cell)
    const end = this.end(cell)
    const isNegative = text.charCodeAt(start) === MINUS
    let value = 0
    for (let at = isNegative ? start + 1 : start; at < end; at++) value = value * 10 + (text.charCodeAt(at) - ZERO)
    return isNegative ? -value : value
  }

  /** Milliseconds since 1970. A time is sent in its binary form, in hex, which is the cheapest for PostgreSQL to write. */
  time(cell: number): number {
    const start = this.start(cell) + HEX_PREFIX.length
    if (this.end(cell) === start) refuseStrayNull()
    if (this.end(cell) - start !== 16) throw new Error(`PostgreSQL's setting bytea_output must be "hex"`)
    const microseconds = this.#int32(start) * 2 ** 32 + (this.#int32(start + 8) >>> 0)
    return Math.round(microseconds / 1000) + POSTGRES_EPOCH
  }

  #int32(start: number): number {
    let value = 0
    for (let at = start; at < start + 8; at++) {
      const code = this.text.charCodeAt(at)
      value = (value << 4) | ((code & 15) + 9 * (code >> 6))
    }
    return value
  }

  number(cell: number): number {
    return Number(this.string(cell))
  }

  boolean(cell: number): boolean {
    return this.text[this.start(cell)] === 't'
  }

  json(cell: number): unknown {
    return JSON.parse(this.string(cell))
  }

  /** The cell as `selectExpression` would give it. */
  value(cell: number, type: FieldType): unknown {
    return this.isNull(cell) ? null : this[READ_AS[type]](cell)
  }
}

/** The method that reads each type. */
export const READ_AS = {
  text: 'string',
  enum: 'string',
  bigint: 'string',
  decimal: 'string',
  date: 'string',
  integer: 'integer',
  dateTime: 'time',
  number: 'number',
  boolean: 'boolean',
  json: 'json',
  array: 'json',
} as const satisfies Record<FieldType, keyof PackedText>

/** Packs values in their in-process form as the database would, so that rows from elsewhere take the same path. */
export function packRows(specs: readonly FieldSpec[], rows: readonly (readonly unknown[])[]): Cells {
  const pack = ({ type }: FieldSpec, value: unknown): string => {
    if (value === null) return NULL
    if (READ_AS[type] === 'json') return toWireJson(value)
    if (type === 'dateTime') {
      const microseconds = BigInt.asUintN(64, BigInt(Number(value) - POSTGRES_EPOCH) * 1000n)
      return HEX_PREFIX + microseconds.toString(16).padStart(16, '0')
    }
    return ESCAPES.reduce((text, [mark, escaped]) => text.replaceAll(mark, escaped), String(value))
  }
  const cells = rows.flatMap((row) => specs.map((spec, at) => pack(spec, row[at])))
  const starts = new Uint32Array(cells.length + 1)
  cells.forEach((cell, at) => {
    starts[at + 1] = (starts[at] as number) + cell.length + 1
  })
  return { text: cells.join(SEPARATOR), starts, count: cells.length, isEscaped: true }
}
