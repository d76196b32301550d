export { redisCache, redisLocking } from './cache.ts'
export type { RedisOptions } from './connection.ts'
