import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { pgliteDatabase } from '@tessaline/adapter-pglite'
import { postgresDatabase } from '@tessaline/adapter-postgres'
import type { IDatabasePort } from '@tessaline/core'
import { createPostgresDatabase, postgresAvailable } from '@tessaline/dev-servers'
import { afterAll, describe } from 'vitest'

export type DatabaseKind = 'pglite' | 'postgres'

/** `open` gives a fresh, empty database, which is closed when the suite ends. */
export type DatabaseSuite = (open: () => Promise<IDatabasePort>, kind: DatabaseKind) => void

// Copying a new data folder is several times faster than making one.
async function openPglite(): Promise<IDatabasePort> {
  const scratch = process.env.TESSALINE_TEST_SCRATCH as string
  const template = join(scratch, 'pglite')
  if (!existsSync(template)) {
    const made = join(scratch, randomUUID())
    await (await pgliteDatabase({ directory: made })).close()
    // Another worker may have got there first, which is as good.
    await rename(made, template).catch(() => {})
  }
  const directory = join(scratch, randomUUID())
  await cp(template, directory, { recursive: true })
  return pgliteDatabase({ directory })
}

function describeOn(kind: DatabaseKind, title: string, suite: DatabaseSuite): void {
  describe.skipIf(kind === 'postgres' && !postgresAvailable)(`${title} (${kind})`, () => {
    const opened: IDatabasePort[] = []
    afterAll(async () => {
      await Promise.all(opened.map((database) => database.close()))
    })
    suite(async () => {
      const database =
        kind === 'pglite' ? await openPglite() : postgresDatabase({ url: await createPostgresDatabase() })
      opened.push(database)
      return database
    }, kind)
  })
}

export function describePostgres(title: string, suite: DatabaseSuite): void {
  describeOn('postgres', title, suite)
}

export function describeDatabases(title: string, suite: DatabaseSuite): void {
  describeOn('pglite', title, suite)
  describeOn('postgres', title, suite)
}
