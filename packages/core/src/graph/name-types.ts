import type { EntityRegistry } from '../registry.ts'

export type EntityName<Registry = EntityRegistry> = [keyof Registry] extends [never] ? string : keyof Registry & string

/** As `nameKey`: without case and separators. */
export type NameKey<Name> = Without<Without<Without<Lowercase<Name & string>, '_'>, '-'>, ' '>

type Without<Text, Mark extends string> = Text extends `${infer Head}${Mark}${infer Rest}`
  ? Without<`${Head}${Rest}`, Mark>
  : Text

export type CamelCase<Name> = Name extends `${infer Head}_${infer Rest}`
  ? CamelCase<`${Head}${Capitalize<Rest>}`>
  : Name

type NamesByKey<Registry> = { [Name in keyof Registry as NameKey<Name>]: Name }

/** The registry's own name for an entity, however it was spelt. An unknown name stays as it is. */
export type EntityNamed<Name extends string, Registry = EntityRegistry> = Name extends keyof Registry
  ? Name
  : NameKey<Name> extends infer Key extends keyof NamesByKey<Registry>
    ? NamesByKey<Registry>[Key] & string
    : Name

/** Gives `Name` when it spells an entity. Otherwise it gives the entities' names, for the error to show. */
export type KnownName<Name extends string, Registry = EntityRegistry> =
  EntityNamed<Name, Registry> extends EntityName<Registry> ? Name : EntityName<Registry>
