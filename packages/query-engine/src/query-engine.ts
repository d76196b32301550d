import {
  AppError,
  type Caller,
  type Catalog,
  createTelemetry,
  type Definition,
  DefinitionError,
  type Endpoint,
  type IApiPort,
  type IClockPort,
  type IDatabasePort,
  type ILoggerPort,
  type IReadingPort,
  messageOf,
  nameKey,
  type QueryService,
  SYSTEM_CALLER,
  systemClock,
} from '@tessaline/core'
import { chosenFieldsGuard } from './access/chosen-fields.ts'
import { describeEntities } from './access/describe-entities.ts'
import { createScopeResolver, requireOpen, type ScopeResolver } from './access/scopes.ts'
import { FULL_VIEW } from './access/view.ts'
import { type Context, indexContexts } from './contexts.ts'
import type { GraphExtensionDefinition } from './define/extend-query-graph.ts'
import { indexResolvers } from './external/resolvers.ts'
import { toAnswer, withDefaultLimits } from './graph-answer.ts'
import { namedQueryRunner } from './named-query.ts'
import { createQueryService } from './query-service.ts'
import { Reader, type Reading } from './reader.ts'
import { quoted } from './request/invalid.ts'
import { JsonBuffer } from './rows/json-buffer.ts'
import { SqlWriter } from './store/sql-writer.ts'

export interface QueryEngineOptions {
  readonly database: IDatabasePort
  readonly catalog: Catalog
  /** The engine picks out the queries, query graphs and graph extensions. */
  readonly definitions: readonly Definition[]
  readonly logger: ILoggerPort
  readonly clock?: IClockPort | undefined
  /** Handed to resolvers as it is. */
  readonly app?: unknown
}

export interface QueryEngine extends IReadingPort, Pick<IApiPort, 'runQuery' | 'runGraph' | 'describeEntities'> {
  /** Reads with no caller and no scope. */
  readonly query: QueryService
  /** The contexts that have a query or a query graph. */
  readonly contexts: string[]
  queriesOf(context: string): Endpoint[]
  hasGraph(context: string): boolean
}

/** Does no I/O. A definition that does not fit the catalog is a `DefinitionError`. */
export function createQueryEngine(options: QueryEngineOptions): QueryEngine {
  const { database, catalog, definitions, logger, clock = systemClock, app } = options
  const telemetry = createTelemetry()
  const contexts = indexContexts(catalog, definitions)
  const extensions = definitions.filter((each): each is GraphExtensionDefinition => each.kind === 'graph-extension')
  const resolvers = indexResolvers(catalog, extensions, { app, logger, clock })
  const resolveScopes = createScopeResolver(catalog, logger)
  for (const context of contexts.values()) checkFixedScopes(context, resolveScopes)
  const reader = new Reader({ database, catalog, resolveScopes, resolvers })
  const serviceFor = (reading: Reading) => createQueryService(reader, telemetry, reading)
  const jsonBuffer = new JsonBuffer()
  const guarded = chosenFieldsGuard(catalog)
  const runNamed = namedQueryRunner(guarded, serviceFor)

  const contextOf = ({ context }: Caller): Context | undefined =>
    context === undefined ? undefined : contexts.get(context)
  const readingOf = (caller: Caller): Reading => ({
    view: contextOf(caller)?.graph?.views.server ?? FULL_VIEW,
    auth: caller.auth,
    log: logger,
  })

  return {
    query: serviceFor(readingOf(SYSTEM_CALLER)),
    contexts: [...contexts.keys()],
    hasGraph: (context) => contexts.get(context)?.graph !== undefined,
    queriesOf: (context) =>
      [...(contexts.get(context)?.queries.values() ?? [])].map(({ name, description, input, output }) => ({
        name,
        description,
        input,
        output,
      })),

    queryFor(caller, runner, input) {
      const reading = { ...readingOf(caller), runner }
      return serviceFor(guarded(reading, input, contextOf(caller)?.graph?.views.graphRoute))
    },

    scopeCondition(caller, entity, { alias, values }) {
      const { view, auth } = readingOf(caller)
      if (!view.rules.get(entity)?.where) return undefined
      requireOpen(view, auth, entity)
      const scopes = resolveScopes(view, auth, [entity])
      const writer = new SqlWriter(scopes, values.length + 1)
      const { text, bind } = writer.finish(`(${writer.scope(entity, alias)})`)
      for (const value of bind({ values: [], scopes })) values.push(value)
      return text
    },

    readsExternal(caller, request) {
      if (resolvers.size === 0) return false
      try {
        return reader.plan(readingOf(caller), request, 'rows').plan.readsExternal
      } catch {
        // A request that cannot be planned calls nothing. Running it gives the reason.
        return false
      }
    },

    async runQuery(caller, name, input, { log = logger, statementTimeoutMs: timeoutMs } = {}) {
      const definition = contextOf(caller)?.queries.get(nameKey(name))
      if (!definition) throw new AppError('NOT_FOUND', `There is no query ${quoted(name)} in this context`)
      const reading = { ...readingOf(caller), log, timeoutMs }
      return telemetry.trace('query', definition.name, {}, () =>
        runNamed(definition, caller, input, reading, contextOf(caller)?.graph?.views.graphRoute),
      )
    },

    async runGraph(caller, request, overrides) {
      const view = contextOf(caller)?.graph?.views.graphRoute
      if (!view) throw new AppError('NOT_FOUND', 'This context has no query graph')
      const limits = withDefaultLimits(overrides)
      const reading = { view, auth: caller.auth, log: logger, limits, timeoutMs: limits.statementTimeoutMs }
      const result = await telemetry.trace('query', 'graph', {}, () => reader.graph(reading, request, 'answer'))
      const { warnings, entity } = result.plan
      if (warnings.length > 0) logger.warn(warnings.join('. '), { context: caller.context, entity: entity.name })
      return toAnswer(result, jsonBuffer)
    },

    describeEntities(caller) {
      const view = contextOf(caller)?.graph?.views.graphRoute
      return view ? describeEntities(catalog, view, caller.auth) : []
    },
  }
}

/** A scope that is a plain filter needs no caller, so a mistake in it can stop the boot. */
function checkFixedScopes({ graph }: Context, resolveScopes: ScopeResolver): void {
  if (!graph) return
  const view = graph.views.server
  try {
    resolveScopes(view, null, [...view.rules.keys()])
  } catch (error) {
    const cause = error instanceof Error ? error.cause : error
    throw new DefinitionError(`${messageOf(error)}: ${messageOf(cause)}`, {
      fix: 'correct its "where"',
      file: graph.definition.origin?.file,
    })
  }
}
