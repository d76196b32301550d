import type { AggregateRow, Measure } from './aggregate-types.ts'
import type { EntityName, LinkColumnsOf, RelationName, RelationsOf, TargetOf, WithModelNames } from './entity-types.ts'
import type { Filters, Sort, SortBy, ValuePath } from './filter-types.ts'
import type { FieldPath, GraphRow, RelationPath } from './selection-types.ts'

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
export interface RelationList<Name extends string = string, Registry = WithModelNames, Columns = unknown>
  extends ListWindow {
  filters?: Filters<Name, Registry, Columns> | undefined
  sort?: Sort<Name, Registry, Columns> | undefined
}

type ListOf<Relation, Registry> = RelationList<TargetOf<Relation>, Registry, LinkColumnsOf<Relation>>

export type RelationPagination<Name extends string = string, Registry = WithModelNames> = Name extends keyof Registry
  ? {
      [Key in RelationName<Name, true, Registry>]?: ListOf<
        RelationsOf<Name, Registry>[Key & keyof RelationsOf<Name, Registry>],
        Registry
      >
    } & { [Key in `${keyof RelationsOf<Name, Registry> & string}.${string}`]?: RelationList }
  : Record<string, RelationList>

/** `capped` stops at 10,000. `estimated` is exact up to there, and the planner's estimate beyond. */
export type CountMode = 'exact' | 'capped' | 'estimated'

interface RootConfig<Name extends string, Registry> {
  entity: Name
  filters?: NoInfer<Filters<Name, Registry>> | undefined
  /** A literal substring of any searchable field, in any case. */
  search?: string | undefined
}

/** `Fields` and `Relations` are unions of the paths that are asked for. A call infers them. */
export interface GraphQueryConfig<
  Name extends string = EntityName,
  Fields extends string = string,
  Relations extends string = string,
  Registry = WithModelNames,
> extends RootConfig<Name, Registry> {
  /** The default is `['*']`. */
  fields?: readonly FieldPath<NoInfer<Name>, Fields, Registry>[] | undefined
  /** Each adds `name.*` to the fields. */
  relations?: readonly RelationPath<NoInfer<Name>, Relations, Registry>[] | undefined
  sort?: NoInfer<Sort<Name, Registry>> | undefined
  /** The default limit is 100. */
  pagination?: Pagination | undefined
  relPagination?: NoInfer<RelationPagination<Name, Registry>> | undefined
  countMode?: CountMode | undefined
}

export interface AggregateConfig<
  Name extends string = EntityName,
  Groups extends string = string,
  Select = Record<string, Measure<Name>>,
  Registry = WithModelNames,
> extends RootConfig<Name, Registry> {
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
export interface QueryService<Registry = WithModelNames> {
  graph<Name extends EntityName<Registry>, Fields extends string = '*', Relations extends string = never>(
    config: GraphQueryConfig<Name, Fields, Relations, Registry>,
  ): Promise<NoInfer<GraphRow<Name, Fields, Relations, Registry>>[]>
  /** The count is that of all matching rows, whatever the pagination. */
  graphAndCount<Name extends EntityName<Registry>, Fields extends string = '*', Relations extends string = never>(
    config: GraphQueryConfig<Name, Fields, Relations, Registry>,
  ): Promise<[NoInfer<GraphRow<Name, Fields, Relations, Registry>>[], number]>
  graphPage<Name extends EntityName<Registry>, Fields extends string = '*', Relations extends string = never>(
    config: GraphQueryConfig<Name, Fields, Relations, Registry>,
  ): Promise<GraphPage<NoInfer<GraphRow<Name, Fields, Relations, Registry>>>>
  /** Streams every matching row, up to `pagination.limit` if one is given. It reads 1,000 at a time by default. */
  iterate<Name extends EntityName<Registry>, Fields extends string = '*', Relations extends string = never>(
    config: GraphQueryConfig<Name, Fields, Relations, Registry>,
    options?: { batchSize?: number },
  ): AsyncIterable<NoInfer<GraphRow<Name, Fields, Relations, Registry>>>
  aggregate<
    Name extends EntityName<Registry>,
    Groups extends ValuePath<Name, Registry> = never,
    const Select extends Record<string, Measure<Name, Registry>> = Record<never, never>,
  >(
    config: AggregateConfig<Name, Groups, Select, Registry>,
  ): Promise<NoInfer<AggregateRow<Name, Groups, Select, Registry>>[]>
  /** The same, outside the caller's row scopes. */
  readonly unscoped: QueryService<Registry>
}

/** For code that learns entity names at run time. */
export type UntypedQueryService = QueryService<Record<never, never>>
