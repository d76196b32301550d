import type { OnDelete } from './define-link.ts'
import type { FieldSpec } from './field.ts'

/** A field's name is also its column's. */
export interface Field extends FieldSpec {
  readonly name: string
  /** Set on a foreign key. */
  readonly references?: { readonly entity: Entity; readonly onDelete: OnDelete }
}

export interface Entity {
  /** In snake_case. It is also the table's name, and the prefix of automatic events. */
  readonly name: string
  readonly modelName: string
  readonly module: string
  readonly file: string | undefined
  readonly external: boolean
  /** Whether the module's short service names mean it: it is `.primary()`, or the only local entity. */
  readonly primary: boolean
  /** `id`, the declared fields, the foreign keys, then `created_at` and `updated_at`. */
  readonly fields: ReadonlyMap<string, Field>
  readonly relations: readonly Relation[]
  readonly uniques: readonly (readonly string[])[]
  readonly indexes: readonly (readonly string[])[]
}

export interface PivotEnd {
  readonly entity: Entity
  readonly column: string
  /** Whether a row of this entity has at most one partner, which makes the column unique. */
  readonly unique: boolean
}

/** A pivot table has its two ends' columns, which are its primary key, and the link's own. */
export interface Pivot {
  readonly table: string
  readonly left: PivotEnd
  readonly right: PivotEnd
  readonly columns: ReadonlyMap<string, Field>
}

export type Join =
  /** `source[sourceField] = target[targetField]`. One of the two is `id`, and the other the foreign key. */
  | { readonly kind: 'key'; readonly sourceField: string; readonly targetField: string }
  | { readonly kind: 'pivot'; readonly pivot: Pivot; readonly sourceColumn: string; readonly targetColumn: string }

/** One direction of a link. */
export interface Relation {
  readonly name: string
  readonly source: Entity
  readonly target: Entity
  readonly many: boolean
  readonly join: Join
}

/** An app's models and links, checked and resolved. Look-ups ignore case and separators. */
export interface Catalog {
  readonly entities: readonly Entity[]
  readonly pivots: readonly Pivot[]
  findEntity(name: string): Entity | undefined
  /** By the relation's name, or by its target's where only one relation leads there. */
  findRelation(entity: Entity, name: string): Relation | undefined
}
