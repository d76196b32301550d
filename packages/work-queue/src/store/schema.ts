import { createHash } from 'node:crypto'
import type { EngineMigrations } from '@tessaline/core'

/** The SQLSTATE with which a fenced statement fails once its lease has gone to someone else. */
export const LEASE_LOST = 'TL001'

/** The key of a row that is waiting for its queue's `keyOf`. */
export const UNKEYED = ''

export const workQueueMigrations: EngineMigrations = {
  engine: 'work-queue',
  steps: [
    {
      version: 1,
      name: 'fence, rates and activity',
      sql: `
        create function tessaline.require_lease(held boolean) returns boolean language plpgsql as $$
        begin
          if not held then raise 'The lease on this work was lost' using errcode = '${LEASE_LOST}'; end if;
          return true;
        end $$;
        create table tessaline.work_start (
          work text not null,
          queue text not null,
          at timestamptz not null,
          count integer not null
        );
        create index work_start_at on tessaline.work_start (work, queue, at);
        create table tessaline.work_activity (
          work text not null,
          at timestamptz not null,
          succeeded integer not null,
          failed integer not null,
          primary key (work, at)
        );`,
    },
  ],
}

/**
 * The SQL that creates `tessaline.<name>` as a table of work. `columns` are the engine's own, with a primary key `id`.
 *
 * No index covers what a plain claim or a renewal changes, and pages are left half empty, so neither writes to an index.
 */
export function createWorkTable(name: string, columns: string): string {
  return `
    create table tessaline.${name} (
      due_at timestamptz not null default tessaline.now(),
      lease_until timestamptz,
      finished_at timestamptz,
      fence integer,
      failures integer not null default 0,
      lapses integer not null default 0,
      lapsed boolean not null default false,
      counted boolean not null default false,
      nudged boolean not null default false,
      state text collate "C" not null default 'pending',
      queue text collate "C" not null,
      key text collate "C",
      error text,
      history jsonb,
      ${columns}
    ) with (fillfactor = 45, autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 5000);
    create index ${name}_due on tessaline.${name} (queue, due_at, id) where state = 'pending';
    create index ${name}_finished on tessaline.${name} (state, finished_at) where finished_at is not null;
    create index ${name}_counted on tessaline.${name} (queue, key) where counted;
    create index ${name}_key on tessaline.${name} (queue, key, state, id) where key is not null and finished_at is null;`
}

/** Any text, of any length, as a short value for the `key` column or a unique index. */
export function workKey(text: string): string {
  return createHash('sha256').update(text, 'utf16le').digest('base64url')
}
