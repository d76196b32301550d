import { useSyncExternalStore } from 'react'

const KEY = 'tessaline.operator'
const listeners = new Set<() => void>()

export function currentToken(): string | null {
  return sessionStorage.getItem(KEY)
}

export function setToken(token: string | null): void {
  if (token) sessionStorage.setItem(KEY, token)
  else sessionStorage.removeItem(KEY)
  for (const listener of listeners) listener()
}

/** A sign-in link carries its token in the fragment, which no server sees. It is taken out of the history at once. */
export function takeTokenFromLink(): void {
  const token = /^#token=(.+)$/.exec(location.hash)?.[1]
  if (!token) return
  history.replaceState(null, '', `${location.pathname}#/`)
  setToken(token)
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function useToken(): string | null {
  return useSyncExternalStore(subscribe, currentToken)
}
