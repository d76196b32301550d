import type { ZodType } from 'zod'
import type { Caller, RequestHeaders } from '../caller.ts'
import type { EntityDescription, GraphAnswer, GraphLimits } from '../graph/answer.ts'
import type { RouteDefinition } from '../route.ts'
import type { IChangeFeedPort } from './change-feed.ts'
import type { HandlerScope, RunAnswer, RunOptions, RunView } from './commands.ts'
import type { ILoggerPort } from './logger.ts'

export interface Endpoint {
  readonly name: string
  readonly description?: string | undefined
  readonly input: ZodType
  readonly output?: ZodType | undefined
}

export interface ContextDescription {
  readonly name: string
  readonly public: boolean
  readonly actor: string
  readonly mcp: boolean
  readonly hasGraph: boolean
  readonly queries: readonly Endpoint[]
  readonly commands: readonly Endpoint[]
}

export interface AuthenticatedCaller extends Caller {
  readonly context: string
  /** When its token expires, in milliseconds since the epoch. */
  readonly expiresAt: number | undefined
}

/** An app as seen from outside. HTTP, MCP and live queries all pass through here, so they share one access path. */
export interface IApiPort {
  readonly contexts: readonly ContextDescription[]
  readonly routes: readonly RouteDefinition[]
  readonly changes: IChangeFeedPort
  readonly logger: ILoggerPort
  /** Throws `UNAUTHORIZED` for a bad token, or for none in a closed context, and `FORBIDDEN` for another actor. */
  authenticate(context: string, headers: RequestHeaders): Promise<AuthenticatedCaller>
  /** Gives the handler's result, with values in their in-process form. */
  runQuery(caller: Caller, name: string, input: unknown, options?: QueryCallOptions): Promise<unknown>
  runGraph(caller: Caller, request: unknown, limits?: Partial<GraphLimits>): Promise<GraphAnswer>
  describeEntities(caller: Caller): EntityDescription[]
  runCommand(name: string, input: unknown, options: RunOptions): Promise<RunAnswer>
  /** `NOT_FOUND` unless this caller started the run. */
  getRun(caller: Caller, runId: string): Promise<RunView>
  routeScope(route: RouteDefinition, log: ILoggerPort): HandlerScope
  /** Resolves while the app can do its work, and rejects quickly otherwise. */
  checkReady(): Promise<void>
}

export interface QueryCallOptions {
  readonly log?: ILoggerPort
  /** Cancels each statement that the handler runs after this long. */
  readonly statementTimeoutMs?: number
}
