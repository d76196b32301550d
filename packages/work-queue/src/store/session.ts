import type { IDatabasePort, QueryResult, Statement } from '@tessaline/core'
import type { WorkState, WorkTable } from '../table.ts'

// A queue swings between empty and huge faster than statistics follow, and a plan made for an empty table is kept.
const BY_INDEX = `set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
  set_config('plan_cache_mode', 'force_generic_plan', true), set_config('jit', 'off', true)`

const DURABLE: Statement = { text: `select ${BY_INDEX}`, rowMode: 'array' }

// A claim that a database crash forgets is a lost lease like any other: fences are random, so none is given twice.
const FORGETTABLE: Statement = {
  text: `select ${BY_INDEX}, set_config('synchronous_commit', 'off', true)`,
  rowMode: 'array',
}

/** Runs the statements as one transaction in one round trip, so a frozen process never holds its locks. */
export async function sendTogether(
  database: IDatabasePort,
  statements: readonly Statement[],
  { durable }: { durable: boolean },
): Promise<QueryResult[]> {
  return (await database.begin().commit([durable ? DURABLE : FORGETTABLE, ...statements])).slice(1)
}

/** Whoever counts, blocks or unblocks a queue's rows takes this first. */
export function lockQueues(table: WorkTable, queues: readonly string[]): Statement {
  return {
    text: 'select pg_advisory_xact_lock(hashtext($1), hashtext(queue)) from unnest($2::text[]) queue',
    values: [`tessaline.${table.name}`, queues.toSorted()],
  }
}

/** SQL for this very moment. `tessaline.now()` is when the statement began, before any wait for a lock. */
export const THIS_MOMENT = '(clock_timestamp() + (tessaline.now() - statement_timestamp()))'

/** SQL for the time that lies `ms` from now, where `ms` is an SQL expression. */
export function fromNow(ms: string): string {
  return `(tessaline.now() + ${ms}::float8 * interval '1 millisecond')`
}

/** SQL that says whether a row is running. It is never null. */
export const LEASED = 'coalesce(lease_until > tessaline.now(), false)'

/** SQL for an equality that can only be joined through the column's index, never by reading a table thought empty. */
export function byIndex(column: string, value: string): string {
  return `${column} = any(array[${value}])`
}

/** SQL for unfinished rows in this state. The subquery keeps the planner from the index of due rows, which has no keys. */
export function inKeyIndex(state: WorkState): string {
  return `state = (select '${state}') and finished_at is null`
}
