import { closeSync, existsSync, openSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { DefinitionError } from '@tessaline/core'

export interface OpenEngine {
  readonly pglite: PGlite
  unlock(): void
}

/** Opens a data folder for this process alone. The system frees the lock when the process ends, however it ends. */
export async function openFolder(directory: string): Promise<OpenEngine> {
  // Pinned, since 1.6 crashes Node 20. The pinned version has no types.
  const { tryLock }: { tryLock(fd: number): boolean } = createRequire(import.meta.url)('fs-native-extensions')
  await mkdir(directory, { recursive: true })
  const lock = openSync(join(directory, 'lock'), 'a')
  try {
    if (!tryLock(lock)) {
      throw new DefinitionError(`The embedded database in ${resolve(directory)} is in use by another process`, {
        fix: 'stop that process, or set DATABASE_URL so that both can share a PostgreSQL server',
      })
    }
    const data = resolve(directory, 'pg')
    if (!existsSync(data)) {
      // Made aside, so that a process killed halfway leaves no broken database.
      const unfinished = `${data}.new`
      await rm(unfinished, { recursive: true, force: true })
      await (await PGlite.create(unfinished)).close()
      await rename(unfinished, data)
    }
    return { pglite: await PGlite.create(data), unlock: () => closeSync(lock) }
  } catch (error) {
    closeSync(lock)
    throw error
  }
}
