import type { Adapter } from './adapter.ts'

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
