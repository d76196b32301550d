import type { Page, PageRequest, WorkOverview } from './listing.ts'

/** `retrying` failed and will run again. `skipped` came while the job was still at an earlier tick. */
export type TickStatus = 'pending' | 'running' | 'retrying' | 'succeeded' | 'failed' | 'skipped'

export interface TickSummary {
  /** Also the `id` of the cause of the commands that it ran. */
  readonly id: string
  readonly job: string
  readonly status: TickStatus
  readonly scheduledAt: Date
  /** Asked for by `runNow`. */
  readonly manual: boolean
  readonly finishedAt: Date | null
  /** Of the last attempt that ended. */
  readonly durationMs: number | null
  /** What the handler returned, as JSON. */
  readonly result: unknown
  /** The last failure, also when a retry then succeeded. */
  readonly error: string | null
  /** The last 50, oldest first. */
  readonly failures: readonly { readonly attempt: number; readonly at: Date; readonly error: string }[]
}

export interface JobSummary {
  readonly name: string
  readonly schedule: string
  readonly timeZone: string
  readonly catchUp: 'latest' | 'skip' | 'all'
  readonly file: string | undefined
  readonly nextTickAt: Date
  readonly lastTick: TickSummary | null
}

export interface TickFilter extends PageRequest {
  readonly job?: string | undefined
  readonly status?: TickStatus | undefined
}

export interface JobOperations extends WorkOverview {
  /** The jobs that this app defines, by name. */
  list(): Promise<JobSummary[]>
  /** Ticks, those of removed jobs too. */
  history(filter?: TickFilter): Promise<Page<TickSummary>>
  /** Throws `NOT_FOUND` for an unknown or pruned tick. */
  get(id: string): Promise<TickSummary>
  /** Queues an extra tick and gives it. A worker runs it as soon as the job is not running. */
  runNow(job: string): Promise<TickSummary>
  /** Runs failed ticks again, and gives how many. Commands that they already ran are not repeated. */
  retry(which: { readonly ids?: readonly string[] | undefined; readonly job?: string | undefined }): Promise<number>
}
