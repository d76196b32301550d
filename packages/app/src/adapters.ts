import { join } from 'node:path'
import { sqlCache, sqlLocking } from '@tessaline/adapter-sql'
import {
  type Adapter,
  DefinitionError,
  type IAuthPort,
  type ICachePort,
  type IDatabasePort,
  type IEventTransportPort,
  type ILockingPort,
  type ILoggerPort,
  type ISchedulerPort,
  messageOf,
} from '@tessaline/core'
import type { AdapterConfig, Mode, Provided } from './config.ts'
import { developmentSecret } from './development-secret.ts'

/** What decides the adapter behind a port that the config leaves out. */
export interface Deployment {
  readonly adapters?: AdapterConfig | undefined
  /** The default is `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined
  /** The folder that holds `.tessaline`. The default is the working directory. */
  readonly root?: string | undefined
  /** The default follows `NODE_ENV`. Production has no embedded database and no made-up secret. */
  readonly mode?: Mode | undefined
  /** For a command that prints a result and exits: logs go to standard error, and no secret is needed until used. */
  readonly oneShot?: boolean | undefined
}

interface Needs {
  readonly database: IDatabasePort
  readonly logger: ILoggerPort
}

export function modeOf({ mode, env = process.env }: Deployment): Mode {
  return mode ?? (env.NODE_ENV === 'production' ? 'production' : 'development')
}

async function provide<Port, Given>(provided: Provided<Port, Given>, needs: Given): Promise<Port | undefined> {
  return typeof provided === 'function' ? (provided as (needs: Given) => Port | Promise<Port>)(needs) : provided
}

/** Adapters are optional peers, so the one that a default needs may be missing. */
function installed<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause) => {
    const name = /^Cannot find package '(@tessaline\/adapter-[\w-]+)'/.exec(messageOf(cause))?.[1]
    if (!name) throw cause
    throw new DefinitionError(`${name} is not installed`, {
      fix: 'install it, or give another adapter in the config',
      cause,
    })
  })
}

function setting<Value>(
  name: string,
  text: string | undefined,
  expected: string,
  parse: (text: string) => Value | undefined,
): Value | undefined {
  const value = text ? parse(text) : undefined
  if (text && value === undefined) throw new DefinitionError(`${name} is "${text}"`, { fix: `set it to ${expected}` })
  return value
}

const BOOLEANS: Record<string, boolean> = { true: true, 1: true, false: false, 0: false }

/** Each gives the configured adapter for its port, or else the default for the environment. */
export const resolveAdapter = {
  async logger(deployment: Deployment): Promise<ILoggerPort> {
    const { adapters, env = process.env, oneShot } = deployment
    return (
      (await provide(adapters?.logger, undefined)) ??
      (await installed(import('@tessaline/adapter-pino'))).pinoLogger({
        level: env.LOG_LEVEL || undefined,
        destination: oneShot ? 'stderr' : 'stdout',
        pretty: modeOf(deployment) === 'development',
      })
    )
  },

  async database(deployment: Deployment): Promise<IDatabasePort> {
    const { adapters, env = process.env, root = '.' } = deployment
    const provided = await provide(adapters?.database, undefined)
    if (provided) return provided
    if (env.DATABASE_URL) {
      return (await installed(import('@tessaline/adapter-postgres'))).postgresDatabase({
        url: env.DATABASE_URL,
        pooler: setting(
          'DATABASE_POOLER',
          env.DATABASE_POOLER,
          'true or false',
          (text) => BOOLEANS[text.toLowerCase()],
        ),
        poolSize: setting('DATABASE_POOL_SIZE', env.DATABASE_POOL_SIZE, 'a whole number above 0', (text) =>
          /^[1-9]\d*$/.test(text) ? Number(text) : undefined,
        ),
      })
    }
    if (modeOf(deployment) === 'production') {
      throw new DefinitionError('DATABASE_URL is not set, and the embedded database is not for production', {
        fix: 'set DATABASE_URL to a PostgreSQL server',
      })
    }
    return (await installed(import('@tessaline/adapter-pglite'))).pgliteDatabase({
      directory: join(root, '.tessaline', 'data'),
    })
  },

  async auth(deployment: Deployment): Promise<IAuthPort> {
    const { adapters, env = process.env, root = '.', oneShot } = deployment
    const provided = await provide(adapters?.auth, undefined)
    if (provided) return provided
    const { jwtAuth } = await installed(import('@tessaline/adapter-jwt'))
    const { JWKS_URL: jwksUrl, JWT_ISSUER: issuer = '', JWT_AUDIENCE: audience = '' } = env
    if (jwksUrl) return jwtAuth({ jwksUrl, issuer, audience })
    const secret = env.JWT_SECRET || (modeOf(deployment) === 'development' && (await developmentSecret(root)))
    if (secret) return jwtAuth({ secret, issuer: issuer || undefined, audience: audience || undefined })
    const missing = new DefinitionError('JWT_SECRET is not set', {
      fix: 'set it to the output of `openssl rand -base64 32`, or set JWKS_URL, JWT_ISSUER and JWT_AUDIENCE',
    })
    if (!oneShot) throw missing
    return { name: 'none', verify: () => Promise.reject(missing), issue: () => Promise.reject(missing) }
  },

  async cache({ adapters, env = process.env }: Deployment, needs: Needs): Promise<ICachePort> {
    const provided = await provide(adapters?.cache, needs)
    if (provided) return provided
    if (!env.REDIS_URL) return sqlCache(needs.database)
    return (await installed(import('@tessaline/adapter-redis'))).redisCache({
      url: env.REDIS_URL,
      logger: needs.logger,
    })
  },

  async locking({ adapters, env = process.env }: Deployment, needs: Needs): Promise<ILockingPort> {
    const provided = await provide(adapters?.locking, needs)
    if (provided) return provided
    if (!env.REDIS_URL) return sqlLocking(needs.database)
    return (await installed(import('@tessaline/adapter-redis'))).redisLocking({
      url: env.REDIS_URL,
      logger: needs.logger,
    })
  },

  /** With none, workers take deliveries straight from the outbox table. */
  async eventTransport(
    { adapters, env = process.env }: Deployment,
    needs: Needs,
  ): Promise<IEventTransportPort | undefined> {
    const provided = await provide(adapters?.eventTransport, needs)
    if (provided || !env.REDIS_URL) return provided
    return (await installed(import('@tessaline/adapter-bullmq'))).bullmqTransport({
      url: env.REDIS_URL,
      logger: needs.logger,
    })
  },

  async scheduler({ adapters, env = process.env }: Deployment, needs: Needs): Promise<ISchedulerPort> {
    const provided = await provide(adapters?.scheduler, needs)
    if (provided) return provided
    if (!env.REDIS_URL) return (await installed(import('@tessaline/adapter-node-cron'))).nodeCronScheduler()
    return (await installed(import('@tessaline/adapter-bullmq'))).bullmqScheduler({
      url: env.REDIS_URL,
      logger: needs.logger,
    })
  },
}

export type Ports = {
  readonly [Port in keyof typeof resolveAdapter]: Awaited<ReturnType<(typeof resolveAdapter)[Port]>>
}

/** Opens every port. `opened` gets each adapter as it opens, so that the caller can close them whatever fails. */
export async function openPorts(deployment: Deployment, opened: Adapter[]): Promise<Ports> {
  const keep = <Port extends Adapter | undefined>(adapter: Port): Port => {
    if (adapter) opened.push(adapter)
    return adapter
  }
  const logger = await resolveAdapter.logger(deployment)
  const database = keep(await resolveAdapter.database(deployment))
  const needs = { database, logger }
  return {
    ...needs,
    auth: keep(await resolveAdapter.auth(deployment)),
    cache: keep(await resolveAdapter.cache(deployment, needs)),
    locking: keep(await resolveAdapter.locking(deployment, needs)),
    eventTransport: keep(await resolveAdapter.eventTransport(deployment, needs)),
    scheduler: keep(await resolveAdapter.scheduler(deployment, needs)),
  }
}
