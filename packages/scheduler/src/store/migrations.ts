import type { EngineMigrations } from '@tessaline/core'
import { createWorkTable, workQueueMigrations } from '@tessaline/work-queue'

export const schedulerMigrations: readonly EngineMigrations[] = [
  workQueueMigrations,
  {
    engine: 'scheduler',
    steps: [
      {
        version: 1,
        name: 'jobs and ticks',
        sql: `
          create table tessaline.job (
            name text collate "C" primary key,
            schedule text not null,
            time_zone text not null,
            next_at timestamptz not null
          );
          ${createWorkTable(
            'tick',
            `id bigint generated always as identity primary key,
             scheduled_at timestamptz not null,
             manual boolean not null default false,
             skipped boolean not null default false,
             duration_ms float8,
             result json`,
          )}
          create index tick_of_job on tessaline.tick (queue, id);
          create index tick_unusual on tessaline.tick (id) where state <> 'done' or skipped;`,
      },
    ],
  },
]
