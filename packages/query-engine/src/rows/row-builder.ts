import { type Decoder, decoderFor } from '@tessaline/core'
import type { Layout, Level, Part } from '../plan/levels.ts'
import { READ_AS } from './packed-text.ts'
import { NO_ROW, type Table } from './table.ts'

export type Row = Record<string, unknown>
export type RowBuilder = (tables: readonly Table[]) => Row[]

/**
 * Generates the function that stitches a plan's tables into its result, so that every row of a level has one hidden
 * class, which a loop over names cannot give. Nothing of a request enters the code but names, and those as JSON strings.
 *
 * Rows are plain objects, but come from constructors. V8 watches how long a literal's objects live, and once it has
 * caught a large result half built, it puts all later rows among the long-lived, which doubles their cost.
 */
export function compileRowBuilder(root: Level): RowBuilder {
  const decoders: Decoder[] = []
  const constructors: string[] = []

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
    const properties = layout.map(([name, part]) =>
      // Assigning to this one name would not make a property.
      name === '__proto__'
        ? `Object.defineProperty(this, "__proto__", { value: ${partCode(part)}, enumerable: true, writable: true, configurable: true })`
        : `this[${JSON.stringify(name)}] = ${partCode(part)}`,
    )
    const name = `Row${constructors.length}`
    constructors.push(`const ${name} = plain(function (tables, table, row, cell) { ${properties.join('; ')} })`)
    return `new ${name}(tables, table, row, cell)`
  }

  const lists = root.all.map(
    ({ index, layout }) => `function list${index}(tables, row) {
      const table = tables[${index}], rows = Array.of()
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
    'plain',
    [...constants, ...constructors, ...lists, 'return (tables) => list0(tables, tables[0].first())'].join('\n'),
  )(decoders, (make: object) => Object.assign(make, { prototype: Object.prototype }))
}
