import { AppError, type RunFilter, type RunSummary, type SqlRunner } from '@tessaline/core'
import type { StepOutline } from '../journal/outline.ts'
import { firstIdAt, isRunId, RUN_STATUS } from './runs.ts'

const WHO_AND_WHY = `id, context, cause, started_at as "startedAt", failure as error,
  case when actor_id is not null then json_build_object('id', actor_id, 'type', actor_type) end as actor`
const OF_RUN = `${WHO_AND_WHY}, queue as name, 'command' as kind, ${RUN_STATUS} as status, null::timestamptz as "endedAt",
  case when state = 'pending' and fence is null and due_at > tessaline.now() and isfinite(due_at) then due_at end as "wakesAt",
  case when state = 'dead' then string_to_array(error, e'\\n') else '{}' end as problems`
const OF_AUDIT = `${WHO_AND_WHY}, name, case when is_operator then 'operator' else 'command' end as kind, status,
  ended_at as "endedAt", null::timestamptz as "wakesAt", '{}'::text[] as problems`

// Each condition on the audit trail is spelt as its partial index is.
const STATUSES: Readonly<Record<string, { run?: string; audit?: string }>> = {
  running: { run: `state = 'pending' and due_at <= tessaline.now() and ${RUN_STATUS} = 'running'` },
  waiting: { run: `state = 'pending' and ${RUN_STATUS} = 'waiting'` },
  compensating: { run: `state = 'pending' and (failure is not null or cancelled)` },
  needs_attention: { run: `state = 'dead' and finished_at is not null` },
  succeeded: { audit: `status = 'succeeded'` },
  compensated: { audit: `status = 'compensated'` },
  rolled_back: { audit: `status = 'rolled_back'` },
  resolved: { audit: `status = 'resolved'` },
}

/** Newest first, from both the runs that are under way and the audit trail. */
export async function listRuns(
  runner: SqlRunner,
  filter: RunFilter,
  size: number,
  skewMs: number,
): Promise<RunSummary[]> {
  const { status, name, kind, actorId, eventId, causeId, since, until, cursor } = filter
  const byStatus =
    status === undefined ? { run: 'true', audit: 'true' } : Object.hasOwn(STATUSES, status) && STATUSES[status]
  if (!byStatus) throw new AppError('INVALID_DATA', `status must be one of ${Object.keys(STATUSES).join(', ')}`)
  if (cursor !== undefined && !isRunId(cursor)) throw new AppError('INVALID_DATA', 'cursor is not one that a list gave')
  if ([since, until].some((time) => time !== undefined && !(time instanceof Date && Number.isFinite(time.getTime())))) {
    throw new AppError('INVALID_DATA', 'since and until must be dates')
  }
  const values: unknown[] = [size]
  const given = (condition: string, value: unknown): string[] =>
    value === undefined ? [] : [`${condition} $${values.push(value)}`]
  // Ids follow the machine's clock, so they bound a search only where the app's clock is that one.
  const isSteady = Math.abs(skewMs) < 1000
  const shared = [
    ...given('id <', cursor),
    ...given('actor_id =', actorId),
    ...given(`cause is not null and cause ->> 'eventId' =`, eventId),
    ...given(`cause is not null and cause ->> 'id' =`, causeId),
    ...given('started_at >=', since),
    ...given('started_at <', until),
    ...given('id >=', since && isSteady ? firstIdAt(since, 60_000) : undefined),
    ...given('id <', until && isSteady ? firstIdAt(until, -60_000) : undefined),
  ]
  const [named] = given('=', name)
  const part = (select: string, table: string, nameColumn: string, own: (string | undefined)[]): string =>
    `(select ${select} from tessaline.${table}
      where ${[...own.map((each) => each ?? 'false'), ...shared, ...(named ? [`${nameColumn} ${named}`] : [])].join(' and ')}
      order by id desc limit $1)`
  const byKind = kind === undefined ? 'true' : kind === 'operator' ? 'is_operator' : 'not is_operator'
  const { rows } = await runner.query<RunSummary>({
    text: `${part(OF_RUN, 'run', 'queue', [byStatus.run, String(kind !== 'operator')])}
           union all ${part(OF_AUDIT, 'audit', 'name', [byStatus.audit, byKind])} order by id desc limit $1`,
    values,
  })
  return rows
}

export interface StoredRun extends RunSummary {
  readonly rows: Record<string, string[]> | null
  readonly steps: StepOutline[] | null
  readonly start: string | null
  readonly cancelRequested: boolean
}

export async function readRun(runner: SqlRunner, id: string): Promise<StoredRun | undefined> {
  const { rows } = await runner.query<StoredRun>({
    text: `select ${OF_RUN}, null::json as rows, null::json as steps, start, cancelled as "cancelRequested"
           from tessaline.run where id = $1
           union all select ${OF_AUDIT}, rows, steps, null, false from tessaline.audit where id = $1`,
    values: [id],
  })
  return rows[0]
}

export async function requestCancel(runner: SqlRunner, id: string): Promise<string | undefined> {
  const { rows } = await runner.query<{ queue: string }>({
    text: 'update tessaline.run set cancelled = true where id = $1 returning queue',
    values: [id],
  })
  return rows[0]?.queue
}

/** Moves a run that needs attention to the audit trail, and says whether it still was one. */
export async function closeRun(
  runner: SqlRunner,
  id: string,
  rows: object,
  steps: readonly StepOutline[],
): Promise<boolean> {
  const { rowCount } = await runner.query({
    text: `with closed as (delete from tessaline.run where id = $1 and state = 'dead' returning *),
           forgotten as (delete from tessaline.journal where run_id in (select id from closed))
           insert into tessaline.audit (id, started_at, context, actor_id, actor_type, cause, name, status, failure, rows, steps)
           select id, started_at, context, actor_id, actor_type, cause, queue, 'resolved',
             coalesce(failure, jsonb_build_object('code', 'INTERNAL', 'message', error)), $2, $3 from closed
           on conflict (id) do update set status = excluded.status`,
    values: [id, rows, JSON.stringify(steps)],
  })
  return rowCount > 0
}
