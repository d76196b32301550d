import { setTimeout } from 'node:timers/promises'
import { AppError, DefinitionError, type ILoggerPort, messageOf } from '@tessaline/core'
import { Redis } from 'ioredis'

export interface RedisOptions {
  /** `redis://` or `rediss://`. */
  readonly url: string
  /** Goes before every key, so that apps can share a server. The default is `tessaline:`. */
  readonly prefix?: string | undefined
  /** How long a call waits for a server that does not answer. The default is 2,000. */
  readonly timeoutMs?: number | undefined
  /** Is told once when the server is lost, and once when it is back. */
  readonly logger?: ILoggerPort | undefined
}

export interface Connection {
  /** Connects on first use. While the server is down, it fails at once with `UNAVAILABLE`. */
  send<Result>(command: (redis: Redis) => Promise<Result>): Promise<Result>
  close(): Promise<void>
}

export function createConnection({ url, prefix = 'tessaline:', timeoutMs = 2000, logger }: RedisOptions): Connection {
  // Given anything else, ioredis would guess, and talk to whatever listens on this machine's default port.
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new DefinitionError('The Redis URL is not valid', { fix: 'write it as redis://user:password@host:port/db' })
  }
  const redis = new Redis(url, {
    keyPrefix: prefix,
    lazyConnect: true,
    connectTimeout: timeoutMs,
    commandTimeout: timeoutMs,
    socketTimeout: timeoutMs * 2,
    disconnectTimeout: 100,
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
    // After a failover, the old connection leads to a replica.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
    // A command sent after its caller gave up would take a lock that nobody releases.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
  })
  let firstAttempt: Promise<unknown> | undefined
  let outage: Error | undefined
  function lost(error: Error): void {
    if (!outage) logger?.warn('Redis is not available; calls to it fail until it is back', { reason: messageOf(error) })
    outage = error
  }
  redis.on('error', lost)
  redis.on('reconnecting', () => lost(outage ?? new Error('The connection was closed')))
  redis.on('ready', () => {
    if (outage) logger?.info('Redis is available again')
    outage = undefined
  })
  return {
    async send(command) {
      // `connect` waits for as long as a server takes to load its data.
      firstAttempt ??= Promise.race([redis.connect().catch(() => {}), setTimeout(timeoutMs, 0, { ref: false })])
      await firstAttempt
      try {
        return await command(redis)
      } catch (error) {
        // Only the message is kept, since ioredis puts the command's keys and values on its errors.
        throw new AppError('UNAVAILABLE', 'Redis is not available', { cause: messageOf(outage ?? error) })
      }
    },
    async close() {
      firstAttempt ??= Promise.resolve()
      if (redis.status === 'ready') await redis.quit().catch(() => {})
      redis.disconnect()
    },
  }
}
