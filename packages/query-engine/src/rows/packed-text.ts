// A level travels as one text value. PostgreSQL writes that in half the time of JSON, and the driver handles one
// value instead of one for each cell. Every mark is U+0001 and a letter, and U+0001 is escaped wherever a text has it.
import { type FieldSpec, type FieldType, toWireJson } from '@tessaline/core'

export const ESCAPE = '\u0001'
export const MARKS = { endOfCell: ',', endOfRow: ';', null: 'n', escape: 'e' } as const

const ESCAPE_CODE = ESCAPE.charCodeAt(0)
const END_OF_CELL = MARKS.endOfCell.charCodeAt(0)
const NULL = MARKS.null.charCodeAt(0)
const ESCAPED = MARKS.escape.charCodeAt(0)
const MINUS = 45
const ZERO = 48
const HEX_PREFIX = '\\x'
const POSTGRES_EPOCH = Date.UTC(2000, 0, 1)

/** Rows of `width` cells. Cell `row * width + column` is read straight from the text, when it is needed. */
export class PackedText {
  readonly text: string
  readonly width: number
  /** Where each cell starts, and where one more would. */
  readonly starts: number[] = [0]
  #hasEscapes = false

  /** `null` is no rows. */
  constructor(text: string | null, width: number) {
    this.text = text ?? ''
    this.width = width
    if (text === null) return
    let column = 0
    for (let at = text.indexOf(ESCAPE); ; at = text.indexOf(ESCAPE, at + 2)) {
      const mark = at < 0 ? 0 : text.charCodeAt(at + 1)
      if (mark === NULL) continue
      if (mark === ESCAPED) {
        this.#hasEscapes = true
        continue
      }
      if ((mark === END_OF_CELL) === (++column === width)) {
        throw new Error('A column holds a null that its model does not allow; apply the pending migrations')
      }
      if (column === width) column = 0
      this.starts.push((at < 0 ? text.length : at) + 2)
      if (at < 0) return
    }
  }

  start(cell: number): number {
    return this.starts[cell] as number
  }

  end(cell: number): number {
    return this.start(cell + 1) - 2
  }

  isNull(cell: number): boolean {
    const start = this.start(cell)
    return (
      this.end(cell) - start === 2 &&
      this.text.charCodeAt(start) === ESCAPE_CODE &&
      this.text.charCodeAt(start + 1) === NULL
    )
  }

  string(cell: number): string {
    const raw = this.text.slice(this.start(cell), this.end(cell))
    return this.#hasEscapes ? raw.replaceAll(ESCAPE + MARKS.escape, ESCAPE) : raw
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
export function packRows(specs: readonly FieldSpec[], rows: readonly (readonly unknown[])[]): string | null {
  const pack = ({ type }: FieldSpec, value: unknown): string => {
    if (value === null) return ESCAPE + MARKS.null
    if (READ_AS[type] === 'json') return toWireJson(value)
    if (type === 'dateTime') {
      const microseconds = BigInt.asUintN(64, BigInt(Number(value) - POSTGRES_EPOCH) * 1000n)
      return HEX_PREFIX + microseconds.toString(16).padStart(16, '0')
    }
    return String(value).replaceAll(ESCAPE, ESCAPE + MARKS.escape)
  }
  const lines = rows.map((row) => specs.map((spec, at) => pack(spec, row[at])).join(ESCAPE + MARKS.endOfCell))
  return lines.length === 0 ? null : lines.join(ESCAPE + MARKS.endOfRow)
}
