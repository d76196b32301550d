import {
  type UseQueryOptions,
  type UseQueryResult,
  useQueryClient,
  useQuery as useTanStackQuery,
} from '@tanstack/react-query'
import type { TessalineError } from '../error.ts'
import type { CallArguments, FrontendContext, Queries, ResultOf } from '../registry.ts'
import { readKey, retryPolicy } from './cache.ts'
import { useUntypedClient } from './provider.ts'

type Served = Queries<FrontendContext>

export type UseReadOptions<Result, Selected = Result> = Omit<
  UseQueryOptions<Result, TessalineError, Selected>,
  'queryKey' | 'queryFn'
>

/** Reads a named query. It takes TanStack Query's options and gives its result. */
export function useQuery<Name extends keyof Served & string, Selected = ResultOf<Served[Name]>>(
  name: Name,
  ...rest: CallArguments<Served[Name], UseReadOptions<ResultOf<Served[Name]>, Selected>>
): UseQueryResult<Selected, TessalineError>
export function useQuery(name: string, input?: unknown, options?: UseReadOptions<unknown>) {
  const client = useUntypedClient()
  return useTanStackQuery({
    retry: retryPolicy(useQueryClient()),
    ...options,
    queryKey: readKey(client, 'query', [name, input ?? {}]),
    queryFn: ({ signal }) => client.query(name, input, { signal }),
  })
}
