import type { EntityRegistry } from '../registry.ts'

// Each type here takes a registry last: a record of `EntityShape`, by default the app's own. The SDK passes that of
// one context, in wire form. A name that the registry does not hold gives the untyped form.

export type EntityName<Registry = EntityRegistry> = [keyof Registry] extends [never] ? string : keyof Registry & string

/** The registry with each entity under its model's name too: `InventoryItem` beside `inventory_item`. */
export type WithModelNames<Registry = EntityRegistry> = Registry & {
  [Name in keyof Registry as Registry[Name] extends { singular: infer Model extends string }
    ? Model
    : never]: Registry[Name]
}

export type UntypedRow = Record<string, unknown>

type Part<Name, Key extends string, Registry> = Name extends keyof Registry
  ? Registry[Name] extends { [K in Key]: infer Found }
    ? Found
    : Record<never, never>
  : never

/** A row with the fields in `*`. */
export type InferEntityResult<Name extends string, Registry = WithModelNames> = Name extends keyof Registry
  ? Part<Name, 'row', Registry>
  : UntypedRow

/** Every field that may be named, secret ones included. */
export type FieldsOf<Name, Registry = WithModelNames> = Part<Name, 'row', Registry> & Part<Name, 'secrets', Registry>

export type InputOf<Name, Registry = WithModelNames> = Part<Name, 'input', Registry>

export type RelationsOf<Name, Registry = WithModelNames> = Part<Name, 'relations', Registry>

export type TargetOf<Relation> = Relation extends { entity: infer Name extends string } ? Name : never

export type LinkColumnsOf<Relation> = Relation extends { columns: infer Columns } ? Columns : unknown

/** The names of an entity's to-many relations, or of its to-one relations. */
export type RelationName<Name, Many extends boolean, Registry = WithModelNames> = keyof {
  [Key in keyof RelationsOf<Name, Registry> as RelationsOf<Name, Registry>[Key] extends { many: Many } ? Key : never]: 1
} &
  string

export type Flatten<Type> = { [Key in keyof Type]: Type[Key] } & unknown
