import {
  DatabaseError,
  DefinitionError,
  type IDatabasePort,
  migrateEngines,
  SCHEMA_LOCK,
  type SqlRunner,
} from '@tessaline/core'
import { type Ledger, ledgerMigrations, readLedger } from './ledger.ts'

/** A migration may rewrite a large table, or wait for another process that is doing so. */
const NO_TIME_LIMIT = { text: 'set local statement_timeout = 0' }

/** Runs `work` in one transaction, while no other process changes the schema. */
export async function underSchemaLock<Result>(
  database: IDatabasePort,
  work: (runner: SqlRunner, ledger: Ledger) => Promise<Result>,
): Promise<Result> {
  await migrateEngines(database, ledgerMigrations)
  return database.transaction(async (scope) => {
    await scope.batch([NO_TIME_LIMIT, SCHEMA_LOCK])
    return work(scope, await readLedger(scope))
  })
}

const FIXES: Readonly<Record<string, string>> = {
  '42P07': 'Tessaline never touches a table that it did not create: rename the model, or move that table away',
  '23502': 'the table has rows: give the field .default() or .nullable(), or fill it with SQL in a migration',
  '23503': 'some rows point at rows that do not exist: correct them first',
  '23505': 'some rows hold the same value: correct them first',
  '23514': 'some rows hold a value that the field no longer takes: correct them first',
  '2BP01': 'a view or a table that Tessaline did not create depends on it: remove that dependency first',
}

/** Runs DDL, and explains a refusal. `what` is the subject of "... failed". */
export async function runScript(runner: SqlRunner, text: string, what: string, file?: string): Promise<void> {
  try {
    await runner.query({ text, script: true })
  } catch (error) {
    if (!(error instanceof DatabaseError) || error.isDisconnect) throw error
    const fallback = error.sqlState.startsWith('22')
      ? 'some rows hold a value that cannot be converted: correct them first'
      : 'correct the cause, and try again'
    throw new DefinitionError(`${what} failed, and was rolled back: ${error.message}`, {
      fix: FIXES[error.sqlState] ?? fallback,
      file,
      cause: error,
    })
  }
}
