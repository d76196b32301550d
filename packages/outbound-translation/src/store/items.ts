import type { SqlRunner } from '@tessaline/core'
import type { WorkTable } from '@tessaline/work-queue'

export const ITEMS: WorkTable = {
  name: 'item',
  idType: 'bigint',
  select: 'digest, item_id as "itemId", payload, result, event_id as "eventId", depth, traceparent',
  writable: { result: 'json' },
}

/** A command that is owed. Once it is stored, the outside call is not made again. */
export interface StoredResult {
  readonly targetId: string
  readonly command: unknown
  /** Makes the command run once, however often it is sent. */
  readonly key: string
  /** The failures that the calls used up, which do not count against the command. */
  readonly failures: number
  /** Set when the command comes from `onExhausted`: why the calls were given up on. */
  readonly exhaustedBy?: string | undefined
}

export interface ItemRow {
  readonly digest: string
  readonly itemId: string
  readonly payload: unknown
  readonly result: StoredResult | null
  readonly eventId: string
  readonly depth: number
  readonly traceparent: string | null
}

export interface NewItem {
  readonly slice: string
  readonly itemId: string
  readonly digest: string
  /** JSON. */
  readonly payload: string
  readonly fingerprint: string
  readonly key: string | null
  readonly eventId: string
  readonly depth: number
  readonly traceparent: string | undefined
}

// Taking digests in order keeps two processes with overlapping batches from deadlocking.
const INSERT = `
  with given as materialized (
    select nextval('tessaline.item_number') as id, *
    from unnest($1::uuid[], $2::uuid[], $3::text[], $4::text[], $5::text[], $6::text[], $7::text[], $8::integer[],
      $9::text[]) with ordinality as given (digest, fingerprint, queue, key, item_id, payload, event_id, depth,
      traceparent, place)),
  fresh as (
    insert into tessaline.item_seen select digest, fingerprint, id from given order by digest, id
    on conflict do nothing returning item),
  stored as (
    insert into tessaline.item (id, digest, queue, key, item_id, payload, event_id, depth, traceparent)
    select id, digest, queue, key, item_id::json, payload::json, event_id, depth, traceparent
    from given where id in (select item from fresh))
  select place::integer from given where id not in (select item from fresh)`

/** Stores the items whose ids are new to their slices, and gives the others. */
export async function insertItems(runner: SqlRunner, items: readonly NewItem[]): Promise<NewItem[]> {
  const values = [
    items.map(({ digest }) => digest),
    items.map(({ fingerprint }) => fingerprint),
    items.map(({ slice }) => slice),
    items.map(({ key }) => key),
    items.map(({ itemId }) => JSON.stringify(itemId)),
    items.map(({ payload }) => payload),
    items.map(({ eventId }) => eventId),
    items.map(({ depth }) => depth),
    items.map(({ traceparent }) => traceparent),
  ]
  const { rows } = await runner.query<[number]>({ text: INSERT, values, rowMode: 'array' })
  return rows.map(([place]) => items[place - 1] as NewItem)
}

/** Those of these repeats whose payload is not the one that came first. */
export async function differingItems(runner: SqlRunner, repeats: readonly NewItem[]): Promise<NewItem[]> {
  const { rows } = await runner.query<[number]>({
    text: `select place::integer from unnest($1::uuid[], $2::uuid[]) with ordinality as given (digest, fingerprint, place)
           where fingerprint <> (select fingerprint from tessaline.item_seen seen where seen.digest = given.digest)`,
    values: [repeats.map(({ digest }) => digest), repeats.map(({ fingerprint }) => fingerprint)],
    rowMode: 'array',
  })
  return rows.map(([place]) => repeats[place - 1] as NewItem)
}

const IGNORED_KEPT = 10

/** Notes a payload that was passed over on the item that came first, once for each event. */
export async function noteIgnored(runner: SqlRunner, { digest, eventId, payload }: NewItem): Promise<void> {
  await runner.query({
    text: `update tessaline.item
           set ignored = (case when jsonb_array_length(ignored) >= ${IGNORED_KEPT} then ignored - 0
                          else coalesce(ignored, '[]') end)
             || jsonb_build_object('eventId', $2::text, 'at', tessaline.now(), 'payload', $3::text)
           where id = (select item from tessaline.item_seen where digest = $1)
             and not coalesce(ignored @> jsonb_build_array(jsonb_build_object('eventId', $2::text)), false)`,
    values: [digest, eventId, payload],
  })
}

export async function forgetResults(runner: SqlRunner, ids: readonly string[] | undefined, slice: string | undefined) {
  await runner.query({
    text: `update tessaline.item set result = null
           where state = 'dead' and finished_at is not null and result is not null
             and ($1::bigint[] is null or id = any($1)) and ($2::text is null or queue = $2)`,
    values: [ids, slice],
  })
}
