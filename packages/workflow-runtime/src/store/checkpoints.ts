import type { Actor, AuditStatus, Cause, RunView, Statement } from '@tessaline/core'
import { fromNow } from '@tessaline/work-queue'
import type { StepOutline } from '../journal/outline.ts'
import { rowSource, rowValues } from './row-source.ts'

export type Failure = NonNullable<RunView['error']>

/** Who ran what, when and why. */
export interface RunHeader {
  readonly id: string
  readonly name: string
  readonly startedAt: number
  readonly context: string | undefined
  readonly actor: Actor | undefined
  readonly cause: Cause | undefined
}

export interface AuditRow {
  readonly status: AuditStatus
  readonly isOperator?: boolean
  readonly failure?: Failure | undefined
  readonly rows?: object | undefined
  readonly result?: string | undefined
  readonly steps?: readonly StepOutline[] | undefined
}

/** All that one commit of one run writes to the engine's tables. */
export interface Checkpoint {
  readonly header: RunHeader
  /** Makes the run durable: under a lease, or with no `fence` asleep. */
  start?: { readonly payload: string; readonly fence: number | undefined; readonly ms: number }
  /** Fails the commit unless this process holds the run, and knows whether it has been cancelled. */
  held?: { readonly fence: number; readonly isCancelled: boolean }
  journal?: { readonly position: number; readonly entries: string }
  /** Ends the run. */
  audit?: AuditRow
  readonly statements: Statement[]
}

const HEADER_COLUMNS = 'id, started_at, context, actor_id, actor_type, cause'
const HEADER_TYPES = ['uuid', 'timestamptz', 'text', 'text', 'text', 'jsonb']
/** A thousand years. Anything longer is for ever, and would overflow a timestamp. */
const FOR_EVER_MS = 3e13

function headerValues({ id, startedAt, context, actor, cause, name }: RunHeader): unknown[] {
  return [id, new Date(startedAt), context, actor?.id, actor?.type, cause, name]
}

/** A statement over any number of rows. Its two texts are made once. */
function overRows(types: readonly string[], build: (source: string) => string) {
  const [one, many] = [build(rowSource(types, false)), build(rowSource(types, true))]
  return (rows: readonly unknown[][]): Statement => ({ text: rows.length > 1 ? many : one, values: rowValues(rows) })
}

const insertRuns = overRows(
  [...HEADER_TYPES, 'text', 'text', 'integer', 'float8'],
  (source) => `insert into tessaline.run (${HEADER_COLUMNS}, queue, start, fence, lease_until, due_at)
    select c0, c1, c2, c3, c4, c5, c6, c7, c8, case when c8 is not null then ${fromNow('c9')} end,
      case when c8 is not null then tessaline.now() when c9 >= ${FOR_EVER_MS} then 'infinity' else ${fromNow('c9')} end
    from ${source}`,
)

const insertJournal = overRows(
  ['uuid', 'integer', 'text'],
  (source) => `insert into tessaline.journal select * from ${source}`,
)

const auditInsert = (onConflict: string) =>
  overRows(
    [...HEADER_TYPES, 'text', 'text', 'boolean', 'jsonb', 'json', 'text', 'json'],
    (
      source,
    ) => `insert into tessaline.audit (${HEADER_COLUMNS}, name, status, is_operator, failure, rows, result, steps)
      select * from ${source} ${onConflict}`,
  )
const insertAudit = auditInsert('')
const insertAuditIfAbsent = auditInsert('on conflict (id) do nothing')
// A first commit that was written off as lost may yet have arrived, and its run then ends for a second time.
const replaceAudit = auditInsert(`on conflict (id) do update set
  status = excluded.status, ended_at = excluded.ended_at, failure = excluded.failure,
  rows = excluded.rows, result = excluded.result, steps = excluded.steps`)

function auditValues(
  header: RunHeader,
  { status, isOperator = false, failure, rows, result, steps }: AuditRow,
): unknown[] {
  return [...headerValues(header), status, isOperator, failure, rows, result, steps && JSON.stringify(steps)]
}

export function auditIfAbsent(header: RunHeader, audit: AuditRow): Statement {
  return insertAuditIfAbsent([auditValues(header, audit)])
}

// These tables swing between empty and huge faster than statistics follow, and a plan made for an empty one is kept.
const BY_INDEX: Statement = { text: 'set local enable_seqscan = off' }

const HELD = `id = any($1::uuid[]) and fence = ($2::integer[])[array_position($1, id)]
  and (not cancelled or ($3::boolean[])[array_position($1, id)])`
const REQUIRE_ALL = 'select tessaline.require_lease(count(*) = cardinality($1)) from held'
const GUARD = `with held as (select from tessaline.run where ${HELD} for no key update) ${REQUIRE_ALL}`
const END = `with held as (delete from tessaline.run where ${HELD} returning 1),
  forgotten as (delete from tessaline.journal where run_id = any($1)) ${REQUIRE_ALL}`

/** The statements of any number of checkpoints. They are as few for many as for one, and fail together. */
export function checkpointStatements(checkpoints: readonly Checkpoint[]): Statement[] {
  const guarded: unknown[][] = []
  const ended: unknown[][] = []
  const runs: unknown[][] = []
  const journal: unknown[][] = []
  const audits: unknown[][] = []
  const durableAudits: unknown[][] = []
  const others: Statement[] = []
  for (const { header, start, held, journal: chunk, audit, statements } of checkpoints) {
    if (start) runs.push([...headerValues(header), start.payload, start.fence, Math.min(start.ms, FOR_EVER_MS)])
    if (held) (audit ? ended : guarded).push([header.id, held.fence, held.isCancelled])
    if (chunk) journal.push([header.id, chunk.position, chunk.entries])
    if (audit) (held ? durableAudits : audits).push(auditValues(header, audit))
    others.push(...statements)
  }
  const fenced = (text: string, rows: unknown[][]): Statement => ({
    text,
    values: [0, 1, 2].map((index) => rows.map((row) => row[index])),
    rowMode: 'array',
  })
  const statements: Statement[] = guarded.length + ended.length > 0 ? [BY_INDEX] : []
  if (guarded.length > 0) statements.push(fenced(GUARD, guarded))
  if (ended.length > 0) statements.push(fenced(END, ended), replaceAudit(durableAudits))
  if (runs.length > 0) statements.push(insertRuns(runs))
  if (journal.length > 0) statements.push(insertJournal(journal))
  if (audits.length > 0) statements.push(insertAudit(audits))
  return others.length > 0 ? [...statements, ...others] : statements
}

export function markFailed(runId: string, failure: Failure): Statement {
  return { text: 'update tessaline.run set failure = $2 where id = $1', values: [runId, failure] }
}
