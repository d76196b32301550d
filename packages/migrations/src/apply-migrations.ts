import type { IDatabasePort, ILoggerPort, SqlRunner } from '@tessaline/core'
import { type Migration, readMigrations, schemaAfter } from './files/read-migrations.ts'
import { refuseTransactionControl } from './files/transaction-control.ts'
import { compareHistory, type History, requireOneLine } from './history.ts'
import { planCatchUp } from './plan/catch-up.ts'
import { scriptOf } from './plan/change.ts'
import { isSameSchema } from './plan/plan-changes.ts'
import type { Schema } from './schema/schema.ts'
import { runScript, underSchemaLock } from './store/change-schema.ts'
import { recordMigration, recordSchema } from './store/ledger.ts'

export interface ApplyOptions {
  readonly database: IDatabasePort
  readonly directory: string
  readonly logger?: ILoggerPort | undefined
  /** Called as each file starts. */
  readonly onProgress?: ((name: string) => void) | undefined
}

export interface Applied {
  readonly applied: string[]
  /** Recorded without being run, because `syncSchema` had already changed the tables. */
  readonly adopted: string[]
  /** The adopted files that were edited by hand. Their edits did not run. */
  readonly skippedEdits: string[]
}

/**
 * Applies the pending files in order, each in one transaction together with its record. Any number of processes may
 * call it at once, and each file runs once. A failure leaves the earlier files applied.
 */
export async function applyMigrations({ database, directory, logger, onProgress }: ApplyOptions): Promise<Applied> {
  const migrations = await readMigrations(directory)
  const result: Applied = { applied: [], adopted: [], skippedEdits: [] }
  for (;;) {
    const done = await underSchemaLock(database, async (runner, ledger) => {
      const history = compareHistory(migrations, ledger)
      requireOneLine(history)
      const [next] = history.pending
      if (!next) return undefined
      onProgress?.(next.name)
      const isAdopted = next.snapshot !== undefined && !isSameSchema(ledger.schema, schemaAfter(history.applied))
      await (isAdopted ? catchUp(runner, ledger.schema, history) : run(runner, next))
      await recordMigration(runner, next.name, next.checksum)
      return { ...next, isAdopted }
    })
    if (!done) return result
    const { name, isAdopted, snapshot, checksum } = done
    result[isAdopted ? 'adopted' : 'applied'].push(name)
    logger?.info(isAdopted ? 'Recorded a migration that was already made' : 'Applied a migration', { migration: name })
    if (isAdopted && snapshot?.generated !== checksum) {
      result.skippedEdits.push(name)
      logger?.warn('The edits in an adopted migration did not run', { migration: name })
    }
  }
}

async function run(runner: SqlRunner, migration: Migration): Promise<void> {
  refuseTransactionControl(migration)
  await runScript(runner, migration.sql, 'The migration', migration.file)
  if (migration.snapshot) await recordSchema(runner, migration.snapshot.tables)
}

async function catchUp(runner: SqlRunner, current: Schema, { pending }: History): Promise<void> {
  const snapshots = pending.flatMap(({ snapshot }) => snapshot ?? [])
  const { changes, tables } = planCatchUp(current, snapshots)
  if (changes.length === 0) return
  await runScript(runner, scriptOf(changes), 'Bringing the tables in line with the migrations')
  await recordSchema(runner, tables)
}
