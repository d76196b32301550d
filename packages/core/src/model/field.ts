import { DefinitionError } from '../errors.ts'

export type FieldType =
  'text' | 'integer' | 'number' | 'bigint' | 'decimal' | 'boolean' | 'dateTime' | 'date' | 'json' | 'enum' | 'array'

export type JsonValue = string | number | boolean | null | JsonValue[] | { [key: string]: JsonValue }

/** Bounds the value of a number, the characters of a text, or the items of an array. */
export type Bound = number | bigint | string

export interface FieldSpec {
  readonly type: FieldType
  readonly nullable?: boolean
  readonly default?: unknown
  readonly unique?: boolean
  readonly indexed?: boolean
  readonly searchable?: boolean
  readonly secret?: boolean
  readonly min?: Bound
  readonly max?: Bound
  /** The choices of an enum. */
  readonly values?: readonly string[]
  /** The items of an array. */
  readonly element?: FieldSpec
}

/** Each method gives a new builder, so one can be shared between models. `Input` is what writes also accept. */
export class FieldBuilder<Value = unknown, Input = Value> {
  /** Carries the type to generated code. It has no value. */
  declare readonly $value: Value
  readonly spec: FieldSpec

  constructor(spec: FieldSpec) {
    this.spec = spec
  }

  nullable(): FieldBuilder<Value | null, Input | null> {
    return new FieldBuilder({ ...this.spec, nullable: true })
  }

  default(value: Value | Input): FieldBuilder<Value, Input> {
    return new FieldBuilder({ ...this.spec, default: value })
  }

  unique(): FieldBuilder<Value, Input> {
    return new FieldBuilder({ ...this.spec, unique: true })
  }

  indexed(): FieldBuilder<Value, Input> {
    return new FieldBuilder({ ...this.spec, indexed: true })
  }

  /** Includes a text or enum field in `search`. */
  searchable(): FieldBuilder<Value, Input> {
    return new FieldBuilder({ ...this.spec, searchable: true })
  }

  /** Leaves the field out of `*` and of what writes return. Only server code can read it, by name. */
  secret(): FieldBuilder<Value, Input> {
    return new FieldBuilder({ ...this.spec, secret: true })
  }

  min(bound: Bound): FieldBuilder<Value, Input> {
    return new FieldBuilder({ ...this.spec, min: bound })
  }

  max(bound: Bound): FieldBuilder<Value, Input> {
    return new FieldBuilder({ ...this.spec, max: bound })
  }
}

/** Any builder, whatever its types. */
export interface AnyField {
  readonly spec: FieldSpec
}

export const field = {
  text: (): FieldBuilder<string> => new FieldBuilder({ type: 'text' }),
  /** A 32-bit integer. */
  integer: (): FieldBuilder<number> => new FieldBuilder({ type: 'integer' }),
  /** A finite double. */
  number: (): FieldBuilder<number> => new FieldBuilder({ type: 'number' }),
  /** A 64-bit integer. */
  bigint: (): FieldBuilder<bigint, string | number> => new FieldBuilder({ type: 'bigint' }),
  /** An exact number, as a string that keeps its scale. */
  decimal: (): FieldBuilder<string, number> => new FieldBuilder({ type: 'decimal' }),
  boolean: (): FieldBuilder<boolean> => new FieldBuilder({ type: 'boolean' }),
  /** An instant, to the millisecond. */
  dateTime: (): FieldBuilder<Date, string> => new FieldBuilder({ type: 'dateTime' }),
  /** A calendar day, as `YYYY-MM-DD`. */
  date: (): FieldBuilder<string> => new FieldBuilder({ type: 'date' }),
  json: <Value = JsonValue>(): FieldBuilder<Value> => new FieldBuilder({ type: 'json' }),
  enum<const Choice extends string>(values: readonly Choice[]): FieldBuilder<Choice> {
    if (!Array.isArray(values) || values.length === 0 || values.some((value) => typeof value !== 'string')) {
      throw new DefinitionError('An enum needs a list of strings', { fix: `write field.enum(['draft', 'active'])` })
    }
    return new FieldBuilder({ type: 'enum', values: [...new Set(values)] })
  },
  /** A list of another field's values. The default is text. */
  array<Value = string, Input = Value>(element?: FieldBuilder<Value, Input>): FieldBuilder<Value[], (Value | Input)[]> {
    if (element !== undefined && !element.spec) {
      throw new DefinitionError('An array takes a field', { fix: 'write field.array(field.integer())' })
    }
    return new FieldBuilder({ type: 'array', element: element?.spec ?? { type: 'text' } })
  },
}
