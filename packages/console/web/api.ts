import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { currentToken, setToken } from './session.ts'

const REFRESH_MS = 2000

/** A server type as it arrives in JSON. */
export type Wire<Value> = Value extends Date
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Wire<Value[Key]> }
    : Value

export async function request<Data>(path: string, body?: object, token = currentToken()): Promise<Data> {
  const response = await fetch(`/_console/api/${path}`, {
    headers: { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  })
  const answer = await response.json()
  if (response.ok) return answer.data
  if (response.status === 401 || response.status === 403) setToken(null)
  throw new Error(answer.detail ?? answer.message ?? response.statusText)
}

/** Reads from the console's API, and keeps the answer fresh while the page is open. */
export function useApi<Data>(
  path: string,
  parameters: Record<string, string | undefined> = {},
  refreshMs = REFRESH_MS,
): UseQueryResult<Wire<Data>> {
  const search = new URLSearchParams(
    Object.entries(parameters).filter((entry): entry is [string, string] => !!entry[1]),
  )
  return useQuery({
    queryKey: [path, String(search)],
    queryFn: () => request<Wire<Data>>(`${path}?${search}`),
    refetchInterval: refreshMs,
    placeholderData: (previous, query) => (query?.queryKey[0] === path ? keepPreviousData(previous) : undefined),
    retry: false,
  })
}
