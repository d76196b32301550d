import type { Delivery, DeliveryStatus, SqlRunner } from '@tessaline/core'
import type { DeadRows } from '@tessaline/work-queue'

export type StoredDelivery = Omit<Delivery, 'event' | 'causeId'> & { readonly message: string }

export interface DeliverySearch {
  readonly status?: DeliveryStatus | undefined
  readonly subscriber?: string | undefined
  readonly ids?: readonly string[] | undefined
  /** Text that the message must hold. */
  readonly containing?: string | undefined
  readonly before?: string | undefined
  readonly limit: number
}

/** Worded so that the partial indexes apply. */
export const STATUS_CONDITIONS: Readonly<Record<DeliveryStatus, string>> = {
  pending: `(state = 'pending' or (state = 'blocked' and key is not null and finished_at is null))`,
  done: `state = 'done' and finished_at is not null`,
  dead: `state = 'dead' and finished_at is not null`,
}

/** Newest first. */
export async function findDeliveries(runner: SqlRunner, search: DeliverySearch): Promise<StoredDelivery[]> {
  const values: unknown[] = []
  const bind = (value: unknown): string => `$${values.push(value)}`
  const conditions = [
    search.status && STATUS_CONDITIONS[search.status],
    search.subscriber !== undefined && `queue = ${bind(search.subscriber)}`,
    search.ids && `id = any(${bind(search.ids)}::bigint[])`,
    search.containing && `strpos(message, ${bind(search.containing)}) > 0`,
    search.before && `id < ${bind(search.before)}`,
  ].filter(Boolean)
  const { rows } = await runner.query<StoredDelivery>({
    text: `select id, queue as subscriber, message, case when state = 'blocked' then 'pending' else state end as status,
             coalesce(lease_until > tessaline.now(), false) as "isRunning", due_at as "dueAt", finished_at as "endedAt",
             failures, lapses, error, coalesce(history, '[]') as history
           from tessaline.delivery where ${conditions.join(' and ') || 'true'}
           order by id desc limit ${bind(search.limit)}`,
    values,
  })
  return rows
}

export async function deleteDead(runner: SqlRunner, { ids, queue }: DeadRows): Promise<number> {
  const { rowCount } = await runner.query({
    text: `delete from tessaline.delivery where ${STATUS_CONDITIONS.dead}
           and ($1::text is null or queue = $1) and ($2::bigint[] is null or id = any($2))`,
    values: [queue, ids],
  })
  return rowCount
}
