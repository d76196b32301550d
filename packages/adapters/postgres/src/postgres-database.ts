import {
  DefinitionError,
  type IDatabasePort,
  type QueryResult,
  type SqlRunner,
  type Statement,
  transactionsOver,
} from '@tessaline/core'
import type { ClientConfig } from 'pg'
import { candidateConfigs, connectionFailure, negotiate } from './connection-config.ts'
import { type Connections, createConnections, type PooledSession, runAlone } from './connections.ts'
import { createNotifications } from './notifications.ts'
import { shareReads } from './shared-reads.ts'
import { silenceWatcher, type WatchSilence } from './silence.ts'

export interface PostgresOptions {
  readonly url: string
  /** The default is 10. Two more connections are kept, for leases and for notifications. */
  readonly poolSize?: number | undefined
  /** How long a caller waits for a connection before `UNAVAILABLE`. The default is 5,000. */
  readonly poolTimeoutMs?: number | undefined
  /**
   * `true` behind a pooler in transaction mode: statements are unnamed, and listeners poll. `false` says that a proxy
   * keeps sessions whole. Left out, a proxy is refused.
   */
  readonly pooler?: boolean | undefined
}

interface Opened {
  readonly config: ClientConfig
  readonly watch: WatchSilence
  readonly pool: Connections
  readonly reserved: Connections
}

/** Connects at the first statement, and again whenever a connection is lost. */
export function postgresDatabase({ url, poolSize = 10, poolTimeoutMs = 5000, pooler }: PostgresOptions): IDatabasePort {
  const candidates = candidateConfigs(url, poolTimeoutMs)
  let opened: Opened | undefined
  let opening: Promise<Opened> | undefined
  let closing: Promise<void> | undefined

  async function connect(): Promise<Opened> {
    const { config, isPooled } = await negotiate(candidates)
    if (isPooled && pooler === undefined) {
      throw new DefinitionError('The database URL leads to a connection pooler, such as PgBouncer', {
        fix: 'turn on pooler mode with DATABASE_POOLER=true, or postgresDatabase({ url, pooler: true }). For a pooler in session mode, set it to false',
      })
    }
    const isPooler = pooler === true
    const watch = silenceWatcher(config, poolTimeoutMs, isPooled || isPooler)
    opened = {
      config,
      watch,
      pool: createConnections(config, poolSize, isPooler, watch),
      reserved: createConnections(config, 1, isPooler, watch),
    }
    return opened
  }

  async function open(): Promise<Opened> {
    if (opened) return opened
    if (closing) throw connectionFailure('the database adapter is closed')
    opening ??= connect().finally(() => {
      opening = undefined
    })
    return opening
  }

  const acquire = (from: 'pool' | 'reserved'): Promise<PooledSession> =>
    opened ? opened[from].acquire() : open().then((ready) => ready[from].acquire())

  const runnerOn = (from: 'pool' | 'reserved'): SqlRunner => ({
    async query<Row>(statement: Statement) {
      const { results, error } = await runAlone(await acquire(from), [statement])
      if (error) throw error
      return results[0] as QueryResult<Row>
    },
  })

  const notifications = createNotifications(open, pooler === true)
  const read = shareReads(async (statements, onSent) => {
    const session = await acquire('pool')
    onSent?.()
    return runAlone(session, statements)
  })

  return {
    name: pooler ? 'postgres (pooler mode)' : 'postgres',
    ...runnerOn('pool'),
    ...transactionsOver(() => acquire('pool')),
    read: read as IDatabasePort['read'],
    reserved: runnerOn('reserved'),
    listen: notifications.listen,
    notify: notifications.notify,
    close() {
      closing ??= (async () => {
        await opening?.catch(() => {})
        await Promise.all([notifications.close(), opened?.pool.close(), opened?.reserved.close()])
      })()
      return closing
    },
  }
}
