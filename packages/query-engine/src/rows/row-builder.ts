import { type Decoder, decoderFor } from '@tessaline/core'
import type { Layout, Level, Part } from '../plan/levels.ts'
import { READ_AS } from './packed-text.ts'
import { NO_ROW, type Table } from './table.ts'

export type Row = Record<string, unknown>
export type RowBuilder = (tables: readonly Table[]) => Row[]

/**
 * Generates the function that stitches a plan's tables into its result. Object literals give every row one hidden
 * class, which a loop over names cannot. Nothing of a request enters the code but names, and those as JSON strings.
 */
export function compileRowBuilder(root: Level): RowBuilder {
  const decoders: Decoder[] = []

  function partCode(part: Part): string {
    if (part.kind === 'cell') {
      const decode = decoderFor(part.spec)
      const read = `table.${READ_AS[part.spec.type]}(cell + ${part.column})`
      const value = decode ? `decode${decoders.push(decode) - 1}(${read})` : read
      return part.spec.nullable ? `table.isNull(cell + ${part.column}) ? null : ${value}` : value
    }
    if (part.kind === 'joined') return `table.isNull(cell + ${part.presence}) ? null : ${objectCode(part.layout)}`
    const { index } = part.level
    if (part.kind === 'count') return `tables[${index}].countUnder(table, row)`
    return `list${index}(tables, tables[${index}].firstUnder(table, row))${part.kind === 'one' ? '[0] ?? null' : ''}`
  }

  function objectCode(layout: Layout): string {
    // In a literal, only the computed form of this one name makes an ordinary property.
    const key = (name: string): string => (name === '__proto__' ? '["__proto__"]' : JSON.stringify(name))
    return `{ ${layout.map(([name, part]) => `${key(name)}: ${partCode(part)}`).join(', ')} }`
  }

  const lists = root.all.map(
    ({ index, layout }) => `function list${index}(tables, row) {
      const table = tables[${index}], rows = []
      for (; row !== ${NO_ROW}; row = table.after(row)) {
        const cell = row * table.width
        rows.push(${objectCode(layout)})
      }
      return rows
    }`,
  )
  const constants = decoders.map((_, at) => `const decode${at} = decoders[${at}]`)
  return new Function(
    'decoders',
    [...constants, ...lists, 'return (tables) => list0(tables, tables[0].first())'].join('\n'),
  )(decoders)
}
