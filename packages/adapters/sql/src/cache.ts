import { createHash } from 'node:crypto'
import { type ICachePort, type IDatabasePort, type ILockingPort, lockingOver, type SqlRunner } from '@tessaline/core'
import { DELETE, DELETE_IF_EQUAL, GET, REPLACE, SET, SET_IF_ABSENT, SWEEP } from './store/entries.ts'
import { sqlAdapterMigrations } from './store/migrations.ts'

const WRITES_PER_SWEEP = 200

/** A cache in the table `tessaline.cache`, shared by every process and as durable as the database. */
export function sqlCache(database: IDatabasePort): ICachePort {
  return cacheOn(database)
}

/** Locks in the same table. They use the reserved connection, so a busy pool cannot make a lease lapse. */
export function sqlLocking(database: IDatabasePort): ILockingPort {
  return lockingOver(cacheOn(database.reserved))
}

// An index cannot hold a long key, and a text column cannot hold a NUL.
const digest = (key: string) => createHash('sha256').update(key).digest()

function cacheOn(runner: SqlRunner): ICachePort {
  let writes = 0

  async function changes(text: string, ...values: unknown[]): Promise<boolean> {
    return (await runner.query({ text, values })).rowCount > 0
  }

  async function write(text: string, key: string, value: string, ttl: number): Promise<boolean> {
    // Writes clear away more rows than they add, so the table is bounded with no timer.
    if (writes++ % WRITES_PER_SWEEP === 0) await changes(SWEEP, WRITES_PER_SWEEP * 5)
    return changes(text, digest(key), Buffer.from(value), ttl)
  }

  return {
    name: 'sql',
    migrations: sqlAdapterMigrations,
    async get(key) {
      const { rows } = await runner.query<{ value: Uint8Array }>({ text: GET, values: [digest(key)] })
      return rows[0] && Buffer.from(rows[0].value).toString()
    },
    async set(key, value, ttl) {
      await write(SET, key, value, ttl)
    },
    setIfAbsent: (key, value, ttl) => write(SET_IF_ABSENT, key, value, ttl),
    replace: (key, expected, next) =>
      next
        ? changes(REPLACE, digest(key), Buffer.from(next.value), next.ttl, Buffer.from(expected))
        : changes(DELETE_IF_EQUAL, digest(key), Buffer.from(expected)),
    async delete(key) {
      await changes(DELETE, digest(key))
    },
  }
}
