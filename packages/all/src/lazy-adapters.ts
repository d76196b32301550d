import { createRequire } from 'node:module'
import type * as Bullmq from '@tessaline/adapter-bullmq'
import type * as Jwt from '@tessaline/adapter-jwt'
import type * as NodeCron from '@tessaline/adapter-node-cron'
import type * as Pglite from '@tessaline/adapter-pglite'
import type * as Pino from '@tessaline/adapter-pino'
import type * as Postgres from '@tessaline/adapter-postgres'
import type * as Redis from '@tessaline/adapter-redis'

// Each driver loads when its factory is first called. `require` takes ES modules, and keeps the factories synchronous.
const require = createRequire(import.meta.url)

export const bullmqScheduler: typeof Bullmq.bullmqScheduler = (...args) =>
  require('@tessaline/adapter-bullmq').bullmqScheduler(...args)

export const bullmqTransport: typeof Bullmq.bullmqTransport = (...args) =>
  require('@tessaline/adapter-bullmq').bullmqTransport(...args)

export const jwtAuth: typeof Jwt.jwtAuth = (...args) => require('@tessaline/adapter-jwt').jwtAuth(...args)

export const nodeCronScheduler: typeof NodeCron.nodeCronScheduler = (...args) =>
  require('@tessaline/adapter-node-cron').nodeCronScheduler(...args)

export const pgliteDatabase: typeof Pglite.pgliteDatabase = async (...args) =>
  (await import('@tessaline/adapter-pglite')).pgliteDatabase(...args)

export const pinoLogger: typeof Pino.pinoLogger = (...args) => require('@tessaline/adapter-pino').pinoLogger(...args)

export const postgresDatabase: typeof Postgres.postgresDatabase = (...args) =>
  require('@tessaline/adapter-postgres').postgresDatabase(...args)

export const redisCache: typeof Redis.redisCache = (...args) => require('@tessaline/adapter-redis').redisCache(...args)

export const redisLocking: typeof Redis.redisLocking = (...args) =>
  require('@tessaline/adapter-redis').redisLocking(...args)
