import type { EventFilter, Message, Parcel, QueryResult, SqlRunner, Statement } from '@tessaline/core'
import { fromNow } from '@tessaline/work-queue'

/** The ids in one batch share this prefix, which is a quarter of a second. A search by id reads no further back. */
export const idPrefix = (id: string): string => id.slice(0, 11)

export interface EventBatch {
  id: string
  readonly runId: string | undefined
  /** Each name once. */
  readonly names: string[]
  /** For each line, the place of its name in `names`, from 1. */
  readonly namePlaces: number[]
  readonly lines: string[]
}

/** Delivery ids, joined by commas, under their subscribers. */
type FanOut = Readonly<Record<string, string>> | null

export interface StoredBatch {
  readonly id: string
  readonly messages: string
  readonly deliveries: FanOut
}

// Subscriptions are read here, not from memory, so a process feeds subscribers that it has never heard of.
const APPEND = `
  insert into tessaline.event_batch (id, run_id, names, messages, deliveries)
  values ($1, $2, $3, $4,
    case when exists (select from tessaline.subscription where event_name = any($3))
      then tessaline.fan_out($3, $5, $4) end)
  returning deliveries`

const PRUNED_AT_ONCE = 2000

export function insertBatch({ id, runId, names, namePlaces, lines }: EventBatch): Statement {
  return { text: APPEND, values: [id, runId, names, lines.join('\n'), namePlaces] }
}

export function parcelsOf(deliveries: FanOut | undefined): Parcel[] {
  return Object.entries(deliveries ?? {}).map(([subscriber, ids]) => ({ subscriber, deliveryIds: ids.split(',') }))
}

export function parcelsMadeBy({ rows }: QueryResult): Parcel[] {
  return parcelsOf(rows[0]?.deliveries as FanOut | undefined)
}

export function messagesOf(batch: StoredBatch): Message[] {
  return batch.messages.split('\n').map((line) => JSON.parse(line))
}

export async function findEvent(runner: SqlRunner, id: string) {
  const { rows } = await runner.query<StoredBatch>({
    text: `select id, messages, deliveries from tessaline.event_batch
           where id between $1 and $2 and strpos(messages, $3) > 0`,
    values: [idPrefix(id), id, `"id":${JSON.stringify(id)}`],
  })
  for (const batch of rows) {
    const message = messagesOf(batch).find(({ metadata }) => metadata.id === id)
    if (message) return { batch, message }
  }
  return undefined
}

const NEWEST_SEARCHED_FIRST = 20_000

/** Newest first, from the batch `from` down. */
export async function listBatches(runner: SqlRunner, filter: EventFilter, from: string | undefined, limit: number) {
  const values: unknown[] = []
  const bind = (value: unknown): string => `$${values.push(value)}`
  const upTo = from === undefined ? 'true' : `id <= ${bind(from)}`
  const named = filter.name === undefined ? 'true' : `names @> array[${bind(filter.name)}::text]`
  const ofRun = filter.runId === undefined ? 'true' : `run_id = ${bind(filter.runId)}`
  const page = `order by id desc limit ${bind(limit)}`
  const read = async (source: string): Promise<StoredBatch[]> => {
    const text = `select id, messages from tessaline.event_batch
                  where id = any(array(select id from ${source} ${page})) order by id desc`
    return (await runner.query<StoredBatch>({ text, values })).rows
  }
  const matching = `tessaline.event_batch where ${upTo} and ${named} and ${ofRun}`
  if (filter.name === undefined && filter.runId === undefined) return read(matching)
  if (filter.runId === undefined) {
    // A common name fills its page from the newest rows. For a rare one, the index of names is quicker.
    const newest = `select id, names from tessaline.event_batch where ${upTo} order by id desc limit ${NEWEST_SEARCHED_FIRST}`
    const recent = await read(`(${newest}) newest where ${named}`)
    if (recent.length === limit) return recent
  }
  return read(`(select id from ${matching} offset 0) matching`)
}

/** Deletes some expired events, and says whether there may be more. A delivery has its own copy of its event. */
export async function pruneEvents(runner: SqlRunner, retentionMs: number): Promise<boolean> {
  const { rowCount } = await runner.query({
    text: `delete from tessaline.event_batch where id = any(array(
             select id from (select id, created_at from tessaline.event_batch order by id limit ${PRUNED_AT_ONCE}) oldest
             where created_at < ${fromNow('-$1')}))`,
    values: [retentionMs],
  })
  return rowCount > PRUNED_AT_ONCE / 2
}
