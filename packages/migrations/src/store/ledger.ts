import { type EngineMigrations, pendingEngineSteps, type SqlRunner } from '@tessaline/core'
import type { Schema } from '../schema/schema.ts'

/** The tables in which this package notes what it has done. It creates them itself. */
export const ledgerMigrations: readonly EngineMigrations[] = [
  {
    engine: 'migrations',
    steps: [
      {
        version: 1,
        name: 'applied files and owned tables',
        sql: `
          create table tessaline.model_migration (
            name text collate "C" primary key,
            checksum text not null,
            applied_at timestamptz not null default now()
          );
          create table tessaline.model_schema (
            only_row boolean primary key default true check (only_row),
            tables json not null
          );
          insert into tessaline.model_schema (tables) values ('[]');`,
      },
    ],
  },
]

export interface Ledger {
  /** The tables that Tessaline made, as it left them. It knows of no others, so it never touches any. */
  readonly schema: Schema
  /** The checksum of each applied file, by name. */
  readonly applied: ReadonlyMap<string, string>
}

/** Writes nothing, so it also serves a database that was never migrated. */
export async function readLedger(runner: SqlRunner): Promise<Ledger> {
  const pending = await pendingEngineSteps(runner, ledgerMigrations)
  const isMissing = pending.some(({ engine, version }) => engine === 'migrations' && version === 1)
  if (isMissing) return { schema: [], applied: new Map() }
  const { rows } = await runner.query<{ tables: Schema; applied: [string, string][] | null }>({
    text: `select tables,
             (select json_agg(json_build_array(name, checksum) order by name) from tessaline.model_migration) as applied
           from tessaline.model_schema`,
  })
  return { schema: rows[0]?.tables ?? [], applied: new Map(rows[0]?.applied) }
}

export async function recordSchema(runner: SqlRunner, schema: Schema): Promise<void> {
  await runner.query({ text: 'update tessaline.model_schema set tables = $1', values: [JSON.stringify(schema)] })
}

export async function recordMigration(runner: SqlRunner, name: string, checksum: string): Promise<void> {
  await runner.query({
    text: 'insert into tessaline.model_migration (name, checksum) values ($1, $2)',
    values: [name, checksum],
  })
}
