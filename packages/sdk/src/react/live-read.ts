import type { QueryClient, QueryKey } from '@tanstack/react-query'
import type { UntypedClient } from '../client.ts'
import type { CachedGraph } from './cache.ts'

/**
 * Gives a live query's first result, and writes later ones to the cache for as long as a component shows it. The stream
 * is the entry's only source: a plain read beside it could land last with older rows.
 */
export function readLive(
  client: UntypedClient,
  config: object,
  cache: QueryClient,
  queryKey: QueryKey,
  signal: AbortSignal,
): Promise<CachedGraph> {
  const query = cache.getQueryCache().find({ queryKey })
  return new Promise((resolve, reject) => {
    let answered = false

    const stopWatching = client.watchGraph(
      config,
      (body) => {
        if (answered) return afterFirst(() => cache.setQueryData<CachedGraph>(queryKey, { body }))
        answered = true
        resolve({ body })
      },
      (error, { retrying }) => {
        if (answered && retrying) return
        if (answered) afterFirst(() => query?.setState({ status: 'error', error, isInvalidated: true }))
        else {
          stop()
          reject(error)
        }
      },
    )

    const stopListening = cache.getQueryCache().subscribe((event) => {
      if (event.query !== query) return
      if (event.type === 'removed' || (event.type === 'updated' && event.action.type === 'fetch')) stop()
      else if (answered && !query.isActive()) {
        stop()
        query.invalidate()
      }
    })

    let stopped = false
    function stop(): void {
      stopped = true
      stopWatching()
      stopListening()
    }
    // The first result reaches the cache some microtasks after it is given, and must not overtake a later one.
    function afterFirst(write: () => void): void {
      setTimeout(() => stopped || write())
    }
    signal.addEventListener('abort', stop)
  })
}
