import type { ICachePort } from '@tessaline/core'
import { describe, expect, test } from 'vitest'
import { AWKWARD_KEYS, BRIEF_TTL, freshKey, LONG_TTL, PATIENCE } from './keys.ts'
import { type OpenAdapter, openForTest } from './open-adapter.ts'

/** What every `ICachePort` must do. */
export function cacheContract(title: string, open: OpenAdapter<ICachePort>): void {
  const start = async () => ({ cache: await openForTest(open), key: freshKey() })
  const expired = (cache: ICachePort, key: string) => expect.poll(() => cache.get(key), PATIENCE).toBeUndefined()

  describe(`cache contract: ${title}`, () => {
    test('gives the last value set, until it is deleted', async () => {
      const { cache, key } = await start()
      expect(await cache.get(key)).toBeUndefined()
      await cache.set(key, 'first', LONG_TTL)
      await cache.set(key, 'second', LONG_TTL)
      expect(await cache.get(key)).toBe('second')
      await cache.delete(key)
      await cache.delete(key)
      expect(await cache.get(key)).toBeUndefined()
    })

    test('keeps any text exactly', async () => {
      const { cache, key } = await start()
      for (const value of ['', '007', '{"a": 1}', '\uFEFFmark', 'x'.repeat(200_000), ...AWKWARD_KEYS]) {
        await cache.set(key, value, LONG_TTL)
        expect(await cache.get(key)).toBe(value)
      }
    })

    test('tells all keys apart', async () => {
      const { cache } = await start()
      for (const [index, key] of AWKWARD_KEYS.entries()) await cache.set(key, `${index}`, LONG_TTL)
      for (const [index, key] of AWKWARD_KEYS.entries()) expect(await cache.get(key)).toBe(`${index}`)
      for (const key of AWKWARD_KEYS) await cache.delete(key)
    })

    test('forgets a value after the milliseconds that its last write gave it', async () => {
      const { cache, key } = await start()
      const extended = freshKey()
      await cache.set(extended, 'old', BRIEF_TTL)
      await cache.set(extended, 'new', LONG_TTL)
      await cache.set(key, 'old', LONG_TTL)
      await cache.set(key, 'new', BRIEF_TTL + 0.5)
      await expired(cache, key)
      expect(await cache.get(extended)).toBe('new')
    })

    test('setIfAbsent has one winner, for a new key and for an expired one', async () => {
      const { cache, key } = await start()
      const stale = freshKey()
      await cache.setIfAbsent(stale, 'stale', BRIEF_TTL)
      await expired(cache, stale)
      for (const contested of [key, stale]) {
        const won = await Promise.all(
          Array.from({ length: 20 }, (_, index) => cache.setIfAbsent(contested, `${index}`, LONG_TTL)),
        )
        expect(won.filter(Boolean)).toHaveLength(1)
        expect(await cache.get(contested)).toBe(`${won.indexOf(true)}`)
      }
    })

    test('replace has one winner, and acts only on the expected value', async () => {
      const { cache, key } = await start()
      expect(await cache.replace(key, '', { value: 'never', ttl: LONG_TTL })).toBe(false)
      await cache.set(key, 'claimed', LONG_TTL)
      const won = await Promise.all(
        Array.from({ length: 20 }, () => cache.replace(key, 'claimed', { value: '', ttl: LONG_TTL })),
      )
      expect(won.filter(Boolean)).toHaveLength(1)
      expect(await cache.replace(key, 'claimed', undefined)).toBe(false)
      expect(await cache.get(key)).toBe('')
      expect(await cache.replace(key, '', undefined)).toBe(true)
      expect(await cache.get(key)).toBeUndefined()
    })

    test('replace sets a new time to live, and cannot revive an expired value', async () => {
      const { cache, key } = await start()
      await cache.set(key, 'old', LONG_TTL)
      await cache.replace(key, 'old', { value: 'new', ttl: BRIEF_TTL })
      await expired(cache, key)
      expect(await cache.replace(key, 'new', { value: 'revived', ttl: LONG_TTL })).toBe(false)
      expect(await cache.replace(key, 'new', undefined)).toBe(false)
    })
  })
}
