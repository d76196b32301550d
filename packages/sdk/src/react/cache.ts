import type { QueryClient, QueryFilters, QueryKey } from '@tanstack/react-query'
import type { AnyClient } from '../client.ts'
import { isTransient } from '../error.ts'
import type { GraphBody } from '../graph-types.ts'
import { graphJson, toJson } from '../transport.ts'

const RETRIES = 3

export interface CachedGraph {
  readonly body: GraphBody<unknown>
  readonly entities?: readonly string[] | undefined
}

export function clientKey(client: AnyClient): QueryKey {
  return ['tessaline', client.id]
}

/** Inputs are keyed by their wire form, since TanStack Query cannot hash a bigint. */
export function readKey(client: AnyClient, kind: 'query' | 'graph' | 'live', input: object): QueryKey {
  try {
    return [...clientKey(client), kind, JSON.parse(kind === 'query' ? toJson(input) : graphJson(input))]
  } catch (error) {
    // The read will fail in the same way. Until then it must not share an entry with one that has no such filter.
    return [...clientKey(client), kind, String(error)]
  }
}

/** A refusal would only be repeated, so it is shown at once. A `retry` of the app's own QueryClient is kept. */
export function retryPolicy(cache: QueryClient): boolean | number | ((failures: number, error: Error) => boolean) {
  const whileTransient = (failures: number, error: unknown) => failures < RETRIES && isTransient(error)
  return cache.getDefaultOptions().queries?.retry ?? whileTransient
}

/** Refreshes each read that a write may have changed. What a named query reads is not known, so all of those are. */
export function refreshAffected(cache: QueryClient, client: AnyClient, written: readonly string[] | undefined): void {
  const affected: QueryFilters = {
    queryKey: clientKey(client),
    predicate({ queryKey }) {
      if (queryKey[2] !== 'graph') return queryKey[2] === 'query'
      const read = cache.getQueryData<CachedGraph>(queryKey)?.entities
      return !written || !read || read.some((entity) => written.includes(entity))
    },
  }
  // Invalidating alone would let a first load that began before the write stand as the fresh result.
  void cache.cancelQueries(affected).then(() => cache.invalidateQueries(affected))
}
