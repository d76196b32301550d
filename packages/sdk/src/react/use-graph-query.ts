import { type keepPreviousData, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query'
import type { TessalineError } from '../error.ts'
import type { GraphBody, GraphConfig, GraphRow } from '../graph-types.ts'
import type { FrontendContext } from '../registry.ts'
import { type CachedGraph, readKey, retryPolicy } from './cache.ts'
import { readLive } from './live-read.ts'
import { useUntypedClient } from './provider.ts'
import type { UseReadOptions } from './use-query.ts'

export interface UseGraphQueryOptions
  extends Omit<UseReadOptions<CachedGraph>, 'select' | 'initialData' | 'placeholderData'> {
  /** Keeps the rows current for as long as the component shows them. */
  readonly live?: boolean | undefined
  /** `keepPreviousData` shows the last rows while those of a changed config load. */
  readonly placeholderData?: typeof keepPreviousData | undefined
}

export type UseGraphQueryResult<Row> = UseQueryResult<Row[], TessalineError> & Omit<GraphBody<Row>, 'data'>

/** Reads the query graph. `data` is the rows, and `count`, `nextCursor` and `warnings` sit beside it. */
export function useGraphQuery<
  Name extends string,
  Fields extends string = '*',
  Relations extends string = never,
  const Given = unknown,
>(
  config: GraphConfig<FrontendContext, Name, Fields, Relations, Given>,
  options?: UseGraphQueryOptions,
): UseGraphQueryResult<NoInfer<GraphRow<FrontendContext, Name, Fields, Relations>>>
export function useGraphQuery(config: object, { live, ...options }: UseGraphQueryOptions = {}): unknown {
  const client = useUntypedClient()
  const cache = useQueryClient()
  const queryKey = readKey(client, live ? 'live' : 'graph', config)
  const result = useQuery<CachedGraph, TessalineError>({
    retry: retryPolicy(cache),
    ...options,
    // Live rows are fresh until their stream stops, which invalidates them.
    ...(live && { staleTime: Infinity, refetchOnMount: true }),
    queryKey,
    async queryFn({ signal }) {
      if (live) return readLive(client, config, cache, queryKey, signal)
      let entities: CachedGraph['entities']
      const body = await client.graph(config, { signal, onRead: (read) => (entities = read) })
      return { body, entities }
    },
  })
  return { ...result, data: undefined, ...result.data?.body }
}
