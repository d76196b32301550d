import { type ICachePort, type ILockingPort, lockingOver } from '@tessaline/core'
import { createConnection, type RedisOptions } from './connection.ts'

const REPLACE = `
  if redis.call('get', KEYS[1]) ~= ARGV[1] then return 0 end
  if ARGV[2] then redis.call('set', KEYS[1], ARGV[2], 'px', ARGV[3]) else redis.call('del', KEYS[1]) end
  return 1`

/** Redis takes only whole, positive times. */
const wholeMs = (ttl: number) => Math.max(1, Math.ceil(ttl))

/** A cache on Redis. It lasts as long as the server's data does. */
export function redisCache(options: RedisOptions): ICachePort {
  const { send, close } = createConnection(options)
  return {
    name: 'redis',
    close,
    get: async (key) => (await send((redis) => redis.get(key))) ?? undefined,
    async set(key, value, ttl) {
      await send((redis) => redis.set(key, value, 'PX', wholeMs(ttl)))
    },
    async setIfAbsent(key, value, ttl) {
      return (await send((redis) => redis.set(key, value, 'PX', wholeMs(ttl), 'NX'))) === 'OK'
    },
    async replace(key, expected, next) {
      const replacement = next ? [next.value, wholeMs(next.ttl)] : []
      return (await send((redis) => redis.eval(REPLACE, 1, key, expected, ...replacement))) === 1
    },
    async delete(key) {
      await send((redis) => redis.del(key))
    },
  }
}

/** Locks on Redis. A server that loses its data frees them all, which their holders learn when they renew. */
export function redisLocking(options: RedisOptions): ILockingPort {
  return lockingOver(redisCache(options))
}
