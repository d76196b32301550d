import {
  DatabaseError,
  DefinitionError,
  type IDatabasePort,
  migrateEngines,
  SCHEMA_LOCK,
  type SqlRunner,
} from '@tessaline/core'
import { named, type Schema } from '../schema/schema.ts'
import { type Ledger, ledgerMigrations, readLedger } from './ledger.ts'

// PostgreSQL puts a schema named after the user first in the path, and for the user `tessaline` that is the engines'.
const SETTINGS = {
  text: `select set_config('statement_timeout', '0', true), set_config('timezone', 'UTC', true),
           set_config('search_path', array_to_string(array(
             select quote_ident(name) from unnest(current_schemas(false)) as name where name <> 'tessaline'), ','), true)`,
}

const ENGINE_TABLES_IN_PATH = {
  text: `select tablename as name from pg_catalog.pg_tables
         where schemaname = 'tessaline' and 'tessaline' = any(current_schemas(false))`,
}

/** Runs `work` in one transaction, while no other process changes the schema. */
export async function underSchemaLock<Result>(
  database: IDatabasePort,
  work: (runner: SqlRunner, ledger: Ledger) => Promise<Result>,
): Promise<Result> {
  await migrateEngines(database, ledgerMigrations)
  return database.transaction(async (scope) => {
    const inPath = await scope.query<{ name: string }>(ENGINE_TABLES_IN_PATH)
    await scope.batch([SETTINGS, SCHEMA_LOCK])
    const result = await work(scope, await readLedger(scope))
    if (inPath.rowCount > 0) refuseHiddenTables((await readLedger(scope)).schema, inPath.rows)
    return result
  })
}

function refuseHiddenTables(schema: Schema, engineTables: readonly { name: string }[]): void {
  const hidden = engineTables.find(({ name }) => named(schema, name))
  if (!hidden) return
  throw new DefinitionError(`The table "${hidden.name}" would be hidden by Tessaline's own table of that name`, {
    fix: 'take the schema "tessaline" out of the search path: alter role current_user set search_path = public',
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
