/** Limits for callers of the graph route. A request past one is refused, never cut short. */
export interface GraphLimits {
  readonly relationDepth: number
  /** Relations that one request selects, counts or sorts by. */
  readonly relations: number
  readonly filterTerms: number
  /** Rows in the response, counted as expanded. */
  readonly rows: number
  /** The size of the response's values, counted as expanded. */
  readonly responseBytes: number
  readonly statementTimeoutMs: number
}

export const DEFAULT_GRAPH_LIMITS: GraphLimits = {
  relationDepth: 6,
  relations: 100,
  filterTerms: 500,
  rows: 100_000,
  responseBytes: 64 * 2 ** 20,
  statementTimeoutMs: 10_000,
}

export interface GraphAnswer {
  /** The response body as JSON text: `{ data, count?, nextCursor?, warnings? }`. */
  readonly json: string
  /** The same in UTF-8, as it was written. Sending these spares a large answer two conversions. */
  readonly bytes: Uint8Array
  /** Every entity that the answer depends on, through filters, sorts and row scopes too. */
  readonly entities: readonly string[]
}

/** An entity as one caller may see it. */
export interface EntityDescription {
  readonly name: string
  readonly fields: readonly {
    readonly name: string
    readonly type: string
    readonly nullable: boolean
    readonly searchable: boolean
    readonly values?: readonly string[] | undefined
  }[]
  readonly relations: readonly { readonly name: string; readonly entity: string; readonly many: boolean }[]
}
