import type { EngineMigrations } from '@tessaline/core'
import { createWorkTable, workQueueMigrations } from '@tessaline/work-queue'

const WHO_AND_WHY = `
  id uuid primary key,
  started_at timestamptz not null,
  context text,
  actor_id text collate "C",
  actor_type text,
  cause jsonb`

const lookUps = (table: string): string => `
  create index ${table}_actor on tessaline.${table} (actor_id, id) where actor_id is not null;
  create index ${table}_cause on tessaline.${table} ((cause ->> 'id'), id) where cause is not null;
  create index ${table}_event on tessaline.${table} ((cause ->> 'eventId'), id) where cause is not null;`

const auditIndexes = (table: string): string => `
  ${lookUps(table)}
  create index ${table}_name on tessaline.${table} (name, id);
  create index ${table}_failed on tessaline.${table} (status, id) where status <> 'succeeded';
  create index ${table}_operator on tessaline.${table} (id) where is_operator;`

// `run` holds the durable runs that have not ended, under their command's name as `queue`. `audit` holds all that have.
const TABLES = `
  ${createWorkTable(
    'run',
    `${WHO_AND_WHY},
     cancelled boolean not null default false,
     failure jsonb,
     signals text[] not null default '{}',
     start text not null`,
  )}
  ${lookUps('run')}
  create table tessaline.journal (
    run_id uuid not null,
    position integer not null,
    entries text not null,
    primary key (run_id, position)
  ) with (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 5000);
  create table tessaline.audit (
    ${WHO_AND_WHY},
    name text collate "C" not null,
    status text collate "C" not null,
    ended_at timestamptz not null default tessaline.now(),
    is_operator boolean not null default false,
    failure jsonb,
    rows json,
    result text,
    steps json
  );
  ${auditIndexes('audit')}
  create index audit_result on tessaline.audit (ended_at) where result is not null;
  -- What outlives the successes around it moves here, or each such row would pin a page of every index above.
  create table tessaline.audit_kept (primary key (id)) inherits (tessaline.audit);
  ${auditIndexes('audit_kept')}
  create table tessaline.idempotency_key (
    hash text collate "C" primary key,
    run_id uuid not null,
    fingerprint text not null,
    answer text,
    expires_at timestamptz
  );
  create index idempotency_key_expiry on tessaline.idempotency_key (expires_at);`

export const workflowMigrations: readonly EngineMigrations[] = [
  workQueueMigrations,
  { engine: 'workflow-runtime', steps: [{ version: 1, name: 'runs, journal, audit trail and keys', sql: TABLES }] },
]
