import { createHash } from 'node:crypto'
import { decoderFor, parseOperand } from '@tessaline/core'
import { isNullable, type Selection, specOf } from '../plan/nodes.ts'
import { invalid } from '../request/invalid.ts'
import type { Table } from './table.ts'

export interface CursorCodec {
  /** The cursor that follows a page, whose rows are `table`'s and which began at `offset`. */
  after(table: Table, offset: number): string
  parse(cursor: unknown): unknown
}

/** A cursor is JSON in base64url. It starts with a mark of the order that it belongs to. */
function codec(
  { entity, sort }: Selection,
  kind: string,
  write: (table: Table, offset: number) => unknown[],
  read: (values: unknown[]) => unknown,
): CursorCodec {
  // A secret field's name is not for a caller to guess against the mark, so a position's mark leaves names out.
  const order = sort.map(({ via, value, descending }) => [
    descending,
    kind === 'keyset' && [...via, value.kind === 'field' ? value.field : value.relation].map(({ name }) => name),
  ])
  const mark = createHash('sha256')
    .update(JSON.stringify([kind, entity.name, order]))
    .digest('base64url')
    .slice(0, 6)
  return {
    after: (table, offset) => Buffer.from(JSON.stringify([mark, ...write(table, offset)])).toString('base64url'),
    parse(cursor) {
      try {
        const [found, ...values] = JSON.parse(
          typeof cursor === 'string' ? Buffer.from(cursor, 'base64url').toString() : '',
        )
        const parsed = found === mark ? read(values) : undefined
        if (parsed !== undefined) return parsed
      } catch {
        // Whatever is wrong with it, the caller's remedy is the same.
      }
      return invalid('pagination.cursor', 'is not a nextCursor of this entity and sort')
    },
  }
}

/** Holds the last row's sort values, so pages stay right while rows come and go. */
export function keysetCursor(selection: Selection, columns: readonly number[]): CursorCodec {
  return codec(
    selection,
    'keyset',
    (table) =>
      selection.sort.map(({ value }, position) =>
        table.value((table.length - 1) * table.width + (columns[position] ?? 0), specOf(value).type),
      ),
    (values) =>
      selection.sort.map((key, position) => {
        const spec = specOf(key.value)
        const value = values[position]
        if (value === null && isNullable(key)) return null
        return parseOperand(spec, decoderFor(spec)?.(value) ?? value, 'cursor')
      }),
  )
}

/** Holds only a count of rows, for an order whose values the caller may not see or a resolver cannot continue from. */
export function positionCursor(selection: Selection): CursorCodec {
  return codec(
    selection,
    'position',
    (table, offset) => [offset + table.length],
    ([position]) => (Number.isSafeInteger(position) && Number(position) >= 0 ? position : undefined),
  )
}
