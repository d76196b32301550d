import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Fleet } from './fleet.ts'
import type { Diary } from './traffic.ts'

export type Evidence = Awaited<ReturnType<typeof gatherEvidence>>

/** How many runs, deliveries and items are still on their way. Parked and dead ones are not. */
export async function countUnfinished({ sql }: Fleet): Promise<number> {
  const [row] = await sql<{ count: number }>(`
    select ((select count(*) from tessaline.run where finished_at is null)
          + (select count(*) from tessaline.delivery where finished_at is null)
          + (select count(*) from tessaline.item where finished_at is null))::int as count`)
  return row?.count ?? 0
}

/** Reads the tables with plain SQL, and asks the stand-ins what they did, so that no engine vouches for itself. */
export async function gatherEvidence({ sql, standInsUrl, root }: Fleet, diary: Diary) {
  const ask = async <Row>(path: string) => (await (await fetch(standInsUrl + path)).json()) as Row[]
  return {
    diary,
    stock: await sql<{ product_id: string; available: number; sold: number }>(`
      select product_id, available,
             (select coalesce(sum(quantity), 0)::int from order_line where product_id = item.product_id) as sold
      from inventory_item item`),
    orders: await sql<{
      id: string
      customer_id: string
      status: string
      total_cents: number
      lines_cents: number | null
      charge_id: string | null
      shipment_id: string | null
      address: string | null
      tracking_code: string | null
      geocoding: string | null
    }>(`
      select o.id, customer_id, status, total_cents, charge_id, s.id as shipment_id, address, tracking_code, geocoding,
             (select sum(quantity * unit_cents)::int from order_line where order_id = o.id) as lines_cents
      from "order" o left join shipment s on s.order_id = o.id`),
    openRuns: await sql<{ id: string; queue: string; state: string; failure: unknown; error: string | null }>(
      'select id, queue, state, failure, error from tessaline.run',
    ),
    endedRuns: await sql<{ id: string; name: string; status: string }>('select id, name, status from tessaline.audit'),
    events: await sql<{ run_id: string; name: string; subject: string }>(`
      select run_id, message::json ->> 'eventName' as name, message::json -> 'data' ->> 'id' as subject
      from tessaline.event_batch, unnest(string_to_array(messages, E'\\n')) message`),
    undelivered: await sql<{ id: string; queue: string; state: string; error: string | null }>(
      `select id, queue, state, error from tessaline.delivery where state <> 'done'`,
    ),
    items: await sql<{ slice: string; id: string; state: string; is_finished: boolean; error: string | null }>(
      `select queue as slice, item_id #>> '{}' as id, state, finished_at is not null as is_finished, error from tessaline.item`,
    ),
    charges: await ask<{
      id: string
      status: string
      amountCents: number
      metadata: { orderId: string; runId: string }
    }>('/payments/charges'),
    bookings: await ask<{ reference: string; trackingCode: string }>('/courier/bookings'),
    mails: new Set(await readdir(join(root, 'mail')).catch(() => [])),
  }
}
