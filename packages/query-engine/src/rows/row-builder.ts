import { type Decoder, decoderFor, type FieldSpec } from '@tessaline/core'
import type { Layout, Level, Part } from '../plan/levels.ts'
import { isoTime } from './iso-time.ts'
import type { Table } from './table.ts'

export type Row = Record<string, unknown>
export type RowBuilder = (tables: readonly Table[]) => Row[]

const toIso: Decoder = (selected) => (selected === null ? null : isoTime(selected as number))

/** Every other type is selected in its wire form already. */
export function wireDecoderFor(spec: FieldSpec): Decoder | undefined {
  return spec.type === 'dateTime' ? toIso : undefined
}

/**
 * Generates the function that stitches a plan's tables into its result. Object literals give every row one hidden
 * class, which a loop over names cannot. Nothing of a request enters the code but names, and those as JSON strings.
 */
export function compileRowBuilder(root: Level, decoderOf: typeof decoderFor = decoderFor): RowBuilder {
  const decoders: Decoder[] = []

  function partCode({ index }: Level, part: Part): string {
    const cell = (column: number): string => `c${index}_${column}[i]`
    if (part.kind === 'cell') {
      const decode = decoderOf(part.spec)
      return decode ? `d${decoders.push(decode) - 1}(${cell(part.column)})` : cell(part.column)
    }
    if (part.kind === 'joined') return `${cell(part.presence)} === null ? null : ${objectCode(index, part.layout)}`
    const child = part.level.index
    const keyColumn = part.level.attachment?.keyColumn
    const group = `tables[${child}].groups.get(${keyColumn === undefined ? 'i + 1' : cell(keyColumn)})`
    if (part.kind === 'count') return `${group}?.length ?? 0`
    return part.kind === 'many' ? `${group}?.map(row${child}) ?? []` : `${group}?.map(row${child})[0] ?? null`
  }

  function objectCode(index: number, layout: Layout): string {
    const level = root.all[index] ?? root
    // In a literal, only the computed form of this one name makes an ordinary property.
    const key = (name: string): string => (name === '__proto__' ? '["__proto__"]' : JSON.stringify(name))
    return `{ ${layout.map(([name, part]) => `${key(name)}: ${partCode(level, part)}`).join(', ')} }`
  }

  const levels = root.all.map(({ index, columns, layout }) => {
    const names = columns.map((_, column) => `c${index}_${column} = t${index}[${column}]`)
    return `const t${index} = tables[${index}].columns, ${names.join(', ')}
      const row${index} = (i) => (${objectCode(index, layout)})`
  })
  const source = `return (tables) => {
      ${levels.join('\n')}
      const rows = [], length = tables[0].length
      for (let i = 0; i < length; i++) rows.push(row0(i))
      return rows
    }`
  const constants = decoders.map((_, at) => `const d${at} = decoders[${at}]\n`).join('')
  return new Function('decoders', constants + source)(decoders)
}
