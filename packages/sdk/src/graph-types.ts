import type { GraphQueryConfig } from '@tessaline/core'

export type GraphConfig<_Context> = GraphQueryConfig
export type GraphRow<_Context, _Config> = Record<string, unknown>

export interface GraphBody<Row> {
  data: Row[]
  /** Present when the request had `countMode`. */
  count?: number
  /** Present when more rows follow. */
  nextCursor?: string
  /** Names the relations that were left out, because this caller may not see them. */
  warnings?: string[]
}
