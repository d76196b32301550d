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
  create index event_batch_run on tessaline.event_batch (run_id) where run_id is not null;
  create index event_batch_names on tessaline.event_batch using gin (names);

  ${createWorkTable('delivery', `${BUNDLE_COLUMNS}, message text not null`)}
  create index delivery_of_subscriber on tessaline.delivery (queue, id) where finished_at is not null;

  -- The default compression costs more time than it saves, so a server without LZ4 does none.
  do $$ begin
    alter table tessaline.event_batch alter messages set compression lz4;
    alter table tessaline.delivery alter message set compression lz4;
  exception when feature_not_supported then
    alter table tessaline.event_batch alter messages set storage external;
    alter table tessaline.delivery alter message set storage external;
  end $$;

  -- Gives the ids of the new rows, by subscriber. Each line's name is given as its place in names.
  create function tessaline.fan_out(names text[], name_places integer[], messages text) returns json
  language plpgsql set plan_cache_mode = force_generic_plan as $$
  declare
    wanted record;
    lines text[];
    own text;
    own_count integer;
    bundle_id bigint;
    bundled text[] := '{}';
    bundle_ids bigint[] := '{}';
    has_more boolean := true;
  begin
    if cardinality(name_places) >= ${SMALLEST_BUNDLE} then
      has_more := false;
      for wanted in
        select subscriber, bool_or(is_ordered) as is_ordered, array_agg(event_name) as events
        from tessaline.subscription where event_name = any(names) group by subscriber
      loop
        if names <@ wanted.events then
          own := messages;
          own_count := cardinality(name_places);
        else
          lines := coalesce(lines, string_to_array(messages collate "C", E'\\n'));
          select string_agg(line, E'\\n'), count(*) into own, own_count
          from unnest(name_places, lines) event (place, line) where names[place] = any(wanted.events);
        end if;
        if wanted.is_ordered or own_count < ${SMALLEST_BUNDLE} then
          has_more := true;
          continue;
        end if;
        insert into tessaline.delivery (queue, size, message) values (wanted.subscriber, own_count, own)
        returning id into bundle_id;
        bundled := bundled || wanted.subscriber;
        bundle_ids := bundle_ids || bundle_id;
      end loop;
    end if;
    if not has_more then return json_object(bundled, bundle_ids::text[]); end if;

    with inserted as (
      insert into tessaline.delivery (queue, key, message)
      select subscriber, case when is_ordered then '${UNKEYED}' end, line
      from unnest(name_places, string_to_array(messages collate "C", E'\\n')) with ordinality event (place, line, nth)
      join tessaline.subscription on event_name = names[place] and subscriber <> all(bundled)
      order by nth
      returning id, queue)
    select json_object(bundled || array_agg(queue), bundle_ids::text[] || array_agg(ids)) into own
    from (select queue, string_agg(id::text, ',') as ids from inserted group by queue) made;
    return own;
  end $$;`

export const eventBusMigrations: readonly EngineMigrations[] = [
  workQueueMigrations,
  { engine: 'event-bus', steps: [{ version: 1, name: 'events, subscriptions and deliveries', sql: TABLES }] },
]
