import type { IDatabasePort, SqlRunner, SubscriberSummary } from '@tessaline/core'
import { fromNow, splitBundles } from '@tessaline/work-queue'
import { STATUS_CONDITIONS } from './deliveries.ts'
import { DELIVERY_TABLE } from './migrations.ts'

export interface SubscriptionRow {
  readonly subscriber: string
  readonly eventName: string
  readonly isOrdered: boolean
}

const MOST_COUNTED = 10_000

/** Only ever adds, since this process may be the old one of a rolling deploy. */
export async function storeSubscriptions(runner: SqlRunner, rows: readonly SubscriptionRow[]): Promise<void> {
  if (rows.length === 0) return
  await runner.query({
    text: `insert into tessaline.subscription (subscriber, event_name, is_ordered)
           select * from unnest($1::text[], $2::text[], $3::boolean[]) order by 1, 2
           on conflict (event_name, subscriber) do update set is_ordered = excluded.is_ordered, seen_at = excluded.seen_at`,
    values: [rows.map((row) => row.subscriber), rows.map((row) => row.eventName), rows.map((row) => row.isOrdered)],
  })
}

/** Says whether some process has lately listed this event for this subscriber. If none has, the subscription ends. */
export async function isStillWanted(runner: SqlRunner, subscriber: string, eventName: string, withinMs: number) {
  const matching = 'tessaline.subscription where subscriber = $1 and event_name = $2'
  const { rowCount } = await runner.query({
    text: `with ended as (delete from ${matching} and seen_at < ${fromNow('-$3')})
           select from ${matching} and seen_at >= ${fromNow('-$3')}`,
    values: [subscriber, eventName, withinMs],
  })
  return rowCount > 0
}

export async function removeSubscriber(database: IDatabasePort, subscriber: string): Promise<boolean> {
  const values = [subscriber]
  const [removed] = await database.begin().commit([
    { text: 'delete from tessaline.subscription where subscriber = $1', values },
    { text: splitBundles(DELIVERY_TABLE, `queue = $1 and state = 'pending'`), values },
    {
      text: `update tessaline.delivery
             set state = 'dead', finished_at = tessaline.now(), error = 'The subscriber was unsubscribed',
               fence = null, lease_until = null, counted = false
             where queue = $1 and ${STATUS_CONDITIONS.pending}`,
      values,
    },
  ])
  return (removed?.rowCount ?? 0) > 0
}

export async function readSubscribers(runner: SqlRunner): Promise<Omit<SubscriberSummary, 'isDefined'>[]> {
  const ofSubscriber = 'select size from tessaline.delivery where queue = name'
  const { rows } = await runner.query<Omit<SubscriberSummary, 'isDefined'>>({
    text: `select name, coalesce(events, '{}') as events, seen_at as "lastSeenAt", coalesce(dead, 0) as dead,
             (select least(coalesce(sum(size), 0), ${MOST_COUNTED})::integer from (
                (${ofSubscriber} and state = 'pending' order by due_at limit ${MOST_COUNTED})
                union all
                (${ofSubscriber} and state = 'blocked' and key is not null and finished_at is null order by key)
                limit ${MOST_COUNTED}) unfinished) as pending
           from (select subscriber as name, array_agg(event_name order by event_name) as events, max(seen_at) as seen_at
                 from tessaline.subscription group by 1) subscribed
           full join (select queue as name, count(*)::integer as dead from tessaline.delivery
                      where ${STATUS_CONDITIONS.dead} group by 1) dead_letters using (name)
           order by name`,
  })
  return rows
}
