import type { Layout, Level, Part } from '../plan/levels.ts'
import { Fragment, type JsonBuffer } from './json-buffer.ts'
import { READ_AS } from './packed-text.ts'
import { NO_ROW, type Table, tableOf } from './table.ts'

/** Writes a plan's result in wire form, straight from its tables. No row object and no `Date` is made. */
export type JsonWriter = (out: JsonBuffer, tables: readonly Table[]) => void

type RowWriter = (out: JsonBuffer, tables: readonly Table[], table: Table, row: number) => void

/** One property of an object. Every step has every key, so that the loop over them sees one hidden class. */
interface Step {
  /** The name, with the punctuation before it and the colon. */
  readonly prefix: Fragment
  readonly kind: 'string' | 'integer' | 'time' | 'other'
  readonly column: number
  readonly nullable: boolean
  readonly write: RowWriter | undefined
}

const encode = (text: string): Fragment => new Fragment(text)
const [OPEN, COMMA, CLOSE, END, EMPTY, NULL] = [
  encode('['),
  encode(','),
  encode(']'),
  encode('}'),
  encode('{}'),
  encode('null'),
]

export function compileJsonWriter(root: Level): JsonWriter {
  const writeRow = objectWriter(root.layout)
  return (out, tables) => {
    const table = tableOf(root, tables)
    writeList(out, tables, table, table.first(), writeRow)
  }
}

function writeList(out: JsonBuffer, tables: readonly Table[], table: Table, first: number, writeRow: RowWriter): void {
  out.fragment(OPEN)
  for (let row = first; row !== NO_ROW; row = table.after(row)) {
    if (row !== first) out.fragment(COMMA)
    writeRow(out, tables, table, row)
  }
  out.fragment(CLOSE)
}

function objectWriter(layout: Layout): RowWriter {
  const steps = layout.map(([name, part], at) =>
    toStep(encode(`${at === 0 ? '{' : ','}${JSON.stringify(name)}:`), part),
  )
  const end = steps.length === 0 ? EMPTY : END
  return (out, tables, table, row) => {
    for (const { prefix, kind, column, nullable, write } of steps) {
      const cell = row * table.width + column
      out.fragment(prefix)
      if (nullable && table.isNull(cell)) out.fragment(NULL)
      else if (write) write(out, tables, table, row)
      else if (kind === 'time') out.time(table.time(cell))
      else if (!out.plain(table.text, table.start(cell), table.end(cell), kind === 'string')) {
        out.raw(JSON.stringify(table.string(cell)))
      }
    }
    out.fragment(end)
  }
}

function toStep(prefix: Fragment, part: Part): Step {
  const other = (write: RowWriter, column = 0, nullable = false): Step => ({
    prefix,
    kind: 'other',
    column,
    nullable,
    write,
  })
  if (part.kind === 'joined') return other(objectWriter(part.layout), part.presence, true)
  if (part.kind === 'cell') {
    const { column, spec } = part
    const { type, nullable = false } = spec
    const kind = READ_AS[type]
    if (kind === 'string' || kind === 'integer' || kind === 'time')
      return { prefix, kind, column, nullable, write: undefined }
    const write: RowWriter = (out, _, table, row) => {
      const cell = row * table.width + column
      out.raw(kind === 'json' ? table.string(cell) : JSON.stringify(table[kind](cell)))
    }
    return other(write, column, nullable)
  }
  const { kind, level } = part
  const writeRow = objectWriter(level.layout)
  return other((out, tables, parent, row) => {
    const table = tableOf(level, tables)
    const first = table.firstUnder(parent, row)
    if (kind === 'many') writeList(out, tables, table, first, writeRow)
    else if (kind === 'count') out.raw(String(table.countUnder(parent, row)))
    else if (first === NO_ROW) out.fragment(NULL)
    else writeRow(out, tables, table, first)
  })
}
