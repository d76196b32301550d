import type { SqlRunner, TickStatus, TickSummary } from '@tessaline/core'
import { attemptsIn, type FailedAttempt, fromNow, LEASED, statusFrom, type WorkTable } from '@tessaline/work-queue'

export const TICKS: WorkTable = {
  name: 'tick',
  idType: 'bigint',
  select: 'scheduled_at as "scheduledAt"',
  writable: { duration_ms: 'float8', result: 'json' },
}

export interface TickRow {
  readonly scheduledAt: Date
}

/** All ticks of a job have this key, so they run in order and never together. */
export const ONE_AT_A_TIME = 'job'

const UNFINISHED = `state <> 'done' and finished_at is null`

export const TICK_STATUSES: Readonly<Record<TickStatus, string>> = {
  skipped: 'skipped',
  succeeded: `state = 'done' and not skipped`,
  failed: `state = 'dead'`,
  running: `${UNFINISHED} and ${LEASED}`,
  retrying: `${UNFINISHED} and not ${LEASED} and failures > 0`,
  pending: `${UNFINISHED} and not ${LEASED} and failures = 0`,
}

const SUMMARY = `
  id, queue as job, scheduled_at as "scheduledAt", manual, finished_at as "finishedAt", duration_ms as "durationMs",
  result, error, history, ${statusFrom(TICK_STATUSES)} as status`

async function summaries(runner: SqlRunner, text: string, values: unknown[]): Promise<TickSummary[]> {
  const { rows } = await runner.query<TickSummary & { history: FailedAttempt[] | null }>({ text, values })
  return rows.map(({ history, ...tick }) => ({ ...tick, failures: attemptsIn(history) }))
}

export interface TickSearch {
  readonly id?: string | undefined
  readonly job?: string | undefined
  readonly status?: TickStatus | undefined
  readonly before?: string | undefined
}

/** Newest first. */
export function findTicks(runner: SqlRunner, { id, job, status, before }: TickSearch, limit: number) {
  const values: unknown[] = [limit]
  const conditions = [status ? TICK_STATUSES[status] : 'true']
  for (const [test, value] of Object.entries({ 'id =': id, 'queue =': job, 'id <': before })) {
    if (value !== undefined) conditions.push(`${test} $${values.push(value)}`)
  }
  const text = `select ${SUMMARY} from tessaline.tick where ${conditions.join(' and ')} order by id desc limit $1`
  return summaries(runner, text, values)
}

export async function insertManualTick(runner: SqlRunner, job: string): Promise<TickSummary> {
  const text = `insert into tessaline.tick (queue, key, scheduled_at, manual)
                values ($1, '${ONE_AT_A_TIME}', tessaline.now(), true) returning ${SUMMARY}`
  return (await summaries(runner, text, [job]))[0] as TickSummary
}

/** A failed tick expires once its job has ticked since. Otherwise one bad week would need attention for ever. */
export async function pruneFailedTicks(runner: SqlRunner, retentionMs: number): Promise<void> {
  await runner.query({
    text: `delete from tessaline.tick failed
           where state = 'dead' and finished_at < ${fromNow('-$1')}
             and exists (select from tessaline.tick where queue = failed.queue and id > failed.id)`,
    values: [retentionMs],
  })
}
