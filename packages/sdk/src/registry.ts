// `tessaline generate` fills `ApiRegistry` by declaration merging. While it is empty, names are `string`.
// biome-ignore-all lint/suspicious/noEmptyInterface: only interfaces merge

/** Context name to `{ queries, commands, entities }`, in their wire form. */
export interface ApiRegistry {}

/** Declare `context` here to type the hooks by that context alone. Otherwise they know the names of every context. */
export interface Frontend {}

export type ContextName = [keyof ApiRegistry] extends [never] ? string : keyof ApiRegistry & string

export type FrontendContext = Frontend extends { context: infer Context extends ContextName } ? Context : ContextName

/** What a value of the server's becomes in JSON. */
export type Wire<Value> = Value extends Date | bigint
  ? string
  : Value extends ReadonlyMap<unknown, infer Item>
    ? Record<string, Wire<Item>>
    : Value extends ReadonlySet<infer Item>
      ? Wire<Item>[]
      : Value extends object
        ? { [Key in keyof Value]: Wire<Value[Key]> }
        : Value

type Part = 'queries' | 'commands' | 'entities'
type Untyped = Record<string, { input: unknown; result: unknown }>
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never

type PartOf<Context, Name extends Part, Otherwise> = [keyof ApiRegistry] extends [never]
  ? Otherwise
  : AllOf<Context extends keyof ApiRegistry ? ApiRegistry[Context][Name & keyof ApiRegistry[Context]] : never>

export type Queries<Context> = PartOf<Context, 'queries', Untyped>
export type Commands<Context> = PartOf<Context, 'commands', Untyped>
export type Entities<Context> = PartOf<Context, 'entities', Record<never, never>>

export type InputOf<Endpoint> = Endpoint extends { input: infer Input } ? Input : never
export type ResultOf<Endpoint> = Endpoint extends { result: infer Result } ? Result : never

/** The input may be left out where the endpoint needs nothing. */
export type CallArguments<Endpoint, Options> = [undefined] extends [InputOf<Endpoint>]
  ? [input?: InputOf<Endpoint>, options?: Options]
  : Record<never, never> extends InputOf<Endpoint>
    ? [input?: InputOf<Endpoint>, options?: Options]
    : [input: InputOf<Endpoint>, options?: Options]
