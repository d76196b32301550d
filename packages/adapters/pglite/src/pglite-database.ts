import { setImmediate } from 'node:timers/promises'
import { PGlite } from '@electric-sql/pglite'
import {
  DatabaseError,
  type IDatabasePort,
  Listeners,
  type QueryResult,
  type Session,
  type Statement,
  transactionsOver,
} from '@tessaline/core'
import { Mutex, withTimeout } from 'async-mutex'
import { openFolder } from './open-folder.ts'
import { crashed, runStatement } from './run-statement.ts'

export interface PgliteOptions {
  /** Where the data is kept. Without it, the database lives in memory. */
  readonly directory?: string | undefined
  /** How long a caller waits for the one connection. The default is 10,000. */
  readonly waitTimeoutMs?: number | undefined
}

const BUSY =
  'The embedded database has one connection, and an open transaction is holding it. ' +
  'Inside a command, read with step.query and write with steps: anything else waits for that command to end.'

/** PostgreSQL inside this process, for development and tests. */
export async function pgliteDatabase({
  directory,
  waitTimeoutMs = 10_000,
}: PgliteOptions = {}): Promise<IDatabasePort> {
  const { pglite, unlock } = directory ? await openFolder(directory) : { pglite: await PGlite.create(), unlock() {} }
  // At the default depth, runaway recursion overflows JavaScript's stack first, which the engine does not survive.
  await pglite.exec(`set timezone = 'UTC'; set max_stack_depth = '250kB'`)
  const mutex = withTimeout(new Mutex(), waitTimeoutMs)
  const listeners = new Listeners()
  let closing: Promise<void> | undefined
  let hasCrashed = false

  async function acquire(): Promise<Session> {
    // Statements never wait for I/O, so a loop of them would otherwise keep timers and sockets from their turn.
    await setImmediate()
    const release = await mutex.acquire().catch(() => {
      throw new DatabaseError(new Error(BUSY))
    })
    return {
      release,
      async send(statements) {
        if (pglite.closed) throw new DatabaseError(new Error('The embedded database is closed'))
        const results: QueryResult[] = []
        // A crashed engine answers nonsense, or spins for ever on the next statement.
        if (hasCrashed) throw crashed()
        try {
          for (const statement of statements) results.push(await runStatement(pglite, statement))
          return results
        } catch (error) {
          if (error instanceof DatabaseError) {
            error.failedAt = results.length
            hasCrashed = error.isDisconnect
          }
          throw error
        }
      },
    }
  }

  async function query<Row>(statement: Statement): Promise<QueryResult<Row>> {
    const session = await acquire()
    try {
      return (await session.send([statement]))[0] as QueryResult<Row>
    } finally {
      session.release()
    }
  }

  async function close(): Promise<void> {
    const session = await acquire().catch(() => undefined)
    await pglite.close().finally(() => {
      session?.release()
      unlock()
    })
  }

  return {
    name: 'pglite',
    query,
    read: query,
    reserved: { query },
    ...transactionsOver(acquire),
    listen: async (channel, listener) => listeners.add(channel, listener),
    notify: (channel, payload) => listeners.tell(channel, payload),
    close() {
      closing ??= close()
      return closing
    },
  }
}
