import type { EngineMigrations } from '@tessaline/core'
import { BUNDLE_COLUMNS, createWorkTable, UNKEYED, type WorkTable, workQueueMigrations } from '@tessaline/work-queue'

/** Messages are stored as JSON text and never parsed in SQL, which would refuse a NUL or a lone surrogate. */
export const DELIVERY_TABLE: WorkTable = { name: 'delivery', idType: 'bigint', select: 'message', bundled: 'message' }

export interface DeliveryRow {
  readonly message: string
}

/** Fewer deliveries than this, for one subscriber from one batch, get a row each. */
const SMALLEST_BUNDLE = 16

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

  ${createWorkTable('delivery', `${BUNDLE_COLUMNS}, message text not null`)}
  alter table tessaline.delivery alter message set storage external;

  -- Gives the ids of the new rows, by subscriber.
  create function tessaline.fan_out(names text[], messages text) returns json
  language plpgsql set plan_cache_mode = force_generic_plan as $$
  declare
    wanted record;
    lines text[];
    own text[];
    ids text;
    made jsonb := '{}';
  begin
    for wanted in
      select subscriber, bool_or(is_ordered) as is_ordered, array_agg(event_name) as events
      from tessaline.subscription where event_name = any(names) group by subscriber
    loop
      if cardinality(names) >= ${SMALLEST_BUNDLE} and not wanted.is_ordered and names <@ wanted.events then
        insert into tessaline.delivery (queue, size, message)
        values (wanted.subscriber, cardinality(names), messages) returning id into ids;
      else
        lines := coalesce(lines, string_to_array(messages collate "C", E'\\n'));
        own := array(select line from unnest(names, lines) event (name, line) where name = any(wanted.events));
        if cardinality(own) >= ${SMALLEST_BUNDLE} and not wanted.is_ordered then
          insert into tessaline.delivery (queue, size, message)
          values (wanted.subscriber, cardinality(own), array_to_string(own, E'\\n')) returning id into ids;
        else
          with inserted as (
            insert into tessaline.delivery (queue, key, message)
            select wanted.subscriber, case when wanted.is_ordered then '${UNKEYED}' end, unnest(own) returning id)
          select string_agg(id::text, ',') into ids from inserted;
        end if;
      end if;
      made := made || jsonb_build_object(wanted.subscriber, ids);
    end loop;
    return made;
  end $$;`

export const eventBusMigrations: readonly EngineMigrations[] = [
  workQueueMigrations,
  { engine: 'event-bus', steps: [{ version: 1, name: 'events, subscriptions and deliveries', sql: TABLES }] },
]
