import { type Catalog, DefinitionError, type IDatabasePort } from '@tessaline/core'
import { type Migration, readMigrations, schemaAfter } from './files/read-migrations.ts'
import { compareHistory, requireOneLine } from './history.ts'
import { planChanges } from './plan/plan-changes.ts'
import { schemaOf } from './schema/from-catalog.ts'
import { readLedger } from './store/ledger.ts'

export interface StatusOptions {
  readonly database: IDatabasePort
  readonly directory: string
  readonly catalog: Catalog
}

export interface MigrationStatus {
  readonly applied: string[]
  readonly pending: string[]
  /** Applied, and edited since. */
  readonly changed: string[]
  /** Applied, but not in the folder, as when a newer release has migrated the database. */
  readonly unknown: string[]
  /** Changes to the models that no file has yet. */
  readonly ungenerated: string[]
  /** Nothing is pending, changed or ungenerated. */
  readonly upToDate: boolean
}

async function inspect({ database, directory, catalog }: StatusOptions) {
  const migrations = await readMigrations(directory)
  const history = compareHistory(migrations, await readLedger(database))
  const { changes } = planChanges(schemaAfter(migrations), schemaOf(catalog))
  return { history, ungenerated: changes.map(({ description }) => description) }
}

function namesOf(migrations: readonly Migration[]): string[] {
  return migrations.map(({ name }) => name)
}

/** Compares the models, the files and the database. It writes nothing. */
export async function migrationStatus(options: StatusOptions): Promise<MigrationStatus> {
  const { history, ungenerated } = await inspect(options)
  const { applied, pending, changed, unknown } = history
  return {
    applied: namesOf(applied),
    pending: namesOf(pending),
    changed: namesOf(changed),
    unknown: [...unknown],
    ungenerated,
    upToDate: pending.length + changed.length + ungenerated.length === 0,
  }
}

/** Throws, with the command that puts it right, unless the status is up to date. */
export async function requireMigrated(options: StatusOptions): Promise<void> {
  const { history, ungenerated } = await inspect(options)
  requireOneLine(history)
  if (history.pending.length > 0) {
    throw new DefinitionError(`The database has pending migrations: ${namesOf(history.pending).join(', ')}`, {
      fix: 'run `tessaline db migrate`',
    })
  }
  if (ungenerated.length > 0) {
    const list = ungenerated.map((change) => `\n  - ${change}`).join('')
    throw new DefinitionError(`The models have pending changes that no migration holds:${list}`, {
      fix: 'run `tessaline db generate`, commit its files, and run `tessaline db migrate`',
    })
  }
}
