import type { EntityRegistry } from '../registry.ts'
import type { FieldsOf, InputOf, LinkColumnsOf, RelationKeys, RelationName, TargetOf } from './entity-types.ts'
import type { EntityNamed } from './name-types.ts'

/** Filters take a value in its wire form too. */
type EitherForm<Value> = Value extends Date ? Date | string : Value extends bigint ? bigint | string | number : Value

export interface Comparisons<Value> {
  $eq?: Value | null
  $ne?: Value | null
  $gt?: Value
  $gte?: Value
  $lt?: Value
  $lte?: Value
  $in?: readonly (Value | null)[]
  $nin?: readonly (Value | null)[]
  $like?: [Value] extends [Exclude<Value, string>] ? never : string
  $ilike?: [Value] extends [Exclude<Value, string>] ? never : string
  /** For an array or JSON field: it holds all of this. */
  $contains?: Value extends readonly unknown[] ? Value : Value extends object ? Partial<Value> : never
  $null?: boolean
  $not?: FieldFilter<Value>
}

/** A value means `$eq`, and an array `$in`. */
export type FieldFilter<Value> = Value | null | readonly (Value | null)[] | Comparisons<Value>

type OperandOf<Name, Key, Value, Registry> = NonNullable<
  EitherForm<Value> | (Key extends keyof InputOf<Name, Registry> ? InputOf<Name, Registry>[Key] : never)
>

type OnFields<Name, Fields, Prefix extends string, Registry> = {
  [Key in keyof Fields & string as `${Prefix}${Key}`]?: FieldFilter<OperandOf<Name, Key, Fields[Key], Registry>>
}

type Through<Relation, Registry> = KnownFilters<TargetOf<Relation>, LinkColumnsOf<Relation>, Registry>

interface Quantifiers<Relation, Registry> {
  $some?: Through<Relation, Registry>
  $every?: Through<Relation, Registry>
  $none?: Through<Relation, Registry>
  $count?: FieldFilter<number>
  $null?: boolean
}

type FieldsThrough<Relation, Registry> = FieldsOf<TargetOf<Relation>, Registry> & LinkColumnsOf<Relation>

type NextSteps<Relation, Registry> = keyof RelationKeys<TargetOf<Relation>, Registry> & string

/**
 * Each dotted key with its operand, as a union. Values are checked one relation deep, and names two. Listing deeper
 * paths would grow with the whole graph; the nested form is checked at any depth.
 */
type DottedEntries<Relations, Registry, Key = keyof Relations> = Key extends keyof Relations & string
  ?
      | [`${Key}.$count`, FieldFilter<number>]
      | [`${Key}.${NextSteps<Relations[Key], Registry>}${'' | `.${string}`}`, unknown]
      | FieldEntries<Key, TargetOf<Relations[Key]>, FieldsThrough<Relations[Key], Registry>, Registry>
  : never

type FieldEntries<Prefix extends string, Name, Fields, Registry, Key = keyof Fields> = Key extends keyof Fields & string
  ? [`${Prefix}.${Key}`, FieldFilter<OperandOf<Name, Key, Fields[Key], Registry>>]
  : never

type FromEntries<Entries> = {
  [Entry in Entries as Entry extends [infer Key extends string, unknown] ? Key : never]?: Entry extends [
    string,
    infer Value,
  ]
    ? Value
    : never
}

interface Connectives<Name, Columns, Registry> {
  $and?: readonly KnownFilters<Name, Columns, Registry>[]
  $or?: readonly KnownFilters<Name, Columns, Registry>[]
  $not?: KnownFilters<Name, Columns, Registry>
}

type OnRelations<Relations, Registry> = {
  [Key in keyof Relations]?: null | (Through<Relations[Key], Registry> & Quantifiers<Relations[Key], Registry>)
}

type KnownFilters<Name, Columns, Registry> = OnFields<Name, FieldsOf<Name, Registry> & Columns, '', Registry> &
  OnRelations<RelationKeys<Name, Registry>, Registry> &
  FromEntries<DottedEntries<RelationKeys<Name, Registry>, Registry>> &
  Connectives<Name, Columns, Registry>

/** `Columns` are those of the link through which the entity is reached. */
export type Filters<Name extends string = string, Registry = EntityRegistry, Columns = unknown> =
  EntityNamed<Name, Registry> extends infer Own
    ? Own extends keyof Registry
      ? KnownFilters<Own, Columns, Registry>
      : Record<string, unknown>
    : never

export type SortOrder = 'asc' | 'desc' | 'ASC' | 'DESC'

/** The name is checked at run time, so it may come from `listParams`. Without one, the order is that of `id`. */
export interface SortPair {
  field: string | undefined
  order?: SortOrder | undefined
}

type PastToOne<Relation, Registry> =
  (keyof FieldsThrough<Relation, Registry> & string) | `${NextSteps<Relation, Registry>}.${string}`

/** A field, a count, or either of those through to-one relations. */
export type ValuePath<Name, Registry = EntityRegistry> = Name extends keyof Registry
  ?
      | (keyof FieldsOf<Name, Registry> & string)
      | `${RelationName<Name, true, Registry>}.$count`
      | {
          [Key in RelationName<
            Name,
            false,
            Registry
          >]: `${Key}.${PastToOne<RelationKeys<Name, Registry>[Key & keyof RelationKeys<Name, Registry>], Registry>}`
        }[RelationName<Name, false, Registry>]
  : string

export type SortBy<Path extends string> =
  { [Key in Path]?: SortOrder } | SortPair | readonly ({ [Key in Path]?: SortOrder } | SortPair)[]

export type Sort<Name extends string = string, Registry = EntityRegistry, Columns = unknown> = SortBy<
  ValuePath<Name, Registry> | (keyof Columns & string)
>
