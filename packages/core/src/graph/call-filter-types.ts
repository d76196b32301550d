import type { FieldsOf } from './entity-types.ts'
import type { FieldFilter, Filters } from './filter-types.ts'

/**
 * The filters of a call, which infers `Given` from them. No type takes every `string` and yet refuses a misspelt choice,
 * so an enum field takes any text only where the call gives it a plain `string`. That is then checked at run time.
 */
export type CallFilters<Name extends string, Given, Registry> =
  | Afterwards<Opened<Filters<Name, Registry>, Extract<EnumName<FieldsOf<Name, Registry>>, TextKeys<Given>>>>
  | InferenceOnly<Given>

/** As `NoInfer`, and it keeps the compiler from working `Type` out for all entities at once while it infers. */
type Afterwards<Type> = [Type] extends [infer Resolved] ? Resolved : never

/** Takes no value, and still lets a call infer `Type`. */
type InferenceOnly<Type> = [Type] extends [never] ? Type : never

type Opened<Strict, Keys> = [Keys] extends [never]
  ? Strict
  : { [Key in keyof Strict]: Strict[Key] | (Key extends Keys ? FieldFilter<string> : never) }

type EnumName<Fields> = {
  [Key in keyof Fields]: string extends Fields[Key] ? never : NonNullable<Fields[Key]> extends string ? Key : never
}[keyof Fields]

/** The keys that are given a plain `string`. A call with a type argument infers nothing, so there any key may be. */
type TextKeys<Given> = unknown extends Given
  ? string
  : Given extends object
    ? { [Key in keyof Given]-?: string extends Operands<Given[Key]> ? Key : never }[keyof Given]
    : never

type Operands<Filter> = Items<Filter extends readonly unknown[] | string ? Filter : Filter[keyof Filter]>

type Items<Value> = Value extends readonly (infer Item)[] ? Item : Value
