import type { EntityRegistry } from '../registry.ts'
import type { AggregateRow, Measure } from './aggregate-types.ts'
import type { CallFilters } from './call-filter-types.ts'
import type { LinkColumnsOf, RelationName, TargetOf } from './entity-types.ts'
import type { Filters, Sort, SortBy, ValuePath } from './filter-types.ts'
import type { EntityName, EntityNamed, KnownName } from './name-types.ts'
import type { FieldPath, GraphRow, RelationPath, Step } from './selection-types.ts'

/** `take` is `limit`, and `skip` is `offset`. In process, a limit of `Infinity` is none. */
export interface ListWindow {
  limit?: number | undefined
  offset?: number | undefined
  take?: number | undefined
  skip?: number | undefined
}

export interface Pagination extends ListWindow {
  /** The `nextCursor` of the page before. */
  cursor?: string | null | undefined
}

/** How the rows of a to-many relation are narrowed, ordered and cut, for each parent. */
export interface RelationList<Name extends string = string, Registry = EntityRegistry, Columns = unknown>
  extends ListWindow {
  filters?: Filters<Name, Registry, Columns> | undefined
  sort?: Sort<Name, Registry, Columns> | undefined
}

type ListOf<Relation, Registry> = RelationList<TargetOf<Relation>, Registry, LinkColumnsOf<Relation>>

/** `Selected` are the names under which the request asks for relations, which may be any spelling. */
export type RelationPagination<
  Name extends string = string,
  Registry = EntityRegistry,
  Selected extends string = never,
> = Name extends keyof Registry
  ? { [Key in RelationName<Name, true, Registry> | Selected]?: ListOf<Step<Name, Key, Registry>, Registry> } & {
      [Key in `${RelationName<Name, boolean, Registry> | Selected}.${string}`]?: RelationList
    }
  : Record<string, RelationList>

type FirstStep<Path> = Path extends `${infer Head}.${string}` ? Head : never

/** `capped` stops at 10,000. `estimated` is exact up to there, and the planner's estimate beyond. */
export type CountMode = 'exact' | 'capped' | 'estimated'

/** The entity that a request names. It is inferred from `entity` alone. */
type Root<Name extends string, Registry> = NoInfer<EntityNamed<Name, Registry>>

interface RootConfig<Name extends string, Registry, Given> {
  // The first form is for callers that are themselves generic in the name.
  entity: (Name & EntityName<Registry>) | KnownName<Name, Registry>
  filters?: CallFilters<Root<Name, Registry>, Given, Registry> | undefined
  /** A literal substring of any searchable field, in any case. */
  search?: string | undefined
}

/** `Fields` and `Relations` are unions of the paths that are asked for. A call infers them, and `Given`. */
export interface GraphQueryConfig<
  Name extends string = EntityName,
  Fields extends string = string,
  Relations extends string = string,
  Registry = EntityRegistry,
  Given = never,
> extends RootConfig<Name, Registry, Given> {
  /** The default is `['*']`. */
  fields?: readonly FieldPath<Root<Name, Registry>, Fields, Registry>[] | undefined
  /** Each adds `name.*` to the fields. */
  relations?: readonly RelationPath<Root<Name, Registry>, Relations, Registry>[] | undefined
  sort?: NoInfer<Sort<Root<Name, Registry>, Registry>> | undefined
  /** The default limit is 100. */
  pagination?: Pagination | undefined
  relPagination?:
    | NoInfer<RelationPagination<Root<Name, Registry>, Registry, FirstStep<Fields | `${Relations}.*`>>>
    | undefined
  countMode?: CountMode | undefined
}

export interface AggregateConfig<
  Name extends string = EntityName,
  Groups extends string = string,
  Select = Record<string, Measure<Name>>,
  Registry = EntityRegistry,
  Given = never,
> extends RootConfig<Name, Registry, Given> {
  groupBy?: readonly Groups[] | undefined
  select?: Select
  /** By names of the result. Groups are last sorted by their keys. */
  sort?: NoInfer<SortBy<Groups | (keyof Select & string)>> | undefined
  /** There is no default limit. */
  pagination?: ListWindow | undefined
}

export interface GraphPage<Row> {
  rows: Row[]
  /** Present when more rows follow. */
  nextCursor: string | undefined
}

/** Reads under the caller's row scopes. Each call but `iterate` reads the local tables in one snapshot. */
export interface QueryService<Registry = EntityRegistry> {
  graph<Name extends string, Fields extends string = '*', Relations extends string = never, const Given = unknown>(
    config: GraphQueryConfig<Name, Fields, Relations, Registry, Given>,
  ): Promise<NoInfer<GraphRow<Name, Fields, Relations, Registry>>[]>
  /** The count is that of all matching rows, whatever the pagination. */
  graphAndCount<
    Name extends string,
    Fields extends string = '*',
    Relations extends string = never,
    const Given = unknown,
  >(
    config: GraphQueryConfig<Name, Fields, Relations, Registry, Given>,
  ): Promise<[NoInfer<GraphRow<Name, Fields, Relations, Registry>>[], number]>
  graphPage<Name extends string, Fields extends string = '*', Relations extends string = never, const Given = unknown>(
    config: GraphQueryConfig<Name, Fields, Relations, Registry, Given>,
  ): Promise<GraphPage<NoInfer<GraphRow<Name, Fields, Relations, Registry>>>>
  /** Streams every matching row, up to `pagination.limit` if one is given. It reads 1,000 at a time by default. */
  iterate<Name extends string, Fields extends string = '*', Relations extends string = never, const Given = unknown>(
    config: GraphQueryConfig<Name, Fields, Relations, Registry, Given>,
    options?: { batchSize?: number },
  ): AsyncIterable<NoInfer<GraphRow<Name, Fields, Relations, Registry>>>
  aggregate<
    Name extends string,
    Groups extends ValuePath<EntityNamed<Name, Registry>, Registry> = never,
    const Select extends Record<string, Measure<EntityNamed<Name, Registry>, Registry>> = Record<never, never>,
    const Given = unknown,
  >(
    config: AggregateConfig<Name, Groups, Select, Registry, Given>,
  ): Promise<NoInfer<AggregateRow<EntityNamed<Name, Registry>, Groups, Select, Registry>>[]>
  /** The same, outside the caller's row scopes. */
  readonly unscoped: QueryService<Registry>
}

/** For code that learns entity names at run time. */
export type UntypedQueryService = QueryService<Record<never, never>>
