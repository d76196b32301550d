import type { Delivery, DeliveryStatus, SqlRunner } from '@tessaline/core'
import { BUNDLE_STRIDE, type DeadRows, LEASED, membersOf } from '@tessaline/work-queue'

export type StoredDelivery = Omit<Delivery, 'event' | 'causeId'> & { readonly message: string }

export interface DeliverySearch {
  readonly status?: DeliveryStatus | undefined
  readonly subscriber?: string | undefined
  /** Only these deliveries, and those that were made in one bundle with them. */
  readonly near?: readonly string[] | undefined
  /** Text that the message must hold. */
  readonly containing?: string | undefined
  readonly before?: string | undefined
  readonly limit?: number | undefined
}

/** Worded so that the partial indexes apply. */
export const STATUS_CONDITIONS: Readonly<Record<DeliveryStatus, string>> = {
  pending: `(state = 'pending' or (state = 'blocked' and key is not null and finished_at is null))`,
  done: `state = 'done' and finished_at is not null`,
  dead: `state = 'dead' and finished_at is not null`,
}

/** The id of the bundle that a delivery was made in, or of the delivery itself if it was made alone. */
const madeAs = (id: string): string => String(Math.ceil(Number(id) / BUNDLE_STRIDE) * BUNDLE_STRIDE)

/** Newest first, with each member of a bundle as a delivery. */
export async function findDeliveries(runner: SqlRunner, search: DeliverySearch): Promise<StoredDelivery[]> {
  const { status, subscriber, near, containing, before, limit } = search
  const values: unknown[] = []
  const bind = (value: unknown): string => `$${values.push(value)}`
  const conditions = [
    subscriber !== undefined && `queue = ${bind(subscriber)}`,
    near &&
      `id = any(array(select found.id from unnest(${bind(near.map(madeAs))}::bigint[]) top,
         lateral (select id from tessaline.delivery where id > top - ${BUNDLE_STRIDE} and id <= top offset 0) found))`,
    containing && `strpos(message, ${bind(containing)}) > 0`,
    before && `id <= ${bind(madeAs(before))} and (id < ${bind(before)} or size > 1)`,
  ].filter(Boolean)
  // The first and the last bundle that are read may add nothing to the page.
  const page = `order by id desc limit ${bind(limit && limit + 2)}`
  // Finished and unfinished rows are in different indexes.
  const states = status
    ? [STATUS_CONDITIONS[status]]
    : subscriber
      ? ['finished_at is not null', STATUS_CONDITIONS.pending]
      : ['true']
  const parts = states.map(
    (state) => `(select * from tessaline.delivery where ${[state, ...conditions].join(' and ')} ${page})`,
  )
  const { rows } = await runner.query<StoredDelivery & { size: number }>({
    text: `select id, size, queue as subscriber, message, failures, lapses, error, coalesce(history, '[]') as history,
             case when state = 'blocked' then 'pending' else state end as status,
             ${LEASED} as "isRunning", due_at as "dueAt", finished_at as "endedAt"
           from (${parts.join(' union all ')}) found ${page}`,
    values,
  })
  return rows
    .flatMap((row) => membersOf(row, row.message).map((member) => ({ row, ...member })))
    .filter(
      ({ id, line }) => Number(id) < Number(before ?? Number.POSITIVE_INFINITY) && line.includes(containing ?? ''),
    )
    .sort((a, b) => Number(b.id) - Number(a.id))
    .slice(0, limit)
    .map(({ row: { size: _, ...row }, id, line }) => ({ ...row, id, message: line }))
}

export async function deleteDead(runner: SqlRunner, { ids, queue }: DeadRows): Promise<number> {
  const { rowCount } = await runner.query({
    text: `delete from tessaline.delivery where ${STATUS_CONDITIONS.dead}
           and ($1::text is null or queue = $1) and ($2::bigint[] is null or id = any($2))`,
    values: [queue, ids],
  })
  return rowCount
}
