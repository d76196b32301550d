import type { GraphQueryConfig, GraphRow as RowIn } from '@tessaline/core'
import type { ApiRegistry, Entities } from './registry.ts'

/** The entities of a context's graph. With no generated types, any name. */
export type EntityOf<Context> = [keyof ApiRegistry] extends [never] ? string : keyof Entities<Context> & string

/** `Fields` and `Relations` are unions of the paths that are asked for. A call infers them, and `Given`. */
export type GraphConfig<
  Context,
  Name extends string = EntityOf<Context>,
  Fields extends string = string,
  Relations extends string = string,
  Given = never,
> = GraphQueryConfig<Name, Fields, Relations, Entities<Context>, Given> & NoInfer<HasGraph<Context>>

/** An empty registry stands for untyped names, but a typed context with no entities has no graph to ask. */
type HasGraph<Context> = [EntityOf<Context>] extends [never] ? { entity: never } : unknown

/** A row in its wire form, with exactly these fields and relations. */
export type GraphRow<
  Context,
  Name extends string,
  Fields extends string = '*',
  Relations extends string = never,
> = RowIn<Name, Fields, Relations, Entities<Context>>

export interface GraphBody<Row> {
  data: Row[]
  /** Present when the request had `countMode`. */
  count?: number
  /** Present when more rows follow. */
  nextCursor?: string
  /** Names the relations that were left out, because this caller may not see them. */
  warnings?: string[]
}
