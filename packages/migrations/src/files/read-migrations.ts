import { isUtf8 } from 'node:buffer'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { DefinitionError, messageOf } from '@tessaline/core'
import type { Schema } from '../schema/schema.ts'
import { checksumOf, normalize } from './checksum.ts'
import { fingerprintOf, GENERATED_HEADER, type Snapshot, snapshotPath } from './snapshot.ts'

export interface Migration {
  readonly number: number
  /** The file's name without `.sql`. */
  readonly name: string
  readonly file: string
  readonly sql: string
  readonly checksum: string
  readonly snapshot: Snapshot | undefined
}

const REGENERATE = 'if it is not applied anywhere, delete it and run `tessaline db generate` again'

/** The folder's migrations in order, checked to be one unbroken line. A missing folder has none. */
export async function readMigrations(directory: string): Promise<Migration[]> {
  const entries = (await unlessMissing(readdir(directory))) ?? []
  const names = entries.filter((entry) => /^[^.].*\.sql$/i.test(entry)).sort()
  const migrations = await Promise.all(names.map((entry) => readMigration(directory, entry)))
  migrations.sort((a, b) => a.number - b.number)
  let schema: Schema = []
  for (const [place, { number, file, snapshot }] of migrations.entries()) {
    const previous = migrations[place - 1]
    if (previous?.number === number) {
      throw new DefinitionError(`It has the same number as ${previous.name}.sql, as happens when two branches merge`, {
        fix: 'delete the one that is not applied anywhere, and run `tessaline db generate` again',
        file,
      })
    }
    if (snapshot && snapshot.base !== fingerprintOf(schema)) {
      throw new DefinitionError('It was generated after other migrations than those that now come before it', {
        fix: `restore the earlier files; or, ${REGENERATE}`,
        file,
      })
    }
    schema = snapshot?.tables ?? schema
  }
  return migrations
}

/** The schema that these migrations lead to. */
export function schemaAfter(migrations: readonly Migration[]): Schema {
  return migrations.findLast(({ snapshot }) => snapshot)?.snapshot?.tables ?? []
}

async function readMigration(directory: string, entry: string): Promise<Migration> {
  const file = join(directory, entry)
  const [, name, digits] = /^((\d{1,15})[_-].+)\.sql$/i.exec(entry) ?? []
  if (!name) {
    throw new DefinitionError('A migration needs a number', { fix: 'name it like 0002_fill_prices.sql', file })
  }
  const sql = decode(await readFile(file), file)
  const snapshot = await readSnapshot(snapshotPath(directory, name))
  if (!snapshot && sql.startsWith(GENERATED_HEADER)) {
    throw new DefinitionError(`Its snapshot, snapshots/${name}.json, is missing`, {
      fix: `restore that file and commit it; or, ${REGENERATE}`,
      file,
    })
  }
  return { number: Number(digits), name, file, sql, checksum: checksumOf(sql), snapshot }
}

async function readSnapshot(file: string): Promise<Snapshot | undefined> {
  const bytes = await unlessMissing(readFile(file))
  if (!bytes) return undefined
  const text = decode(bytes, file)
  try {
    const snapshot: Snapshot = JSON.parse(text)
    if (!Array.isArray(snapshot.tables)) throw new Error('it lists no tables')
    return snapshot
  } catch (error) {
    throw new DefinitionError(`The snapshot cannot be read: ${messageOf(error)}`, {
      fix: 'restore it from version control',
      file,
    })
  }
}

function decode(bytes: Buffer, file: string): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return normalize(bytes.toString())
  throw new DefinitionError('The file is not UTF-8 text', { fix: 'save it as UTF-8', file })
}

async function unlessMissing<Result>(reading: Promise<Result>): Promise<Result | undefined> {
  try {
    return await reading
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined
    throw error
  }
}
