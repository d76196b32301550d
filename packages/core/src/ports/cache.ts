import type { Adapter } from './adapter.ts'

/** Text under keys of any length. Times to live are in milliseconds. */
export interface ICachePort extends Adapter {
  get(key: string): Promise<string | undefined>
  set(key: string, value: string, ttl: number): Promise<void>
  /** Of any number of concurrent calls for an absent or expired key, exactly one gives `true`. */
  setIfAbsent(key: string, value: string, ttl: number): Promise<boolean>
  /** Atomically replaces the value, or with `undefined` deletes it, only while the key still holds `expected`. */
  replace(key: string, expected: string, next: { value: string; ttl: number } | undefined): Promise<boolean>
  delete(key: string): Promise<void>
}
