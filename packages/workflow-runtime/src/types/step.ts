import type { CommandRegistry, EventRegistry, QueryService, WorkflowRegistry } from '@tessaline/core'
import type { Kysely } from 'kysely'
import type { CamelCase, Links, Services, Tables, Ungenerated } from './services.ts'

export interface ActionContext {
  /** The same on every try of this action, in any process. Hand it to the provider. */
  readonly idempotencyKey: string
  /** Aborted when the try times out, or when this process gives up the run. */
  readonly signal: AbortSignal
  /** Counts this process's tries from 1. */
  readonly attempt: number
}

export interface Action<Result> {
  run(context: ActionContext): Result | Promise<Result>
  /** Reverses a `run` that succeeded. It has a key of its own, and is retried. */
  undo?(result: Result, context: ActionContext): unknown
  /** How often a plain failure is tried again. The default is 0. */
  readonly retries?: number | undefined
  /** A try that takes longer is in doubt, and runs again with the same key. */
  readonly timeoutMs?: number | undefined
}

export interface SqlStep<Result, Schema> {
  run(db: Kysely<Schema>): Promise<Result>
  /** Needed only when the step writes, and an action or a wait follows it. */
  undo?(result: Result, db: Kysely<Schema>): Promise<unknown>
}

export interface EmitOptions {
  readonly source?: string | undefined
  readonly sourceId?: string | undefined
  readonly keys?: Readonly<Record<string, string | null>> | undefined
}

// Each name is resolved only when it is used, so a command may call others while its own type is being inferred.
type Calls<Registry> = {
  readonly [Name in keyof Registry]: Registry[Name] extends { input: infer Input; result: infer Result }
    ? (input: Input) => Promise<Result>
    : never
}

type Workflows<Module extends string> = [keyof WorkflowRegistry] extends [never]
  ? Ungenerated
  : { readonly [Name in keyof WorkflowRegistry & CamelCase<Module>]: Calls<WorkflowRegistry[Name]> }

type EventData<Name> = Name extends keyof EventRegistry ? EventRegistry[Name] : unknown

export interface DataSteps<Module extends string = string> {
  readonly service: Services<Module>
  readonly link: Links<Module>
  /** Sees the command's own writes. */
  readonly query: QueryService
}

/** The steps of a module's workflow. Each must be awaited. */
export interface WorkflowStep<Module extends string = string> extends DataSteps<Module> {
  readonly workflow: Workflows<Module>
  /** Typed SQL inside the transaction, outside any row scope. */
  sql<Result, Schema = Tables<Module>>(name: string, step: SqlStep<Result, Schema>): Promise<Result>
  /** A time, a random value or the like, the same on every replay. */
  value<Result>(name: string, compute: () => Result | Promise<Result>): Promise<Result>
  /** Held until the whole command succeeds. */
  emit<Name extends string>(name: Name, data: EventData<Name>, options?: EmitOptions): Promise<void>
  /** An outside effect. The transaction commits before it starts, and the run becomes durable. */
  action<Result>(name: string, action: Action<Result>): Promise<Result>
  /** A durable wait that holds no worker or connection. */
  sleep(name: string, ms: number): Promise<void>
  /** Gives the data of the next signal of this name. Throws a `WaitTimeout` after `timeoutMs`. */
  waitFor<Data = unknown>(signal: string, options?: { readonly timeoutMs?: number | undefined }): Promise<Data>
  /** Wakes a run, also when its wait has not begun, and says whether the run was still open. */
  signal(runId: string, signal: string, data?: unknown): Promise<boolean>
}

/** The steps of a command. Each must be awaited. */
export interface Step extends WorkflowStep {
  readonly command: [keyof CommandRegistry] extends [never] ? Ungenerated : Calls<CommandRegistry>
  /** The same, outside the caller's row scopes. */
  readonly unscoped: DataSteps
  /** Answers the caller at the next commit, while the run goes on. */
  respond(data: unknown): Promise<void>
}
