import type { EntityRegistry } from '../registry.ts'
import type {
  FieldsOf,
  Flatten,
  InferEntityResult,
  LinkColumnsOf,
  RelationsOf,
  TargetOf,
  UntypedRow,
} from './entity-types.ts'
import type { EntityNamed, NameKey } from './name-types.ts'

// Paths are parsed, never listed, so the work follows the request and not the size of the graph.

type LeadingTo<Relations, Step> = {
  [Key in keyof Relations]: NameKey<Step> extends NameKey<Key> | NameKey<TargetOf<Relations[Key]>> ? Key : never
}[keyof Relations]

type Only<Keys, All = Keys> = Keys extends unknown ? ([All] extends [Keys] ? Keys : never) : never

/** A relation by its name, or by its target's where only one leads there. */
type Named<Relations, Step> = Relations[(Step extends keyof Relations ? Step : Only<LeadingTo<Relations, Step>>) &
  keyof Relations]

export type Step<Name, Key, Registry> = Named<RelationsOf<Name, Registry>, Key>

type Endings<Name, Columns, Registry> = '*' | (keyof (FieldsOf<Name, Registry> & Columns) & string)

type Choices<Name, Leaves extends string, Registry> = Leaves | (keyof RelationsOf<Name, Registry> & string)

/** Gives `Path` when it is right. Otherwise it gives what could stand at its first wrong step, for the error to show. */
type Corrected<Name, Path extends string, Leaves extends string, WithFields, Registry> = Path extends Leaves
  ? Path
  : Path extends `${infer Head}.${infer Rest}`
    ? [Step<Name, Head, Registry>] extends [never]
      ? Choices<Name, Leaves, Registry>
      : `${Head}.${CorrectedPast<Step<Name, Head, Registry>, Rest, WithFields, Registry>}`
    : [Step<Name, Path, Registry>] extends [never]
      ? Choices<Name, Leaves, Registry>
      : Path

type CorrectedPast<Relation, Path extends string, WithFields, Registry> = Corrected<
  TargetOf<Relation>,
  Path,
  WithFields extends true ? Endings<TargetOf<Relation>, LinkColumnsOf<Relation>, Registry> | '$count' : never,
  WithFields,
  Registry
>

type Checked<Name, Path extends string, Leaves extends string, WithFields, Registry> = string extends Path
  ? Path
  : Path extends Corrected<Name, Path, Leaves, WithFields, Registry>
    ? Path
    : NoInfer<Corrected<Name, Path, Leaves, WithFields, Registry>>

/**
 * A call with a type argument infers nothing, so `Path` is left at its `Default`. The entity's own fields are still
 * checked, and paths through relations only at run time.
 */
type Uninferred<Path, Default, Allowed> = [Path] extends [Default] ? NoInfer<Allowed> : never

/** An item of `fields`. Names that are known only at run time are checked then. */
export type FieldPath<Name, Path extends string, Registry = EntityRegistry> = Name extends keyof Registry
  ?
      | Checked<Name, Path, Endings<Name, unknown, Registry>, true, Registry>
      | Uninferred<Path, '*', Choices<Name, Endings<Name, unknown, Registry>, Registry> | `${string}.${string}`>
  : Path | Uninferred<Path, '*', string>

/** An item of `relations`. */
export type RelationPath<Name, Path extends string, Registry = EntityRegistry> =
  Checked<Name, Path, never, false, Registry> | Uninferred<Path, never, string>

type HeadOf<Path, Leaves> = Path extends `${infer Head}.${infer Rest}`
  ? Rest extends '$count'
    ? never
    : Head
  : Exclude<Path, Leaves>

type CountOf<Path> = Path extends `${infer Head}.${infer Rest}`
  ? Rest extends '$count'
    ? `${Head}_count`
    : never
  : never

type Past<Path, Head extends string> = Path extends `${Head}.${infer Rest}`
  ? Exclude<Rest, '$count'>
  : Path extends Head
    ? '*'
    : never

type Related<Relation, Path extends string, Registry> = Relation extends { many: true }
  ? Selected<TargetOf<Relation>, Path, LinkColumnsOf<Relation>, Registry>[]
  :
      | Selected<TargetOf<Relation>, Path, LinkColumnsOf<Relation>, Registry>
      | (Relation extends { nullable: false } ? never : null)

type Selected<Name extends string, Path extends string, Columns, Registry> = Flatten<
  ('*' extends Path ? InferEntityResult<Name, Registry> & Columns : unknown) &
    Pick<FieldsOf<Name, Registry> & Columns, Path & keyof (FieldsOf<Name, Registry> & Columns)> & {
      [Head in HeadOf<Path, Endings<Name, Columns, Registry>> & string]: Related<
        Step<Name, Head, Registry>,
        Past<Path, Head>,
        Registry
      >
    } & { [Count in CountOf<Path>]: number }
>

/** The row that `fields` and `relations`, each a union of paths, ask for. */
export type GraphRow<
  Name extends string,
  Fields extends string = '*',
  Relations extends string = never,
  Registry = EntityRegistry,
> =
  EntityNamed<Name, Registry> extends infer Own extends keyof Registry & string
    ? string extends Fields | Relations
      ? Partial<InferEntityResult<Own, Registry>> & UntypedRow
      : Own extends unknown
        ? Selected<Own, Fields | `${Relations}.*`, unknown, Registry>
        : never
    : UntypedRow
