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

/** Limits for HTTP callers. A request past one is refused, never cut short. */
export interface HttpLimits extends GraphLimits {
  readonly bodyBytes: number
  /** Levels of objects and lists in a body or a query string. */
  readonly jsonDepth: number
  /** A command that takes longer is answered with 202, and goes on. */
  readonly answerWithinMs: number
  /** Requests being worked on by one process. Further ones get 503. */
  readonly concurrentRequests: number
  /** The bodies that one process holds at a time. Further large ones get 503. */
  readonly bufferedBytes: number
  /** How long closing the server waits for requests in flight. */
  readonly closeGraceMs: number
}

export interface LiveSettings {
  readonly subscriptionsPerConnection: number
  /** Subscriptions on one process. */
  readonly subscriptions: number
  /** Live queries that one process runs at a time. */
  readonly concurrency: number
  /** The least pause between two runs of one query. Changes within it share a run. */
  readonly coalesceMs: number
  /** A reader with this much unsent skips results until it has caught up. */
  readonly bufferBytes: number
  /** A reader that stays behind from one heartbeat to the next is cut off. */
  readonly heartbeatMs: number
  /** The client must then connect again, so credentials that have no expiry are checked again too. */
  readonly lifetimeMs: number
}

export interface RateLimit {
  /** Requests from one address in each window, counted by each process. */
  readonly max: number
  /** The default is one minute. */
  readonly windowMs?: number | undefined
}

export interface HttpOptions {
  readonly limits?: Partial<HttpLimits> | undefined
  readonly live?: Partial<LiveSettings> | undefined
  /** The origins whose pages may call the app. The default is none. */
  readonly cors?:
    | { readonly origin: string | readonly string[]; readonly credentials?: boolean | undefined }
    | undefined
  /** Off by default. `commands` gives single commands, such as a sign-in, a limit of their own. */
  readonly rateLimit?:
    | (Partial<RateLimit> & { readonly commands?: Readonly<Record<string, RateLimit>> | undefined })
    | undefined
  /** `false` sends none. `contentSecurityPolicy` replaces directives of the policy for pages, or turns it off. */
  readonly securityHeaders?:
    | false
    | { readonly contentSecurityPolicy?: false | Readonly<Record<string, readonly string[]>> }
    | undefined
  /** Which proxies' `X-Forwarded-*` headers to believe: all, or these addresses and ranges. The default is none. */
  readonly trustProxy?: boolean | string | readonly string[] | undefined
  /** `false` leaves `/health/*` to the app that hosts the plugin. */
  readonly probes?: boolean | undefined
  /** Serves the probes and nothing else, as a worker does. */
  readonly probesOnly?: boolean | undefined
  /** A folder to serve at `/`. A page address with no file gets its `index.html`. */
  readonly static?: string | undefined
}
