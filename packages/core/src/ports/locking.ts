import type { Adapter } from './adapter.ts'
import type { ICachePort } from './cache.ts'

export interface Lease {
  /** Extends the lease to `ttl` ms from now. Gives `false` once it has lapsed or been released. */
  renew(ttl: number): Promise<boolean>
  /** Frees the key, unless somebody else holds it by now. */
  release(): Promise<void>
}

export interface ILockingPort extends Adapter {
  /** Takes the key for `ttl` ms, or gives `undefined` at once while another lease holds it. */
  acquire(key: string, ttl: number): Promise<Lease | undefined>
}

/** Locks kept in a cache, under keys that start with `lock:`. Closing them closes the cache. */
export function lockingOver(cache: ICachePort): ILockingPort {
  return {
    name: cache.name,
    migrations: cache.migrations,
    close: async () => cache.close?.(),
    async acquire(name, ttl) {
      const key = `lock:${name}`
      const holder = crypto.randomUUID()
      if (!(await cache.setIfAbsent(key, holder, ttl))) return undefined
      return {
        renew: (nextTtl) => cache.replace(key, holder, { value: holder, ttl: nextTtl }),
        async release() {
          await cache.replace(key, holder, undefined)
        },
      }
    },
  }
}
