import { memoryLogger } from '@tessaline/adapter-memory'
import { cacheContract, lockingContract } from '@tessaline/contracts'
import { redisAvailable, startProxy, startRedis } from '@tessaline/dev-servers'
import { Redis } from 'ioredis'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { redisCache, redisLocking } from './index.ts'

test.each(['', 'cache:6379', 'http://cache.invalid'])('refuses the URL "%s"', (url) => {
  expect(() => redisCache({ url })).toThrow('The Redis URL is not valid')
})

describe.skipIf(!redisAvailable)('on Redis', () => {
  let server: Awaited<ReturnType<typeof startRedis>>
  beforeAll(async () => {
    server = await startRedis()
  })
  afterAll(() => server.stop())

  cacheContract('redis', () => redisCache({ url: server.url }))
  lockingContract('redis', () => redisLocking({ url: server.url }))

  test('apps with different prefixes share nothing', async () => {
    const [one, two] = ['one:', 'two:'].map((prefix) => redisCache({ url: server.url, prefix }))
    await one?.set('key', 'mine', 60_000)
    expect(await two?.replace('key', 'mine', undefined)).toBe(false)
    await Promise.all([one?.close?.(), two?.close?.()])
  })

  test('in an outage calls fail, the log says so once, and it recovers unaided', async () => {
    const proxy = await startProxy(server.url)
    const logger = memoryLogger()
    const cache = redisCache({ url: proxy.url, logger })
    onTestFinished(() => cache.close?.().then(proxy.stop))
    await cache.set('outage', 'before', 60_000)

    let reconnects = 0
    proxy.inspect = () => {
      reconnects++
      return 'cut-before'
    }
    proxy.cutAll()
    await vi.waitUntil(() => reconnects >= 3, { timeout: 10_000 })
    await expect(cache.set('outage', 'during', 60_000)).rejects.toMatchObject({ code: 'UNAVAILABLE' })

    proxy.inspect = () => 'pass'
    expect(await vi.waitFor(() => cache.get('outage'), { timeout: 10_000 })).toBe('before')
    expect(logger.lines.map(({ level }) => level)).toEqual(['warn', 'info'])
  })

  test('a server that stops answering fails the call after the time-out', async () => {
    const proxy = await startProxy(server.url)
    const cache = redisCache({ url: proxy.url, timeoutMs: 300 })
    onTestFinished(() => cache.close?.().then(proxy.stop))
    await vi.waitFor(() => cache.get('slow'), { timeout: 10_000 })
    proxy.delayMs = 3000
    await expect(cache.get('slow')).rejects.toMatchObject({ code: 'UNAVAILABLE' })
  })

  test('a full server fails the call with its reason, and without the value', async () => {
    const admin = new Redis(server.url)
    const cache = redisCache({ url: server.url })
    onTestFinished(async () => {
      await admin.config('SET', 'maxmemory', '0')
      await Promise.all([admin.quit(), cache.close?.()])
    })
    await admin.config('SET', 'maxmemory', '1')
    await expect(cache.set('key', 'hush', 60_000)).rejects.toMatchObject({
      code: 'UNAVAILABLE',
      cause: expect.stringContaining('OOM'),
    })
  })

  test('a holder learns that a restart freed its lock', async () => {
    const locking = redisLocking({ url: server.url })
    onTestFinished(() => locking.close?.())
    const lease = await locking.acquire('job', 60_000)
    await server.restart()
    expect(await vi.waitFor(() => lease?.renew(60_000), { timeout: 10_000 })).toBe(false)
  })
})
