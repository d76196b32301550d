import type { Caller } from '../caller.ts'
import type { QueryService, UntypedQueryService } from '../graph/query-service.ts'
import type { Entity } from '../model/catalog.ts'
import type { SqlRunner } from './database.ts'

/** Where a condition is put: the quoted alias of the entity's table, and the statement's values, which it adds to. */
export interface ConditionTarget {
  readonly alias: string
  readonly values: unknown[]
}

/** What other engines need of the query engine. */
export interface IReadingPort {
  /**
   * Reads under the caller's row scopes, through `runner` when they must see a transaction's writes. The `fields`,
   * `relations` and `sort` of the caller's `input` reach no secret and no entity that its context does not list.
   */
  queryFor(caller: Caller, runner?: SqlRunner, input?: unknown): QueryService & UntypedQueryService
  /** The caller's row scope as SQL, or `undefined` where it has none. Throws `UNAUTHORIZED` for a closed entity. */
  scopeCondition(caller: Caller, entity: Entity, target: ConditionTarget): string | undefined
  /** Whether answering this graph request would call a resolver. */
  readsExternal(caller: Caller, request: unknown): boolean
}
