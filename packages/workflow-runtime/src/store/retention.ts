import type { SqlRunner } from '@tessaline/core'
import { fromNow } from '@tessaline/work-queue'
import type { Settings } from '../settings.ts'
import { firstIdAt } from './runs.ts'

const AT_ONCE = 5000
const BEFORE = fromNow('-$1')
const IS_KEPT = `(status <> 'succeeded' or is_operator)`

// A run that began long ago may have ended lately, so the bound on ids only says where to stop looking.
const expired = (table: string, condition: string): string =>
  `delete from ${table} where id = any(array(
     select id from ${table} where id < $2 and ended_at < ${BEFORE} and ${condition} order by id limit ${AT_ONCE}))`

const RETIRE = `with gone as (${expired('only tessaline.audit', 'true')} returning *),
  kept as (insert into tessaline.audit_kept select * from gone where ${IS_KEPT} on conflict (id) do nothing)
  select from gone`
const DROP_KEPT = expired('tessaline.audit', IS_KEPT)
const DROP_RESULTS = `update only tessaline.audit set result = null where id = any(array(
  select id from only tessaline.audit where result is not null and ended_at < ${BEFORE} limit ${AT_ONCE}))`
const DROP_KEYS = `delete from tessaline.idempotency_key where expires_at < ${BEFORE} and hash = any(array(
  select hash from tessaline.idempotency_key where expires_at < ${BEFORE} limit ${AT_ONCE}))`

/** Removes some of what has expired, and says whether there may be more. Unfinished runs are never touched. */
export async function pruneHistory(runner: SqlRunner, settings: Settings, now: number): Promise<boolean> {
  // Ids follow the machine's clock, which the app's need not.
  const latest = new Date(Math.max(now, Date.now()))
  const olderThan = (ms: number): [number, string] => [ms, firstIdAt(latest, ms)]
  const chores: [text: string, keptMs: number, ...bound: string[]][] = [
    [RETIRE, ...olderThan(settings.retentionMs)],
    [DROP_KEPT, ...olderThan(settings.failedRetentionMs)],
    [DROP_RESULTS, settings.resultRetentionMs],
    [DROP_KEYS, 0],
  ]
  let hasMore = false
  for (const [text, ...values] of chores) {
    if (!Number.isFinite(values[0])) continue
    const { rowCount } = await runner.query({ text, values })
    hasMore ||= rowCount > AT_ONCE / 2
  }
  return hasMore
}
