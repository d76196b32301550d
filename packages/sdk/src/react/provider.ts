import { QueryClient, QueryClientContext, QueryClientProvider } from '@tanstack/react-query'
import { createContext, createElement, type ReactElement, type ReactNode, useContext, useEffect, useState } from 'react'
import type { AnyClient, Client, UntypedClient } from '../client.ts'
import type { FrontendContext } from '../registry.ts'
import { clientKey } from './cache.ts'

const ClientContext = createContext<AnyClient | undefined>(undefined)

export interface TessalineProviderProps {
  readonly client: AnyClient
  /** The default is that of the nearest `QueryClientProvider`, or else a new one. */
  readonly queryClient?: QueryClient | undefined
  readonly children?: ReactNode
}

export function TessalineProvider({ client, queryClient, children }: TessalineProviderProps): ReactElement {
  const inherited = useContext(QueryClientContext)
  const [own] = useState(() => new QueryClient())
  const cache = queryClient ?? inherited ?? own
  useEffect(() => client.onReset(() => void cache.resetQueries({ queryKey: clientKey(client) })), [client, cache])
  return createElement(
    QueryClientProvider,
    { client: cache },
    createElement(ClientContext.Provider, { value: client }, children),
  )
}

function useAnyClient(): AnyClient {
  const client = useContext(ClientContext)
  if (!client) throw new Error('Tessaline hooks need a <TessalineProvider client={createClient(...)}> above them')
  return client
}

export function useClient(): Client<FrontendContext> {
  return useAnyClient() as Client<FrontendContext>
}

export function useUntypedClient(): UntypedClient {
  return useAnyClient() as UntypedClient
}
