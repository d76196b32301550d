import {
  type Capabilities,
  type Definition,
  DefinitionError,
  type ILoggerPort,
  type QueryService,
} from '@tessaline/core'
import { isPlainObject } from '../request/invalid.ts'

/** A graph request for one external entity. The caller's row scope, and a link's key, are among its filters. */
export interface ResolverQuery {
  /** As it is written in `owns`. */
  readonly entity: string
  /** The fields that each row must have. Others are ignored. */
  readonly fields: readonly string[]
  /** Equality is a bare value, a list is `{ $in }`, and values are in their in-process form. */
  readonly filters: Readonly<Record<string, unknown>>
  /** In order of precedence. */
  readonly sort: Readonly<Record<string, 'asc' | 'desc'>>
  readonly search?: string
  /** Absent when every matching row is wanted, as for a relation. */
  readonly pagination?: { readonly limit: number | undefined; readonly offset: number }
}

/** What `createApp` hands to resolvers. An engine used alone hands over whatever it was given as `app`. */
export interface ResolverApp {
  readonly capabilities: Capabilities
  readonly query: QueryService
}

export interface ResolverScope {
  readonly app: ResolverApp
  readonly logger: ILoggerPort
  /** Aborts when the time is up. */
  readonly signal: AbortSignal
}

export interface GraphExtensionConfig {
  /** The `.external()` models of this module that it reads. */
  readonly owns: readonly string[]
  readonly resolve: (query: ResolverQuery, scope: ResolverScope) => Promise<readonly object[]> | readonly object[]
  /** By entity, the fields that it can filter by, and `search` if it can search. A link's key is always among them. */
  readonly supportedFilters?: Readonly<Record<string, readonly string[]>>
  /** The default is 5 seconds. */
  readonly timeoutMs?: number
}

export type GraphExtensionDefinition = Definition<'graph-extension'> & GraphExtensionConfig

const KEYS = ['owns', 'resolve', 'supportedFilters', 'timeoutMs']

const isNames = (list: unknown): boolean => Array.isArray(list) && list.every((name) => typeof name === 'string')

/** Reads external entities from the system that holds them. */
export function extendQueryGraph(config: GraphExtensionConfig): GraphExtensionDefinition {
  const { owns, resolve, supportedFilters = {}, timeoutMs = 1 } = config
  function refuse(problem: string, fix: string): never {
    throw new DefinitionError(`extendQueryGraph ${problem}`, { fix })
  }
  const unknown = Object.keys(config).find((key) => !KEYS.includes(key))
  if (unknown) refuse(`has the unknown option "${unknown}"`, `use ${KEYS.join(', ')}`)
  if (!isNames(owns) || owns.length === 0) refuse('needs a non-empty "owns"', `add owns: ['PageView']`)
  if (typeof resolve !== 'function') refuse('resolve must be a function', 'add resolve: async (query) => rows')
  if (!isPlainObject(supportedFilters) || !Object.values(supportedFilters).every(isNames)) {
    refuse('has supportedFilters that are not lists by entity', `write supportedFilters: { PageView: ['path'] }`)
  }
  if (!(Number.isFinite(timeoutMs) && timeoutMs > 0)) refuse('has a timeoutMs that is not above 0', 'give milliseconds')
  return { ...config, kind: 'graph-extension' }
}
