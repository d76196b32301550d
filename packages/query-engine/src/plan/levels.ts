import type { FieldSpec, FieldType, Relation } from '@tessaline/core'
import { tooLarge } from '../request/invalid.ts'
import { ALWAYS, fieldValue, isRemote, isSameValue, keysOf, type Selection, specOf, type Value } from './nodes.ts'

/** PostgreSQL allows 1,664 in a select list, and a level needs a few for itself. */
const MAX_COLUMNS = 1600

export type Column =
  | { readonly kind: 'value'; readonly of: Selection; readonly value: Value }
  /** Not null where the joined row exists. */
  | { readonly kind: 'present'; readonly of: Selection }
  /** The level's sort key at this position. */
  | { readonly kind: 'sort'; readonly position: number; readonly value: Value }

export interface ColumnType {
  readonly type: FieldType
  /** `unread` is a column that is null only where nothing reads it: in a joined row that does not exist. */
  readonly nulls: 'none' | 'marked' | 'unread'
}

/** How one object of the result is put together from a level's columns. */
export type Layout = readonly (readonly [name: string, part: Part])[]

export type Part =
  | { readonly kind: 'cell'; readonly column: number; readonly spec: FieldSpec }
  | { readonly kind: 'joined'; readonly presence: number; readonly layout: Layout }
  | { readonly kind: 'many' | 'one' | 'count'; readonly level: Level }

/** How a level's rows are found from those of its parent. */
export interface Attachment {
  readonly parent: Level
  readonly relation: Relation
  /** The parent's column that holds the key. Without one, rows carry their parent's row number, which is shorter. */
  readonly keyColumn: number | undefined
  /** Whether it is fetched after its parent, by key, because one of the two is external. */
  readonly remote: boolean
}

/**
 * A flat table of the answer: the root or one to-many relation, with its to-one relations joined in. A level holds
 * each related row once for each distinct parent, however often the result repeats that parent.
 */
export class Level {
  readonly columns: Column[] = []
  readonly joins: { readonly selection: Selection; readonly relation: Relation; readonly parent: Selection }[] = []
  /** The columns that say whether each joined row exists. */
  readonly presences: number[] = []
  readonly children: { readonly level: Level; readonly attachment: Attachment; readonly expands: boolean }[] = []
  readonly index: number
  readonly selection: Selection
  readonly attachment: Attachment | undefined
  readonly layout: Layout
  /** What the names add to each row's JSON. A caller can pad the name of a relation to any length. */
  nameBytes = 0
  /** Every level of the plan, parents first. */
  readonly all: Level[]

  constructor(selection: Selection, attachment?: Attachment) {
    this.selection = selection
    this.attachment = attachment
    this.all = attachment?.parent.all ?? []
    this.index = this.all.push(this) - 1
    this.layout = this.#lay(selection)
    if (this.columns.length === 0) this.columns.push({ kind: 'present', of: selection })
  }

  /** Makes the sort keys part of the answer, for a cursor, and gives their columns. */
  sortColumns(): number[] {
    return this.selection.sort.map(({ via, value }, position) =>
      via.length === 0 ? this.#column(this.selection, value) : this.#push({ kind: 'sort', position, value }),
    )
  }

  typeOf(at: number): ColumnType {
    const column = this.columns[at] as Column
    if (column.kind === 'present') return { type: 'integer', nulls: 'marked' }
    const { type, nullable } = specOf(column.value)
    if (nullable || column.kind === 'sort') return { type, nulls: 'marked' }
    if (column.of === this.selection) return { type, nulls: 'none' }
    const isKey = this.presences.includes(at) || this.children.some(({ attachment }) => attachment.keyColumn === at)
    return { type, nulls: isKey ? 'marked' : 'unread' }
  }

  #lay(selection: Selection): Layout {
    for (const name of selection.entries.keys()) this.nameBytes += name.length
    return [...selection.entries].map(([name, entry]) => [name, this.#part(selection, entry)])
  }

  #part(parent: Selection, entry: Value | Selection): Part {
    if ('kind' in entry) {
      if (entry.kind === 'field' || !isRemote(entry.relation)) {
        // A resolver may leave out any field, and a stray null in a joined row arrives marked like any other.
        const spec =
          parent.entity.external || parent !== this.selection ? { ...specOf(entry), nullable: true } : specOf(entry)
        const sent = this.#findAsForeignKey(parent, entry)
        return { kind: 'cell', column: sent >= 0 ? sent : this.#column(parent, entry), spec }
      }
      const { relation } = entry
      const counted: Selection = { entity: relation.target, relation, entries: new Map(), where: ALWAYS, sort: [] }
      return { kind: 'count', level: this.#attach(parent, counted, relation, false) }
    }
    const { relation } = entry
    if (!relation) throw new Error('Only the root of a selection has no relation')
    if (relation.many || isRemote(relation)) {
      return { kind: relation.many ? 'many' : 'one', level: this.#attach(parent, entry, relation, true) }
    }
    this.joins.push({ selection: entry, relation, parent })
    const layout = this.#lay(entry)
    const required = this.columns.findIndex(
      (each) => each.kind === 'value' && each.of === entry && each.value.kind === 'field' && !each.value.field.nullable,
    )
    const presence = required >= 0 ? required : this.#push({ kind: 'present', of: entry })
    this.presences.push(presence)
    return { kind: 'joined', presence, layout }
  }

  #attach(parent: Selection, selection: Selection, relation: Relation, expands: boolean): Level {
    const remote = isRemote(relation)
    const isParentDistinct = parent === this.selection && parent.relation?.join.kind !== 'pivot'
    const key = fieldValue(parent.entity, keysOf(relation).sourceField)
    const keyColumn = isParentDistinct && !remote ? undefined : this.#column(parent, key)
    const attachment = { parent: this, relation, keyColumn, remote }
    const level = new Level(selection, attachment)
    this.children.push({ level, attachment, expands })
    return level
  }

  #find(of: Selection, value: Value): number {
    return this.columns.findIndex((each) => each.kind === 'value' && each.of === of && isSameValue(each.value, value))
  }

  /** The column of the foreign key that led to a joined row, if it is sent anyway. That row's `id` is the same. */
  #findAsForeignKey(of: Selection, value: Value): number {
    const { parent, relation } = this.joins.find(({ selection }) => selection === of) ?? {}
    if (!parent || relation?.join.kind !== 'key' || relation.join.targetField !== 'id') return -1
    return isSameValue(value, fieldValue(of.entity, 'id'))
      ? this.#find(parent, fieldValue(parent.entity, relation.join.sourceField))
      : -1
  }

  #column(of: Selection, value: Value): number {
    const known = this.#find(of, value)
    return known >= 0 ? known : this.#push({ kind: 'value', of, value })
  }

  #push(column: Column): number {
    if (this.columns.length >= MAX_COLUMNS) tooLarge(`A row and its to-one relations exceed ${MAX_COLUMNS} fields`)
    return this.columns.push(column) - 1
  }
}

/** The level and those below it that the same statement reads. */
export function levelsReadWith(level: Level): Level[] {
  return [level, ...level.children.flatMap((child) => (child.attachment.remote ? [] : levelsReadWith(child.level)))]
}
