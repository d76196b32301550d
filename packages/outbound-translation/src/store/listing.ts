import type { ItemDetails, ItemStatus, ItemSummary, SqlRunner } from '@tessaline/core'
import { attemptsIn, type FailedAttempt, LEASED, statusFrom } from '@tessaline/work-queue'
import type { StoredResult } from './items.ts'

const UNFINISHED = `(state = 'pending' or state = 'blocked' and key is not null and finished_at is null)`

/** Each is written so that an index can answer it. */
export const ITEM_STATUSES: Readonly<Record<ItemStatus, string>> = {
  completed: `state = 'done' and finished_at is not null`,
  abandoned: `state = 'dead' and failures > 0`,
  processing: `state = 'pending' and lease_until > tessaline.now()`,
  failed: `state in ('pending', 'blocked') and failures > 0 and not ${LEASED}`,
  pending: `${UNFINISHED} and failures = 0 and not ${LEASED}`,
}

const SUMMARY = `
  id, queue as slice, item_id as "itemId", event_id as "eventId", failures, error as "lastError",
  created_at as "createdAt", finished_at as "finishedAt",
  case when finished_at is null and not ${LEASED} then due_at end as "nextAttemptAt",
  ${statusFrom(ITEM_STATUSES)} as status`

export interface ItemSearch {
  readonly slice?: string | undefined
  readonly status?: ItemStatus | undefined
  readonly digests?: readonly string[] | undefined
  readonly eventId?: string | undefined
  readonly before?: string | undefined
}

/** Newest first. */
export async function findItems(runner: SqlRunner, search: ItemSearch, limit: number): Promise<ItemSummary[]> {
  const { slice, status, digests, eventId, before } = search
  const values: unknown[] = [limit]
  const conditions = [status ? ITEM_STATUSES[status] : 'true']
  for (const [test, value] of Object.entries({ 'queue =': slice, 'event_id =': eventId, 'id <': before })) {
    if (value !== undefined) conditions.push(`${test} $${values.push(value)}`)
  }
  if (digests) {
    conditions.push(
      `id = any(array(select item from tessaline.item_seen where digest = any($${values.push(digests)})))`,
    )
  }
  const text = `select ${SUMMARY} from tessaline.item where ${conditions.join(' and ')} order by id desc limit $1`
  return (await runner.query<ItemSummary>({ text, values })).rows
}

interface DetailsRow extends Omit<ItemDetails, 'result' | 'attempts' | 'ignoredPayloads'> {
  readonly result: StoredResult | null
  readonly history: FailedAttempt[] | null
  readonly ignored: { eventId: string; at: string; payload: string }[] | null
}

export async function readItem(runner: SqlRunner, id: string): Promise<ItemDetails | undefined> {
  const { rows } = await runner.query<DetailsRow>({
    text: `select ${SUMMARY}, payload, digest as "idempotencyKey", result, lapses, history, ignored
           from tessaline.item where id = $1`,
    values: [id],
  })
  if (!rows[0]) return undefined
  const { result, history, ignored, ...item } = rows[0]
  const success = item.status === 'completed' && item.finishedAt
  return {
    ...item,
    result: result && { targetId: result.targetId, command: result.command },
    attempts: [...attemptsIn(history), ...(success ? [{ attempt: item.failures + 1, at: success, error: null }] : [])],
    ignoredPayloads: (ignored ?? []).map(({ eventId, at, payload }) => ({
      eventId,
      at: new Date(at),
      payload: JSON.parse(payload),
    })),
  }
}
