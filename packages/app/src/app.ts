import type {
  Capabilities,
  Catalog,
  CommandCallables,
  Definition,
  EngineMigrations,
  EventGraph,
  IApiPort,
  IAuthPort,
  ICachePort,
  IDatabasePort,
  ILockingPort,
  ILoggerPort,
  IOperationsPort,
  QueryService,
} from '@tessaline/core'

export interface App {
  /** What `http-fastify` serves. */
  readonly api: IApiPort
  /** Reads with no caller, and so with no row scopes. */
  readonly query: QueryService
  /** Runs any command with `auth: null`. */
  readonly command: CommandCallables
  readonly operations: IOperationsPort
  readonly capabilities: Capabilities
  readonly catalog: Catalog
  /** What the definitions say leads to what. */
  readonly graph: EventGraph
  readonly definitions: readonly Definition[]
  readonly database: IDatabasePort
  readonly cache: ICachePort
  readonly locking: ILockingPort
  readonly logger: ILoggerPort
  readonly auth: IAuthPort
  /** The tables that the engines and adapters need. */
  readonly engineMigrations: readonly EngineMigrations[]
  /**
   * Registers subscriptions and starts the role's background work. In development it first makes the engines' tables;
   * in production it refuses to start without them.
   */
  start(): Promise<void>
  /** Finishes the work in hand within the grace period, hands back the rest, and closes every adapter. */
  stop(options?: { graceMs?: number }): Promise<void>
  /** Resolves when no run, delivery, tick or item is due or in flight in this process. */
  settle(): Promise<void>
}
