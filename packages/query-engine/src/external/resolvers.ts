import {
  AppError,
  type Catalog,
  DefinitionError,
  type Entity,
  type IClockPort,
  type ILoggerPort,
} from '@tessaline/core'
import type { GraphExtensionDefinition, ResolverApp, ResolverQuery } from '../define/extend-query-graph.ts'

const DEFAULT_TIMEOUT_MS = 5000

export interface Resolver {
  /** The fields that it can filter by, with `search` if it can search. Without a list, it takes anything. */
  readonly supported: ReadonlySet<string> | undefined
  /** Settles in bounded time. A failure that is not the resolver's own `AppError` is `UNAVAILABLE`. */
  resolve(query: ResolverQuery): Promise<unknown[]>
}

export interface ResolverPorts {
  readonly app: unknown
  readonly logger: ILoggerPort
  readonly clock: IClockPort
}

export function indexResolvers(
  catalog: Catalog,
  extensions: readonly GraphExtensionDefinition[],
  ports: ResolverPorts,
): Map<Entity, Resolver> {
  const resolvers = new Map<Entity, Resolver>()
  for (const extension of extensions) {
    const { owns, supportedFilters = {}, origin } = extension
    function refuse(problem: string, fix: string): never {
      throw new DefinitionError(`extendQueryGraph ${problem}`, { fix, file: origin?.file })
    }
    const owned = owns.map((name) => {
      const entity = catalog.findEntity(name)
      if (!entity?.external) refuse(`owns "${name}", which is no external model`, 'define it with .external()')
      if (origin?.module && entity.module !== origin.module) {
        refuse(`owns "${name}" of the module "${entity.module}"`, 'keep the model and its resolver in one module')
      }
      return entity
    })
    const supported = new Map<Entity, Set<string>>()
    for (const [name, fields] of Object.entries(supportedFilters)) {
      const entity = owned.find((each) => each === catalog.findEntity(name))
      if (!entity) refuse(`has supportedFilters for "${name}", which it does not own`, 'add it to owns, or remove it')
      const unknown = fields.find((field) => field !== 'search' && !entity.fields.has(field))
      if (unknown) refuse(`supports a filter on "${unknown}", which "${name}" does not have`, 'declare the field')
      supported.set(entity, new Set([...fields, ...linkKeys(entity)]))
    }
    for (const [at, entity] of owned.entries()) {
      if (resolvers.has(entity)) refuse(`owns "${entity.name}", which has a resolver already`, 'keep one')
      const name = owns[at] ?? entity.modelName
      resolvers.set(entity, {
        supported: supported.get(entity),
        resolve: (query) => callResolver(extension, entity, { ...query, entity: name }, ports),
      })
    }
  }
  return resolvers
}

function linkKeys({ relations }: Entity): string[] {
  return relations.flatMap(({ join }) => (join.kind === 'key' ? [join.sourceField] : []))
}

async function callResolver(
  { resolve, timeoutMs = DEFAULT_TIMEOUT_MS }: GraphExtensionDefinition,
  entity: Entity,
  query: ResolverQuery,
  { app, logger: parentLogger, clock }: ResolverPorts,
): Promise<unknown[]> {
  const logger = parentLogger.child({ entity: entity.name })
  const abort = new AbortController()
  const cancel = clock.after(timeoutMs, () =>
    abort.abort(new AppError('UNAVAILABLE', `The resolver of "${entity.name}" gave no answer within ${timeoutMs} ms`)),
  )
  const { signal } = abort
  try {
    const timedOut = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))
    const rows: unknown = await Promise.race([timedOut, resolve(query, { app: app as ResolverApp, logger, signal })])
    if (Array.isArray(rows)) return rows
    throw new TypeError('A resolver must give an array of rows')
  } catch (error) {
    if (error instanceof AppError && !signal.aborted) throw error
    logger.error(`The resolver of "${entity.name}" failed`, { err: error })
    throw signal.reason ?? new AppError('UNAVAILABLE', `The resolver of "${entity.name}" failed`, { cause: error })
  } finally {
    cancel()
  }
}
