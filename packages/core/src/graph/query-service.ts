export type GraphQueryConfig = { entity: string } & Record<string, unknown>
export type Filters = Record<string, unknown>
type Row = Record<string, unknown>

export interface QueryService {
  graph(config: GraphQueryConfig): Promise<Row[]>
  graphAndCount(config: GraphQueryConfig): Promise<[Row[], number]>
  graphPage(config: GraphQueryConfig): Promise<{ rows: Row[]; nextCursor: string | undefined }>
  iterate(config: GraphQueryConfig): AsyncIterable<Row>
  aggregate(config: GraphQueryConfig): Promise<Row[]>
  /** The same, outside the caller's row scopes. */
  readonly unscoped: QueryService
}
