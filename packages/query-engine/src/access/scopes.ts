import { AppError, type AuthContext, type Catalog, type Entity, type ILoggerPort } from '@tessaline/core'
import { LRUCache } from 'lru-cache'
import { Lookup, parseValues, type ValueParser } from '../plan/lookup.ts'
import { type Condition, NEVER } from '../plan/nodes.ts'
import { planFilter } from '../plan/plan-filter.ts'
import { Shape } from '../request/shape.ts'
import { refuseNullsOfAuth } from './null-auth.ts'
import { FULL_VIEW, isClosed, type Rule, type View } from './view.ts'

/** One entity's row scope for one caller. Scopes with one `key` differ only in their values. */
export interface Scope {
  readonly key: string
  readonly condition: Condition
  readonly values: readonly unknown[]
  /** The entities that the scope's own filter reads. */
  readonly entities: ReadonlySet<Entity>
}

export type Scopes = ReadonlyMap<Entity, Scope>

export const NO_SCOPES: Scopes = new Map()

const CLOSED: Scope = { key: 'closed', condition: NEVER, values: [], entities: new Set() }

export function requireOpen(view: View, auth: AuthContext | null, entity: Entity): void {
  if (isClosed(view, auth, entity)) throw new AppError('UNAUTHORIZED', `Sign in to reach "${entity.name}"`)
}

export type ScopeResolver = (view: View, auth: AuthContext | null, entities: readonly Entity[]) => Scopes

/** Asks each entity's rule for the caller's rows. A rule that gives no valid filter refuses the request. */
export function createScopeResolver(catalog: Catalog, logger: ILoggerPort): ScopeResolver {
  type Planned = Pick<Scope, 'condition' | 'entities'> & { parsers: readonly ValueParser[] }
  const cache = new LRUCache<string, Planned>({ max: 1000, maxSize: 1e6, sizeCalculation: (_, key) => key.length })

  function toScope(entity: Entity, filter: unknown): Scope {
    const shape = new Shape()
    const template = shape.filter(filter, 'scope')
    const key = entity.name + template
    let planned = cache.get(key)
    if (!planned) {
      const lookup = new Lookup(catalog, FULL_VIEW, { scopeOf: entity })
      const condition = planFilter(lookup, { entity, depth: 0 }, JSON.parse(template), 'scope')
      planned = { condition, entities: lookup.entities, parsers: lookup.parsers }
      cache.set(key, planned)
    }
    const { condition, entities, parsers } = planned
    return { key, condition, entities, values: parseValues(parsers, shape.values) }
  }

  const fixed = new WeakMap<Rule, Scope>()

  return (view, auth, entities) => {
    if (entities.length === 0) return NO_SCOPES
    const scopes = new Map<Entity, Scope>()
    for (const entity of entities) {
      const rule = view.rules.get(entity)
      if (!rule?.where) continue
      const { where } = rule
      const filter: unknown = auth && typeof where === 'function' ? where(auth) : where
      try {
        if (auth && typeof where === 'function')
          refuseNullsOfAuth(filter, where as (auth: AuthContext) => unknown, auth)
        const scope = isClosed(view, auth, entity) ? CLOSED : (fixed.get(rule) ?? toScope(entity, filter))
        if (typeof where !== 'function') fixed.set(rule, scope)
        scopes.set(entity, scope)
      } catch (cause) {
        // The reason may name fields that the caller must not learn of, so it goes to the log alone.
        const message = `The row scope of "${entity.name}" gives no valid filter`
        logger.error(message, { entity: entity.name, err: cause })
        throw new AppError('FORBIDDEN', message, { cause })
      }
    }
    return scopes
  }
}
