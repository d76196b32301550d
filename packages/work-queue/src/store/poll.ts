import type { IDatabasePort } from '@tessaline/core'
import type { WorkTable } from '../table.ts'
import { sendTogether } from './session.ts'

export interface QueueOutlook {
  readonly queue: string
  readonly hasDue: boolean
  readonly nextInMs: number | null
}

/** One statement, however many queues there are. */
export async function pollQueues(
  database: IDatabasePort,
  table: WorkTable,
  queues: readonly string[],
): Promise<QueueOutlook[]> {
  const pending = `from tessaline.${table.name} where queue = asked.queue and state = 'pending'`
  const text = `
    select queue,
      (select true ${pending} and due_at <= tessaline.now() and (lease_until is null or lease_until <= tessaline.now())
       order by due_at limit 1) is not null as "hasDue",
      (select date_part('epoch', due_at - tessaline.now()) * 1000 ${pending}
       and due_at > tessaline.now() and due_at < 'infinity' order by due_at limit 1) as "nextInMs"
    from unnest($1::text[]) asked (queue)`
  const [result] = await sendTogether(database, [{ text, values: [queues] }], { durable: false })
  return (result?.rows ?? []) as unknown as QueueOutlook[]
}
