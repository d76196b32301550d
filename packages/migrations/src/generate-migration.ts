import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { type Catalog, snakeCase } from '@tessaline/core'
import { checksumOf } from './files/checksum.ts'
import { readMigrations, schemaAfter } from './files/read-migrations.ts'
import { fingerprintOf, GENERATED_HEADER, type Snapshot, snapshotPath } from './files/snapshot.ts'
import { type Consent, scriptOf } from './plan/change.ts'
import { requireConsent } from './plan/consent.ts'
import { planChanges } from './plan/plan-changes.ts'
import { schemaOf } from './schema/from-catalog.ts'

export interface GenerateOptions extends Consent {
  readonly catalog: Catalog
  readonly directory: string
  /** The words after the number. */
  readonly name?: string | undefined
  /** Writes a file for SQL of your own, whatever the models say. */
  readonly empty?: boolean | undefined
}

export interface Generated {
  /** The new file's path, or `undefined` when the models have not changed. */
  readonly file: string | undefined
  readonly changes: string[]
}

/**
 * Writes the SQL that leads from the last migration to the models. It needs no database. A change that would drop or
 * narrow data is a `RefusedChangesError` unless it is in `allow`.
 */
export async function generateMigration(options: GenerateOptions): Promise<Generated> {
  const { catalog, directory, allow, renames, empty } = options
  const migrations = await readMigrations(directory)
  const number = (migrations.at(-1)?.number ?? 0) + 1
  const words = slugOf(options.name ?? '') || (empty ? 'custom' : number === 1 ? 'initial' : 'changes')
  const name = `${String(number).padStart(4, '0')}_${words}`
  const file = join(directory, `${name}.sql`)
  const snapshotFile = snapshotPath(directory, name)
  if (empty) {
    await mkdir(directory, { recursive: true })
    // A migration that was deleted may have left its snapshot behind.
    await rm(snapshotFile, { force: true })
    await writeFile(file, '-- Your own SQL. It runs once, in one transaction.\n', { flag: 'wx' })
    return { file, changes: [] }
  }
  const base = schemaAfter(migrations)
  const tables = schemaOf(catalog)
  const { changes, misfits } = planChanges(base, tables, renames)
  if (changes.length === 0) return { file: undefined, changes: [] }
  if (misfits[0]) throw misfits[0]
  requireConsent(changes, allow)
  const sql = `${GENERATED_HEADER}\n\n${scriptOf(changes)}`
  const snapshot: Snapshot = { base: fingerprintOf(base), generated: checksumOf(sql), allow, renames, tables }
  await mkdir(dirname(snapshotFile), { recursive: true })
  await writeFile(snapshotFile, `${JSON.stringify(snapshot, null, 2)}\n`)
  await writeFile(file, sql, { flag: 'wx' })
  return { file, changes: changes.map(({ description }) => description) }
}

/** ASCII only, since file systems differ on how they store other letters. */
function slugOf(name: string): string {
  return snakeCase(name.normalize('NFD').replace(/[^ -~]/g, '')).slice(0, 80)
}
