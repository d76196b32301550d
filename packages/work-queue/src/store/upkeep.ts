import type { ActivityBucket, Backlog, SqlRunner } from '@tessaline/core'
import type { WorkTable } from '../table.ts'
import { fromNow } from './session.ts'

export const PRUNED_AT_ONCE = 5000
const ACTIVITY_KEPT_MS = 30 * 86_400_000

/** Deletes some expired `done` rows, or with `clear` empties them. Says whether there may be more. */
export async function pruneDone(
  runner: SqlRunner,
  table: WorkTable,
  retentionMs: number,
  clear: readonly string[] | undefined,
): Promise<boolean> {
  const rows = `tessaline.${table.name}`
  const emptied = clear && ['finished_at', 'error', 'history', 'key', ...clear].map((column) => `${column} = null`)
  const { rowCount } = await runner.query({
    text: `with forgotten as (delete from tessaline.work_activity where work = $2 and at < ${fromNow('-$3')})
           ${emptied ? `update ${rows} set ${emptied.join(', ')}` : `delete from ${rows}`}
           where ctid = any(array(
             select ctid from ${rows} where state = 'done' and finished_at < ${fromNow('-$1')}
             order by finished_at limit ${PRUNED_AT_ONCE} for update skip locked))`,
    values: [retentionMs, table.name, ACTIVITY_KEPT_MS],
  })
  return rowCount === PRUNED_AT_ONCE
}

export async function addActivity(runner: SqlRunner, table: WorkTable, succeeded: number, failed: number) {
  await runner.query({
    text: `insert into tessaline.work_activity as activity
           values ($1, date_bin('10 seconds', tessaline.now(), 'epoch'), $2, $3)
           on conflict (work, at) do update
           set succeeded = activity.succeeded + excluded.succeeded, failed = activity.failed + excluded.failed`,
    values: [table.name, succeeded, failed],
  })
}

export async function readActivity(runner: SqlRunner, table: WorkTable, sinceMs: number, bucketMs: number) {
  const { rows } = await runner.query<ActivityBucket>({
    text: `select date_bin($3::float8 * interval '1 millisecond', at, 'epoch') as at,
             sum(succeeded)::float8 as succeeded, sum(failed)::float8 as failed
           from tessaline.work_activity where work = $1 and at > ${fromNow('-$2')} - interval '10 seconds'
           group by 1 order by 1`,
    values: [table.name, sinceMs, bucketMs],
  })
  return rows
}

export async function readBacklog(runner: SqlRunner, table: WorkTable): Promise<Backlog> {
  const rows = `tessaline.${table.name}`
  const size = table.bundled ? 'size' : '1 as size'
  const { rows: found } = await runner.query<Backlog>({
    text: `select coalesce(sum(size), 0)::float8 as waiting, min(due_at) as "oldestWaitingAt",
             (select count(*)::float8 from ${rows} where state = 'dead' and finished_at is not null) as "needsAttention"
           from (select due_at, ${size} from ${rows} where state = 'pending' and due_at <= tessaline.now()
                 union all
                 select due_at, ${size} from ${rows} where state = 'blocked' and key is not null and finished_at is null) due`,
  })
  return found[0] as Backlog
}

/** Which dead rows to revive. Every part that is given must match. */
export interface DeadRows {
  readonly ids?: readonly string[] | undefined
  readonly queue?: string | undefined
}

/** Makes dead rows due now, with all their retries. Gives how many there were in each queue. */
export async function reviveDead(runner: SqlRunner, table: WorkTable, { ids, queue }: DeadRows) {
  const { rows } = await runner.query<{ queue: string; count: number }>({
    text: `with revived as (
             update tessaline.${table.name}
             set state = 'pending', due_at = tessaline.now(), finished_at = null, failures = 0, lapses = 0
             where state = 'dead' and finished_at is not null and ($1::text is null or queue = $1)
               ${ids ? `and id = any($2::${table.idType}[])` : ''}
             returning queue)
           select queue, count(*)::integer from revived group by queue`,
    values: ids ? [queue, ids] : [queue],
  })
  return rows
}
