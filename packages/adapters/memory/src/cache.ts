import { type ICachePort, type IClockPort, systemClock } from '@tessaline/core'

export interface MemoryOptions {
  readonly clock?: IClockPort | undefined
}

const FIRST_SWEEP_AT = 1024

/** A cache for one process. Nothing is evicted before its time, so it can be trusted with claims. */
export function memoryCache({ clock = systemClock }: MemoryOptions = {}): ICachePort {
  const entries = new Map<string, { value: string; expiresAt: number }>()
  let sweepAt = FIRST_SWEEP_AT

  function read(key: string): string | undefined {
    const entry = entries.get(key)
    return entry && entry.expiresAt > clock.now() ? entry.value : undefined
  }

  function write(key: string, value: string, ttl: number): void {
    entries.set(key, { value, expiresAt: clock.now() + ttl })
    if (entries.size < sweepAt) return
    for (const held of entries.keys()) if (read(held) === undefined) entries.delete(held)
    // Sweeping each time the map doubles bounds its size with no timer, at a constant cost per write.
    sweepAt = Math.max(FIRST_SWEEP_AT, entries.size * 2)
  }

  return {
    name: 'memory',
    get: async (key) => read(key),
    set: async (key, value, ttl) => write(key, value, ttl),
    async setIfAbsent(key, value, ttl) {
      if (read(key) !== undefined) return false
      write(key, value, ttl)
      return true
    },
    async replace(key, expected, next) {
      if (read(key) !== expected) return false
      if (next) write(key, next.value, next.ttl)
      else entries.delete(key)
      return true
    },
    async delete(key) {
      entries.delete(key)
    },
  }
}
