import type { EngineMigrations } from '@tessaline/core'
import { createWorkTable, workQueueMigrations } from '@tessaline/work-queue'

// `item_seen` outlives `item`: it is what makes an id unique for ever, and it is never updated or pruned.
// Payloads are `json`, not `jsonb`, which cannot hold a NUL.
export const outboundMigrations: readonly EngineMigrations[] = [
  workQueueMigrations,
  {
    engine: 'outbound-translation',
    steps: [
      {
        version: 1,
        name: 'items',
        sql: `
          ${createWorkTable(
            'item',
            `id bigint primary key,
             created_at timestamptz not null default tessaline.now(),
             digest uuid not null,
             depth integer not null,
             event_id text collate "C" not null,
             traceparent text,
             item_id json not null,
             payload json not null,
             result json,
             ignored jsonb`,
          )}
          create sequence tessaline.item_number owned by tessaline.item.id;
          create index item_of_slice on tessaline.item (queue, id);
          create index item_of_event on tessaline.item (event_id);
          create index item_troubled on tessaline.item (id) where state <> 'done' and failures > 0;
          create table tessaline.item_seen (
            digest uuid primary key,
            fingerprint uuid not null,
            item bigint not null
          );`,
      },
    ],
  },
]
