import { cacheContract, lockingContract, loggerContract } from '@tessaline/contracts'
import { expect, test } from 'vitest'
import { memoryCache, memoryLocking, memoryLogger } from './index.ts'

cacheContract('memory', () => memoryCache())
lockingContract('memory', () => memoryLocking())
loggerContract('memory', () => {
  const logger = memoryLogger()
  return { logger, lines: () => logger.lines }
})

test('a sweep of expired entries keeps the live ones', async () => {
  let now = 0
  const cache = memoryCache({ clock: { now: () => now, after: () => () => {} } })
  await cache.set('kept', 'yes', 1_000_000)
  for (; now < 5000; now++) await cache.set(`brief-${now}`, 'x', 1)
  expect(await cache.get('kept')).toBe('yes')
  expect(await cache.get('brief-10')).toBeUndefined()
})
