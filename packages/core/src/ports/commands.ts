import type { Caller } from '../caller.ts'
import type { ErrorCode } from '../errors.ts'
import type { QueryService } from '../graph/query-service.ts'
import type { CommandRegistry } from '../registry.ts'
import type { ILoggerPort } from './logger.ts'

export type RunStatus = 'running' | 'waiting' | 'succeeded' | 'compensating' | 'compensated' | 'needs_attention'

/** The work on whose behalf a command runs. */
export interface Cause {
  readonly kind: 'delivery' | 'tick' | 'item' | 'route'
  /** The subscriber, job, slice or route. */
  readonly name: string
  /** The same on every retry of that work. Idempotency keys are derived from it; a route has none. */
  readonly id?: string | undefined
  /** The event behind the work, and that event's depth. */
  readonly eventId?: string | undefined
  readonly depth?: number | undefined
}

export interface RunOptions {
  /** The default is the system. A caller in a context reaches only that context's commands. */
  readonly caller?: Caller
  readonly idempotencyKey?: string | undefined
  readonly cause?: Cause | undefined
  /** Answers `pending` once the run sleeps, waits or takes this long. Without it, the call waits for the result. */
  readonly answerWithinMs?: number
  /** Carries the request's id into the run's log lines. */
  readonly log?: ILoggerPort
}

export type RunAnswer =
  | { readonly pending: false; readonly runId: string; readonly data: unknown; readonly touched: readonly string[] }
  | { readonly pending: true; readonly runId: string; readonly status: RunStatus }

/** A run as its caller may see it. An error that is not an `AppError` has the code `INTERNAL` and no details. */
export interface RunView {
  readonly status: RunStatus
  readonly result?: unknown
  readonly error?: { readonly code: ErrorCode | 'INTERNAL'; readonly message: string }
}

type Call<Input, Result> = (input: Input, options?: { idempotencyKey?: string }) => Promise<Result>

/** `command.recordTracking(input)` runs the command `record-tracking` and gives its plain result. */
export type CommandCallables = [keyof CommandRegistry] extends [never]
  ? Readonly<Record<string, Call<unknown, unknown>>>
  : {
      readonly [Name in keyof CommandRegistry]: CommandRegistry[Name] extends { input: infer In; result: infer Out }
        ? Call<In, Out>
        : never
    }

/** What subscribers, jobs and routes are given. */
export interface HandlerScope {
  readonly command: CommandCallables
  readonly query: QueryService
  readonly log: ILoggerPort
}

/** What other engines need of the workflow runtime. Names ignore case and separators. */
export interface ICommandPort {
  has(name: string): boolean
  /** A run that failed and was rolled back or undone throws its original error. */
  run(name: string, input: unknown, options?: RunOptions): Promise<RunAnswer>
  /** Callables for one attempt at some work. Make new ones for each attempt, since they count occurrences. */
  callables(cause?: Cause): CommandCallables
}
