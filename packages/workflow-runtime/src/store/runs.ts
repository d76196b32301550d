import type { AuditStatus, IDatabasePort, SqlRunner } from '@tessaline/core'
import type { WorkTable } from '@tessaline/work-queue'
import type { Failure } from './checkpoints.ts'

export const RUN_TABLE: WorkTable = { name: 'run', idType: 'uuid', select: 'start, signals, cancelled' }

/** What a process needs to take a run up, besides its journal. */
export interface RunRow {
  readonly start: string
  readonly signals: string[]
  readonly cancelled: boolean
}

export const RUN_STATUS = `case when state = 'dead' then 'needs_attention' when failure is not null or cancelled then 'compensating'
  when fence is null and due_at > tessaline.now() then 'waiting' else 'running' end`

const MOST_SIGNALS = 10_000

export function isRunId(value: unknown): value is string {
  return typeof value === 'string' && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value)
}

/** The least id that a run begun at this time can have. */
export function firstIdAt(time: Date, earlierMs: number): string {
  const hex = Math.min(Math.max(Math.round(time.getTime() - earlierMs), 0), 2 ** 48 - 1)
    .toString(16)
    .padStart(12, '0')
  return `${hex.slice(0, 8)}-${hex.slice(8)}-0000-0000-000000000000`
}

export async function readJournal(runner: SqlRunner, runId: string): Promise<string[]> {
  const { rows } = await runner.query<[string]>({
    text: 'select entries from tessaline.journal where run_id = $1 order by position',
    values: [runId],
    rowMode: 'array',
  })
  return rows.map(([entries]) => entries)
}

/** The run, if this fence still holds it. The lock waits out a commit that is still on its way. */
export async function readHeldRun(runner: SqlRunner, runId: string, fence: number): Promise<RunRow | undefined> {
  const { rows } = await runner.query<RunRow>({
    text: `select ${RUN_TABLE.select} from tessaline.run where id = $1 and fence = $2 for no key update`,
    values: [runId, fence],
  })
  return rows[0]
}

/** Trying to insert the id waits for a transaction that has inserted it and has not ended. */
export async function wasInserted(database: IDatabasePort, runId: string): Promise<boolean> {
  const transaction = database.begin()
  try {
    const { rowCount } = await transaction.query({
      text: `insert into tessaline.run (id, started_at, queue, start) values ($1, now(), '', '') on conflict (id) do nothing`,
      values: [runId],
    })
    return rowCount === 0
  } finally {
    await transaction.rollback()
  }
}

export interface RunState {
  readonly status: AuditStatus
  readonly context: string | null
  readonly actorId: string | null
  readonly actorType: string | null
  readonly failure: Failure | null
  readonly problems: string | null
  readonly result: string | null
  readonly rows: Record<string, string[]> | null
}

export async function readState(runner: SqlRunner, runId: string): Promise<RunState | undefined> {
  const caller = 'context, actor_id as "actorId", actor_type as "actorType", failure'
  const { rows } = await runner.query<RunState>({
    text: `select ${RUN_STATUS} as status, ${caller}, error as problems, null as result, null::json as rows
           from tessaline.run where id = $1
           union all
           select status, ${caller}, null, result, rows from tessaline.audit where id = $1 and not is_operator`,
    values: [runId],
  })
  return rows[0]
}

/** Gives `undefined` unless the run is open. */
export async function addSignal(runner: SqlRunner, runId: string, signal: string) {
  const { rows } = await runner.query<{ queue: string; isOverfull: boolean }>({
    text: `update tessaline.run set signals = array_append(signals, $2)
           where id = $1 and failure is null and not cancelled
           returning queue, cardinality(signals) > ${MOST_SIGNALS} as "isOverfull"`,
    values: [runId, signal],
  })
  return rows[0]
}
