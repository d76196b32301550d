import type { EntityRegistry, EntityShape, Filters, ListWindow, Sort } from '@tessaline/core'

/** What a registry's names resolve to before `tessaline generate` has filled it. */
// biome-ignore lint/suspicious/noExplicitAny: an index signature would make every name possibly undefined
export type Ungenerated = any

type EntityKey = keyof EntityRegistry
type ShapeOf<Name> = Name extends EntityKey
  ? EntityRegistry[Name] extends EntityShape
    ? EntityRegistry[Name]
    : never
  : never
type LocalKey = { [Name in EntityKey]: ShapeOf<Name>['external'] extends true ? never : Name }[EntityKey]
type KeysIn<Module> = { [Name in LocalKey]: ShapeOf<Name>['module'] extends Module ? Name : never }[LocalKey]

export type CamelCase<Name> = Name extends `${infer Head}${'_' | '-'}${infer Tail}`
  ? `${CamelCase<Head>}${Capitalize<CamelCase<Tail>>}`
  : Name & string

type Increment<Value> = [NonNullable<Value>] extends [never]
  ? never
  : number extends Value
    ? { readonly $inc: NonNullable<Value> }
    : never

/** Fields to set. A number, bigint or decimal also takes `{ $inc }`. */
export type Patch<Input> = { readonly [Field in keyof Input]?: Input[Field] | Increment<Input[Field]> | undefined }

type Identified<Fields> = Fields & { readonly id: string }
type OneOrMany<Input, Row> = { (rows: readonly Input[]): Promise<Row[]>; (row: Input): Promise<Row> }
type Readable<Shape extends EntityShape> = Shape['row'] & Shape['secrets']

export interface ListOptions<Name extends string = string> {
  readonly search?: string
  readonly sort?: Sort<Name>
  /** There is no default limit. */
  readonly pagination?: ListWindow
}

interface Retrieve<Shape extends EntityShape> {
  <const Field extends keyof Readable<Shape>>(
    id: string,
    options: { readonly fields: readonly Field[] },
  ): Promise<Pick<Readable<Shape>, Field>>
  (id: string): Promise<Shape['row']>
}

interface List<Name extends string, Shape extends EntityShape> {
  <const Field extends keyof Readable<Shape>>(
    filters: Filters<Name> | undefined,
    options: ListOptions<Name> & { readonly fields: readonly Field[] },
  ): Promise<Pick<Readable<Shape>, Field>[]>
  (filters?: Filters<Name>, options?: ListOptions<Name>): Promise<Shape['row'][]>
}

interface Methods<Name extends string, Shape extends EntityShape> {
  create: OneOrMany<Shape['input'], Shape['row']>
  update: OneOrMany<Identified<Patch<Shape['input']>>, Shape['row']>
  upsert: OneOrMany<Shape['input'] | Identified<Patch<Shape['input']>>, Shape['row']>
  delete: (ids: string | readonly string[]) => Promise<void>
  list: List<Name, Shape>
  listAndCount: (filters?: Filters<Name>, options?: ListOptions<Name>) => Promise<[Shape['row'][], number]>
}

type NamedMethods<Name extends string, Shape extends EntityShape> = {
  readonly [Verb in keyof Methods<Name, Shape> as `${Verb}${Shape['plural']}`]: Methods<Name, Shape>[Verb]
} & { readonly [Method in `retrieve${Shape['singular']}`]: Retrieve<Shape> }

type ShortMethods<Name extends string, Shape extends EntityShape> = Readonly<Omit<Methods<Name, Shape>, 'update'>> & {
  readonly update: Methods<Name, Shape>['update'] &
    ((id: string, patch: Patch<Shape['input']>) => Promise<Shape['row']>)
  readonly retrieve: Retrieve<Shape>
}

type ServiceOf<Name extends string, Shape extends EntityShape> = NamedMethods<Name, Shape> &
  (Shape['primary'] extends true ? ShortMethods<Name, Shape> : unknown)

type ModuleService<Names extends EntityKey> = {
  [Name in Names]: (service: ServiceOf<Name & string, ShapeOf<Name>>) => void
}[Names] extends (service: infer All) => void
  ? All
  : never

/** `step.service`: for each module, the generated methods of its entities. */
export type Services<Module extends string = string> = [EntityKey] extends [never]
  ? Ungenerated
  : { readonly [Name in ShapeOf<KeysIn<Module>>['module'] as CamelCase<Name>]: ModuleService<KeysIn<Name>> }

export interface LinkSteps<Columns = object> {
  /** Links the rows. For a pair that is linked already, it sets the columns that are given. */
  add(id: string, targets: readonly (string | Identified<Partial<Columns>>)[]): Promise<void>
  /** Unlinks the rows. A pair that is not linked is passed over. */
  remove(id: string, targetIds: string | readonly string[]): Promise<void>
}

type LinksOf<Relations extends EntityShape['relations'], Module> = {
  readonly [Name in keyof Relations as Relations[Name]['entity'] extends KeysIn<Module>
    ? Name | CamelCase<Name>
    : never]: LinkSteps<Relations[Name]['columns']>
}

/** `step.link`: for each entity, its relations. */
export type Links<Module extends string = string> = [EntityKey] extends [never]
  ? Ungenerated
  : { readonly [Name in KeysIn<Module> as Name | CamelCase<Name>]: LinksOf<ShapeOf<Name>['relations'], Module> }

/** The tables that `step.sql` sees. */
export type Tables<Module extends string = string> = [EntityKey] extends [never]
  ? Ungenerated
  : { [Name in KeysIn<Module>]: TableOf<ShapeOf<Name>> }

// Kysely reads these three markers. `int8` comes back from the driver as text.
type TableOf<Shape extends EntityShape, Row = Readable<Shape>> = {
  [Field in keyof Row]: {
    readonly __select__: Row[Field] extends infer Value ? (Value extends bigint ? string : Value) : never
    readonly __insert__: Field extends 'id'
      ? string
      : Field extends keyof Shape['input']
        ? Shape['input'][Field]
        : Row[Field] | undefined
    readonly __update__: Row[Field]
  }
}
