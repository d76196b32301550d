import type { ILockingPort, Lease } from '@tessaline/core'
import { describe, expect, test, vi } from 'vitest'
import { AWKWARD_KEYS, BRIEF_TTL, freshKey, LONG_TTL, PATIENCE } from './keys.ts'
import { type OpenAdapter, openForTest } from './open-adapter.ts'

/** What every `ILockingPort` must do. */
export function lockingContract(title: string, open: OpenAdapter<ILockingPort>): void {
  const start = async () => ({ locking: await openForTest(open), key: freshKey() })
  const whenFree = (locking: ILockingPort, key: string, ttl: number): Promise<Lease> =>
    vi.waitUntil(() => locking.acquire(key, ttl), PATIENCE)

  describe(`locking contract: ${title}`, () => {
    test('gives a key to one of many callers, and to the next once it is released', async () => {
      const { locking, key } = await start()
      const leases = await Promise.all(Array.from({ length: 20 }, () => locking.acquire(key, LONG_TTL)))
      const held = leases.filter((lease) => lease !== undefined)
      expect(held).toHaveLength(1)
      await held[0]?.release()
      expect(await held[0]?.renew(LONG_TTL)).toBe(false)
      expect(await locking.acquire(key, BRIEF_TTL)).toBeDefined()
    })

    test('tells all keys apart', async () => {
      const { locking } = await start()
      const leases = await Promise.all(AWKWARD_KEYS.map((key) => locking.acquire(key, LONG_TTL)))
      await Promise.all(leases.map((lease) => lease?.release()))
      expect(leases).not.toContain(undefined)
    })

    test('a lapsed lease can neither renew nor release the next one', async () => {
      const { locking, key } = await start()
      const lapsed = await whenFree(locking, key, BRIEF_TTL)
      const next = await whenFree(locking, key, LONG_TTL)
      expect(await lapsed.renew(LONG_TTL)).toBe(false)
      await lapsed.release()
      expect(await locking.acquire(key, LONG_TTL)).toBeUndefined()
      expect(await next.renew(LONG_TTL)).toBe(true)
    })

    test('a renewed lease outlives its first term, and one left alone does not', async () => {
      const { locking, key } = await start()
      const [idleKey, timer] = [freshKey(), freshKey()]
      const idle = await whenFree(locking, idleKey, BRIEF_TTL)
      const renewed = await whenFree(locking, key, 1500)
      expect(await renewed.renew(LONG_TTL)).toBe(true)
      await whenFree(locking, timer, 1500)
      await whenFree(locking, timer, BRIEF_TTL)
      expect(await locking.acquire(key, LONG_TTL)).toBeUndefined()
      expect(await idle.renew(LONG_TTL)).toBe(false)
    })
  })
}
