import { useSyncExternalStore } from 'react'

/** A value kept in `localStorage`, which every component and every tab sees change. */
export function stored<Value>(key: string, empty: Value) {
  const changes = new EventTarget()

  function read(): Value {
    try {
      return JSON.parse(localStorage.getItem(key) ?? 'null') ?? empty
    } catch {
      return empty
    }
  }

  let value = read()

  function announce(next: Value): void {
    value = next
    changes.dispatchEvent(new Event('change'))
  }

  function subscribe(listener: () => void): () => void {
    changes.addEventListener('change', listener)
    return () => changes.removeEventListener('change', listener)
  }

  addEventListener('storage', (event) => event.key === key && announce(read()))

  return {
    subscribe,
    get: () => value,
    use: () => useSyncExternalStore(subscribe, () => value),
    set(next: Value): void {
      localStorage.setItem(key, JSON.stringify(next))
      announce(next)
    },
  }
}
