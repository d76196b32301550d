import type { EntityRegistry } from '../registry.ts'
import type { FieldsOf, Flatten, RelationKeys, TargetOf, UntypedRow } from './entity-types.ts'
import type { ValuePath } from './filter-types.ts'

/** One function over a group. `$count: '*'` counts rows, and `$count` of a field counts those where it is not null. */
export type Measure<Name extends string = string, Registry = EntityRegistry> =
  | { $count: '*' | true | ValuePath<Name, Registry> }
  | { $sum: ValuePath<Name, Registry> }
  | { $avg: ValuePath<Name, Registry> }
  | { $min: ValuePath<Name, Registry> }
  | { $max: ValuePath<Name, Registry> }

type ValueAt<Name, Path, Registry> = Path extends keyof FieldsOf<Name, Registry>
  ? FieldsOf<Name, Registry>[Path]
  : Path extends `${infer Head extends keyof RelationKeys<Name, Registry> & string}.${infer Rest}`
    ? Rest extends '$count'
      ? number
      : ValueAt<TargetOf<RelationKeys<Name, Registry>[Head]>, Rest, Registry> | null
    : unknown

type Measured<Name, Asked, Registry> = Asked extends { $count: unknown }
  ? number
  : Asked extends { $avg: infer Path }
    ? (NonNullable<ValueAt<Name, Path, Registry>> extends number ? number : string) | null
    : ValueAt<Name, Asked[keyof Asked], Registry> | null

export type AggregateRow<
  Name extends string,
  Groups extends string,
  Select,
  Registry = EntityRegistry,
> = Name extends keyof Registry
  ? Flatten<
      { [Path in Groups]: ValueAt<Name, Path, Registry> } & {
        -readonly [Key in keyof Select]: Measured<Name, Select[Key], Registry>
      }
    >
  : UntypedRow
