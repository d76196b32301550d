import type { EngineMigrations } from '@tessaline/core'
import { createWorkTable, UNKEYED, type WorkTable, workQueueMigrations } from '@tessaline/work-queue'

/** Messages are stored as JSON text and never parsed in SQL, which would refuse a NUL or a lone surrogate. */
export const DELIVERY_TABLE: WorkTable = { name: 'delivery', idType: 'bigint', select: 'message' }

export interface DeliveryRow {
  readonly message: string
}

const TABLES = `
  create table tessaline.subscription (
    event_name text collate "C" not null,
    subscriber text collate "C" not null,
    is_ordered boolean not null,
    seen_at timestamptz not null default tessaline.now(),
    primary key (event_name, subscriber)
  );

  -- One row holds the events that were committed together, a line each. Its id is the lowest of theirs.
  create table tessaline.event_batch (
    created_at timestamptz not null default tessaline.now(),
    id text collate "C" primary key,
    run_id text collate "C",
    names text[] collate "C" not null,
    messages text not null,
    deliveries json
  );
  alter table tessaline.event_batch alter messages set storage external, alter deliveries set storage external;
  create index event_batch_run on tessaline.event_batch (run_id) where run_id is not null;
  create index event_batch_names on tessaline.event_batch using gin (names);

  ${createWorkTable('delivery', 'id bigint generated always as identity primary key, message text not null')}

  -- Gives the ids of the new deliveries, by subscriber.
  create function tessaline.fan_out(names text[], messages text) returns json
  language plpgsql set plan_cache_mode = force_generic_plan as $$
  declare made json;
  begin
    with inserted as (
      insert into tessaline.delivery (queue, key, due_at, message)
      select subscriber, case when is_ordered then '${UNKEYED}' end, (select tessaline.now()), message
      from unnest(names, string_to_array(messages collate "C", E'\\n')) with ordinality event (name, message, place)
      join tessaline.subscription on event_name = event.name
      order by place
      returning id, queue)
    select json_object_agg(queue, ids) into made
    from (select queue, string_agg(id::text, ',') as ids from inserted group by queue) grouped;
    return made;
  end $$;`

export const eventBusMigrations: readonly EngineMigrations[] = [
  workQueueMigrations,
  { engine: 'event-bus', steps: [{ version: 1, name: 'events, subscriptions and deliveries', sql: TABLES }] },
]
