import type { EntityRegistry } from '../registry.ts'
import type { CamelCase, EntityNamed } from './name-types.ts'

// Each type here takes a registry last: a record of `EntityShape`, by default the app's own. The SDK passes that of
// one context, in wire form. A name that the registry does not hold gives the untyped form.

export type UntypedRow = Record<string, unknown>

type Part<Name, Key extends string, Registry> = Name extends keyof Registry
  ? Registry[Name] extends { [K in Key]: infer Found }
    ? Found
    : Record<never, never>
  : never

/** A row with the fields in `*`. */
export type InferEntityResult<Name extends string, Registry = EntityRegistry> =
  EntityNamed<Name, Registry> extends infer Own extends keyof Registry ? Part<Own, 'row', Registry> : UntypedRow

/** Every field that may be named, secret ones included. */
export type FieldsOf<Name, Registry = EntityRegistry> = Part<Name, 'row', Registry> & Part<Name, 'secrets', Registry>

export type InputOf<Name, Registry = EntityRegistry> = Part<Name, 'input', Registry>

export type RelationsOf<Name, Registry = EntityRegistry> = Part<Name, 'relations', Registry>

/** The relations as keys of a filter or a sort, which must be listed: each under its own name, and in camelCase. */
export type RelationKeys<Name, Registry> = InBothCases<RelationsOf<Name, Registry>>

type InBothCases<Relations> = { [Key in keyof Relations as Key | (CamelCase<Key> & string)]: Relations[Key] }

export type TargetOf<Relation> = Relation extends { entity: infer Name extends string } ? Name : never

export type LinkColumnsOf<Relation> = Relation extends { columns: infer Columns } ? Columns : unknown

/** The names of an entity's to-many relations, or of its to-one relations. */
export type RelationName<Name, Many extends boolean, Registry = EntityRegistry> = keyof {
  [Key in keyof RelationKeys<Name, Registry> as RelationKeys<Name, Registry>[Key] extends { many: Many }
    ? Key
    : never]: 1
} &
  string

export type Flatten<Type> = { [Key in keyof Type]: Type[Key] } & unknown
