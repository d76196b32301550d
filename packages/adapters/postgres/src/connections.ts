import { DatabaseError, type QueryResult, type Session, type Statement } from '@tessaline/core'
import pg from 'pg'
import { connectionFailure } from './connection-config.ts'
import { PreparedStatements } from './prepared-statements.ts'
import { type Outcome, RoundTrip } from './round-trip.ts'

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

const SESSION_SETTINGS = applySettings(false, { default_transaction_isolation: 'read committed' })
const TRANSACTION_SETTINGS = applySettings(true)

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
    const after = scriptAt + 1 < statements.length ? await this.send(statements.slice(scriptAt + 1)) : []
    return [...before, { rows: [], rowCount: 0 }, ...after]
  }

  release(): void {
    this.#client.release(this.#isBroken)
  }
}

export interface Connections {
  acquire(): Promise<PooledSession>
  close(): Promise<void>
}

export function createConnections(config: pg.ClientConfig, size: number, pooler: boolean): Connections {
  const preparedOn = new WeakMap<pg.ClientBase, PreparedStatements>()
  const pool = new pg.Pool({
    ...config,
    max: size,
    // An idle connection keeps its prepared statements.
    idleTimeoutMillis: 0,
    async onConnect(client) {
      // The statement in flight, or the next one, reports a broken connection.
      client.on('error', () => {})
      preparedOn.set(client, new PreparedStatements(!pooler))
      if (!pooler) await client.query(SESSION_SETTINGS.text)
    },
  }).on('error', () => {})
  return {
    acquire: () =>
      new Promise((resolve, reject) => {
        pool.connect((error, client) => {
          if (client && !error) resolve(new PooledSession(client, preparedOn.get(client) as PreparedStatements, pooler))
          else reject(connectionFailure(error))
        })
      }),
    close: () => pool.end(),
  }
}

/** Runs statements on a connection of their own, outside any transaction, under one time limit each. */
export async function runAlone(session: PooledSession, statements: readonly Statement[]): Promise<Outcome> {
  const { timeoutMs, script } = statements[0] as Statement
  try {
    if (script) return { results: await session.send(statements) }
    if (timeoutMs === undefined) return await session.attempt(statements)
    const limit = { text: `select set_config('statement_timeout', $1, true)`, values: [Math.ceil(timeoutMs)] }
    const outcome = await session.attempt([limit, ...statements])
    outcome.results.shift()
    return outcome
  } finally {
    session.release()
  }
}
