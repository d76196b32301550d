import { DefinitionError } from '../errors.ts'
import type { IDatabasePort, SqlRunner } from '../ports/database.ts'

/** The tables of one engine or adapter, all in the schema `tessaline`. A released step is never edited. */
export interface EngineMigrations {
  readonly engine: string
  /** Numbered from 1, in order. */
  readonly steps: readonly { readonly version: number; readonly name: string; readonly sql: string }[]
}

export interface PendingEngineStep {
  readonly engine: string
  readonly version: number
  readonly name: string
  readonly sql: string
}

/** Every change to the schema, the user's own too, is made under this lock. It ends with the transaction. */
export const SCHEMA_LOCK = { text: `select pg_advisory_xact_lock(hashtextextended('tessaline.schema', 0))` }

const FOUNDATION: EngineMigrations = {
  engine: 'core',
  steps: [
    {
      version: 1,
      name: 'schema and clock',
      sql: `
        create schema if not exists tessaline;
        create table tessaline.engine_migration (
          engine text not null,
          version integer not null,
          name text not null,
          applied_at timestamptz not null default now(),
          primary key (engine, version)
        );
        create function tessaline.now() returns timestamptz
          language sql stable parallel safe as 'select statement_timestamp()';`,
    },
  ],
}

async function appliedVersions(runner: SqlRunner): Promise<Map<string, number>> {
  const ledger = await runner.query({
    text: `select from pg_catalog.pg_tables where schemaname = 'tessaline' and tablename = 'engine_migration'`,
  })
  if (ledger.rowCount === 0) return new Map()
  const { rows } = await runner.query<[string, number]>({
    text: 'select engine, max(version) from tessaline.engine_migration group by engine',
    rowMode: 'array',
  })
  return new Map(rows)
}

/** The steps that the database lacks. Throws if it has steps that this code does not know. */
export async function pendingEngineSteps(
  runner: SqlRunner,
  engines: readonly EngineMigrations[],
): Promise<PendingEngineStep[]> {
  const applied = await appliedVersions(runner)
  const distinct = new Map([FOUNDATION, ...engines].map(({ engine, steps }) => [engine, steps]))
  return [...distinct].flatMap(([engine, steps]) => {
    const current = applied.get(engine) ?? 0
    if (current > steps.length) {
      throw new DefinitionError(
        `The database is newer than this code: its "${engine}" tables are at version ${current}, and this code knows ${steps.length}`,
        { fix: 'upgrade Tessaline to the version that migrated this database' },
      )
    }
    return steps.slice(current).map((step) => ({ engine, ...step }))
  })
}

/** Applies the missing steps in one transaction, and gives them. Any number of processes may call it at once. */
export async function migrateEngines(
  database: IDatabasePort,
  engines: readonly EngineMigrations[],
): Promise<PendingEngineStep[]> {
  if ((await pendingEngineSteps(database, engines)).length === 0) return []
  return database.transaction(async (scope) => {
    await scope.query(SCHEMA_LOCK)
    const pending = await pendingEngineSteps(scope, engines)
    for (const { engine, version, name, sql } of pending) {
      await scope.query({ text: sql, script: true })
      await scope.query({
        text: 'insert into tessaline.engine_migration (engine, version, name) values ($1, $2, $3)',
        values: [engine, version, name],
      })
    }
    return pending
  })
}
