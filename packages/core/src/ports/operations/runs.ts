import type { Actor } from '../../message.ts'
import type { Cause, RunStatus } from '../commands.ts'
import type { Page, PageRequest, WorkOverview } from './listing.ts'

/**
 * `rolled_back` is a command that failed before its first commit. `resolved` is a run that needed attention, and that
 * an operator closed. To its caller, each is `compensated`.
 */
export type AuditStatus = RunStatus | 'rolled_back' | 'resolved'

/** A run that is under way, or a row of the audit trail. */
export interface RunSummary {
  readonly id: string
  /** The command, or an operator's action such as `runs.retry`. */
  readonly name: string
  readonly kind: 'command' | 'operator'
  readonly status: AuditStatus
  readonly context: string | null
  readonly actor: Actor | null
  readonly cause: Cause | null
  readonly startedAt: Date
  readonly endedAt: Date | null
  /** When a waiting run wakes by itself. */
  readonly wakesAt: Date | null
  /** Why it failed. */
  readonly error: { readonly code: string; readonly message: string } | null
  /** Why it needs attention. */
  readonly problems: readonly string[]
}

export interface RunStep {
  /** Its name and occurrence, such as `action charge #1`. */
  readonly name: string
  readonly status: 'running' | 'waiting' | 'done' | 'failed' | 'in_doubt' | 'undone' | 'undo_failed'
  readonly startedAt: Date
  readonly endedAt: Date | null
  readonly result?: unknown
  readonly error?: string | undefined
}

/** Values are in their wire form. Secret fields, passwords and tokens are masked. */
export interface RunDetail extends RunSummary {
  /** The ids of the rows that it changed, under names such as `product.updated`; for an operator, what was acted on. */
  readonly rows: Readonly<Record<string, readonly string[]>>
  /** The input and the steps' results are kept only until a run ends. One that was undone keeps its list of steps. */
  readonly input?: unknown
  readonly steps: readonly RunStep[]
  readonly cancelRequested: boolean
}

/** Every part that is given must match. */
export interface RunFilter extends PageRequest {
  readonly status?: AuditStatus | undefined
  readonly name?: string | undefined
  readonly kind?: RunSummary['kind'] | undefined
  readonly actorId?: string | undefined
  /** Runs that this event led to. */
  readonly eventId?: string | undefined
  /** Runs on behalf of this delivery, tick or item: its `Cause.id`. */
  readonly causeId?: string | undefined
  readonly since?: Date | undefined
  readonly until?: Date | undefined
}

export interface OperatorOptions {
  /** Goes into the audit trail. */
  readonly actor?: Actor | undefined
}

export interface OperatorAction extends OperatorOptions {
  /** Such as `deliveries.redrive`. */
  readonly name: string
  /** What was acted on, such as `{ delivery: ['12'] }`. */
  readonly rows?: Readonly<Record<string, readonly string[]>> | undefined
}

export interface RunOperations extends WorkOverview {
  list(filter?: RunFilter): Promise<Page<RunSummary>>
  get(id: string): Promise<RunDetail | undefined>
  /** Resumes those of the runs that need attention, or with `{ name? }` all that do. Gives how many there were. */
  retry(
    runs: string | readonly string[] | { readonly name?: string | undefined },
    options?: OperatorOptions,
  ): Promise<number>
  /** Has an unfinished run undone, once its actions in flight have settled. Gives `false` if it has ended. */
  cancel(id: string, options?: OperatorOptions): Promise<boolean>
  /** Closes a run that was put right by hand, and frees its idempotency key. Gives `false` unless it needed attention. */
  resolve(id: string, options?: OperatorOptions): Promise<boolean>
  /** Adds an operator's action to the audit trail. */
  record(action: OperatorAction): Promise<void>
}
