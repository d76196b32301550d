import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { IDatabasePort } from '@tessaline/core'
import { onTestFinished } from 'vitest'

export async function scratchFolder(): Promise<string> {
  const root = await mkdtemp(join(tmpdir(), 'tessaline migrations '))
  onTestFinished(() => rm(root, { recursive: true, force: true }))
  return join(root, 'migrations')
}

export async function execute(database: IDatabasePort, text: string): Promise<void> {
  await database.query({ text, script: true })
}

export function wipe(database: IDatabasePort): Promise<void> {
  return execute(database, 'drop schema if exists tessaline, public cascade; create schema public')
}

/** Rows go through JSON, so that one prepared statement serves a table whose columns change. */
export async function rowsOf(database: IDatabasePort, table: string): Promise<Record<string, unknown>[]> {
  const { rows } = await database.query<{ row: Record<string, unknown> }>({
    text: `select to_jsonb(t) - 'created_at' - 'updated_at' as row from "${table}" t order by to_jsonb(t) ->> 'id', 1`,
  })
  return rows.map(({ row }) => row)
}

/** What PostgreSQL itself says of the tables, one line for each column, constraint and index. */
export async function structureOf(database: IDatabasePort): Promise<string[]> {
  const { rows } = await database.query<{ line: string }>({
    text: `
      select concat_ws(' ', relname || '.' || attname, format_type(atttypid, atttypmod),
          'collate ' || nullif(collname, 'default'), case when attnotnull then 'not null' end,
          'default ' || pg_get_expr(adbin, adrelid)) as line
        from pg_class c join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped
          left join pg_attrdef on adrelid = c.oid and adnum = attnum
          left join pg_collation l on l.oid = attcollation
        where relnamespace = 'public'::regnamespace and relkind = 'r'
      union all select concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid))
        from pg_constraint where connamespace = 'public'::regnamespace and contype <> 'n'
      union all select indexdef from pg_indexes where schemaname = 'public'`,
  })
  return rows.map(({ line }) => line).sort()
}
