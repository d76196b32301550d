import { type CommandOptions, followRun, type RunOptions, randomUuid, runCommand } from './command.ts'
import type { GraphBody, GraphConfig, GraphRow } from './graph-types.ts'
import { createLive, type WatchErrorListener } from './live.ts'
import type { CallArguments, Commands, ContextName, Queries, ResultOf } from './registry.ts'
import { createTransport, graphJson, type TransportOptions, toJson } from './transport.ts'

/** Longer inputs go in a body, since proxies refuse long addresses. */
const LONGEST_SEARCH = 2000

export interface ClientOptions<Context extends ContextName = ContextName> extends TransportOptions {
  readonly context: Context
}

export interface ReadOptions {
  readonly signal?: AbortSignal | undefined
}

export interface GraphOptions extends ReadOptions {
  /** Gets opaque tags of the entities that the answer depends on, for a cache to compare with a command's. */
  readonly onRead?: ((entities: readonly string[] | undefined) => void) | undefined
}

/** What any client has, whatever its context. */
export interface AnyClient {
  /** Tells this client's entries from others' in a shared cache. */
  readonly id: string
  /** Waits for a run that this caller started, and gives its result or throws its error. */
  waitForRun(runId: string, options?: RunOptions): Promise<unknown>
  /** Call this after signing in or out. Live queries start again with the new token, and the hooks drop their data. */
  reset(): void
  onReset(listener: () => void): () => void
}

export interface Client<Context extends ContextName = ContextName> extends AnyClient {
  query<Name extends keyof Queries<Context> & string>(
    name: Name,
    ...rest: CallArguments<Queries<Context>[Name], ReadOptions>
  ): Promise<ResultOf<Queries<Context>[Name]>>

  /** Runs the command once, however often the network makes it ask, and waits for its result. */
  command<Name extends keyof Commands<Context> & string>(
    name: Name,
    ...rest: CallArguments<Commands<Context>[Name], CommandOptions>
  ): Promise<ResultOf<Commands<Context>[Name]>>

  graph<Name extends string, Fields extends string = '*', Relations extends string = never, const Given = unknown>(
    config: GraphConfig<Context, Name, Fields, Relations, Given>,
    options?: GraphOptions,
  ): Promise<GraphBody<NoInfer<GraphRow<Context, Name, Fields, Relations>>>>

  /** Calls back with what `graph` would give, now and whenever that changes, until the function it gives is called. */
  watchGraph<Name extends string, Fields extends string = '*', Relations extends string = never, const Given = unknown>(
    config: GraphConfig<Context, Name, Fields, Relations, Given>,
    onData: (body: GraphBody<NoInfer<GraphRow<Context, Name, Fields, Relations>>>) => void,
    onError?: WatchErrorListener,
  ): () => void
}

/** The client without its generated types. */
export interface UntypedClient extends AnyClient {
  query(name: string, input?: unknown, options?: ReadOptions): Promise<unknown>
  command(name: string, input?: unknown, options?: CommandOptions): Promise<unknown>
  graph(config: object, options?: GraphOptions): Promise<GraphBody<unknown>>
  watchGraph(config: object, onData: (body: GraphBody<unknown>) => void, onError?: WatchErrorListener): () => void
}

const reportEnd: WatchErrorListener = (error, { retrying }) => {
  if (!retrying) console.error('A live query has ended:', error)
}

export function createClient<Context extends ContextName>(options: ClientOptions<Context>): Client<Context> {
  const transport = createTransport(options)
  const live = createLive(transport)
  const resetListeners = new Set<() => void>()

  const client: UntypedClient = {
    id: randomUuid(),

    async query(name, input, { signal } = {}) {
      const json = toJson(input)
      const path = encodeURIComponent(name)
      const search = json === '{}' ? '' : `?$json=${encodeURIComponent(json)}`
      const { body } = await (search.length > LONGEST_SEARCH
        ? transport.json<{ data: unknown }>(`query/${path}`, { body: json, signal })
        : transport.json<{ data: unknown }>(path + search, { signal }))
      return body.data
    },

    command: (name, input, commandOptions = {}) => runCommand(transport, name, input, commandOptions),
    waitForRun: (runId, runOptions = {}) => followRun(transport, runId, runOptions),

    async graph(config, { signal, onRead } = {}) {
      const { body, entities } = await transport.json<GraphBody<unknown>>('graph', { body: graphJson(config), signal })
      onRead?.(entities)
      return body
    },

    watchGraph: (config, onData, onError = reportEnd) => live.watch({ graph: graphJson(config), onData, onError }),

    reset() {
      live.reset()
      for (const listener of resetListeners) listener()
    },
    onReset(listener) {
      resetListeners.add(listener)
      return () => void resetListeners.delete(listener)
    },
  }
  // The generated types describe the server's answers, which nothing here can check.
  return client as Client<Context>
}
