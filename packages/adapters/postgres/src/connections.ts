import { setTimeout } from 'node:timers/promises'
import { DatabaseError, type QueryResult, type Session, type Statement } from '@tessaline/core'
import pg from 'pg'
import { connectionFailure } from './connection-config.ts'
import { PreparedStatements } from './prepared-statements.ts'
import { type Outcome, RoundTrip } from './round-trip.ts'
import type { WatchSilence } from './silence.ts'

const DRAIN_POLL_MS = 5

const SETTINGS = {
  datestyle: 'ISO',
  timezone: 'UTC',
  bytea_output: 'hex',
  extra_float_digits: '1',
  standard_conforming_strings: 'on',
  // Compiling a plan takes longer than running the statements that are sent here.
  jit: 'off',
  // A frozen process loses its locks before its leases lapse.
  idle_in_transaction_session_timeout: '10s',
}

// For a role named "tessaline", the usual search path would find the engines' tables before the app's own.
const SEARCH_PATH = `replace(current_setting('search_path'), '"$user"', case current_user when 'tessaline' then 'public' else '"$user"' end)`

function applySettings(isLocal: boolean, more: Record<string, string> = {}): Statement {
  const calls = Object.entries({ ...SETTINGS, ...more }).map(
    ([name, value]) => `set_config('${name}', '${value}', ${isLocal})`,
  )
  return { text: `select ${calls.join(', ')}, set_config('search_path', ${SEARCH_PATH}, ${isLocal})` }
}

/**
 * glibc hands freed memory back to the system beyond twice the largest block that the process has ever freed, which
 * starts at 128 kB. Until a connection has freed a larger one, each large answer pays for its pages anew.
 */
const KEEP_FREED_MEMORY = `select octet_length(repeat(' ', ${2 ** 21}))`
const SESSION_SETTINGS = applySettings(false, { default_transaction_isolation: 'read committed' })
const TRANSACTION_SETTINGS = applySettings(true)
const SET_LIMIT = `select set_config('statement_timeout', $1, true)`

/** One connection while it is out of the pool. */
export class PooledSession implements Session {
  readonly #client: pg.PoolClient
  readonly #prepared: PreparedStatements
  /** Behind a pooler, each transaction may land on another server connection, so each brings its settings. */
  #needsSettings: boolean
  #isBroken = false

  constructor(client: pg.PoolClient, prepared: PreparedStatements, pooler: boolean) {
    this.#client = client
    this.#prepared = prepared
    this.#needsSettings = pooler
  }

  /** One round trip of prepared statements. Outside a transaction they commit or fail together. */
  attempt(statements: readonly Statement[]): Promise<Outcome> {
    const settingsAt = this.#needsSettings ? Number(statements[0]?.text.startsWith('begin')) : -1
    const sent = settingsAt < 0 ? statements : statements.toSpliced(settingsAt, 0, TRANSACTION_SETTINGS)
    this.#needsSettings = false
    return new Promise((resolve) => {
      this.#client.query(
        new RoundTrip(sent, this.#prepared, (outcome) => {
          if (outcome.error?.isDisconnect) this.#isBroken = true
          if (settingsAt >= 0) outcome.results.splice(settingsAt, 1)
          resolve(outcome)
        }),
      )
    })
  }

  async send(statements: readonly Statement[]): Promise<QueryResult[]> {
    const scriptAt = statements.findIndex(({ script }) => script)
    if (scriptAt < 0) {
      const { results, error } = await this.attempt(statements)
      if (error) throw error
      return results
    }
    const before = scriptAt > 0 ? await this.send(statements.slice(0, scriptAt)) : []
    await this.#client.query((statements[scriptAt] as Statement).text).catch((cause) => {
      const error = new DatabaseError(cause)
      if (error.isDisconnect) this.#isBroken = true
      throw error
    })
    const rest = statements.slice(scriptAt + 1)
    const after = await (rest.length > 0 ? this.send(rest) : Promise.resolve([])).catch((error) => {
      if (error instanceof DatabaseError) error.failedAt = scriptAt + 1 + (error.failedAt ?? 0)
      throw error
    })
    return [...before, { rows: [], rowCount: 0 }, ...after]
  }

  release(): void {
    // A transaction that was left open, as by a ROLLBACK that was cancelled, must not reach the next caller.
    this.#client.release(this.#isBroken || this.#client.getTransactionStatus() !== 'I')
  }
}

export interface Connections {
  acquire(): Promise<PooledSession>
  /** Serves those who already wait, and cuts off whatever is unfinished after the pool's time-out. */
  close(): Promise<void>
}

export function createConnections(
  config: pg.ClientConfig,
  size: number,
  pooler: boolean,
  watch: WatchSilence,
): Connections {
  const clients = new Set<pg.ClientBase>()
  let isClosing = false
  const preparedOn = new WeakMap<pg.ClientBase, PreparedStatements>()
  const pool = new pg.Pool({
    ...config,
    max: size,
    // An idle connection keeps its prepared statements.
    idleTimeoutMillis: 0,
    async onConnect(client) {
      // The statement in flight, or the next one, reports a broken connection.
      client.on('error', () => {})
      client.once('end', () => clients.delete(client))
      clients.add(client)
      watch(client)
      preparedOn.set(client, new PreparedStatements(!pooler))
      if (!pooler) await client.query(`${SESSION_SETTINGS.text}; ${KEEP_FREED_MEMORY}`)
    },
  }).on('error', () => {})
  return {
    acquire: () =>
      new Promise((resolve, reject) => {
        if (isClosing) return reject(connectionFailure('the database adapter is closed'))
        pool.connect((error, client) => {
          if (client && !error) resolve(new PooledSession(client, preparedOn.get(client) as PreparedStatements, pooler))
          else reject(connectionFailure(error))
        })
      }),
    async close() {
      isClosing = true
      // pg's own `end` leaves waiting callers unanswered, and waits for ever for a connection that is not given back.
      const deadline = performance.now() + (config.connectionTimeoutMillis ?? 0)
      const isBusy = () => pool.waitingCount > 0 || pool.idleCount < pool.totalCount
      while (isBusy() && performance.now() < deadline) await setTimeout(DRAIN_POLL_MS)
      const ended = pool.end()
      if (pool.totalCount === 0) return ended
      for (const client of clients) (client as pg.Client).connection.stream.destroy()
    },
  }
}

/** Runs statements on a connection of their own, outside any transaction, under one time limit each. */
export async function runAlone(session: PooledSession, statements: readonly Statement[]): Promise<Outcome> {
  const { timeoutMs, script } = statements[0] as Statement
  try {
    if (script) return { results: await session.send(statements) }
    const sent =
      timeoutMs === undefined ? statements : [{ text: SET_LIMIT, values: [Math.ceil(timeoutMs)] }, ...statements]
    let outcome = await session.attempt(sent)
    // Nothing was committed, and only this connection is sure to prepare it anew.
    if (outcome.error?.isStale) outcome = await session.attempt(sent)
    if (sent !== statements) outcome.results.shift()
    return outcome
  } finally {
    session.release()
  }
}
