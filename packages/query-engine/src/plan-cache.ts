import { LRUCache } from 'lru-cache'
import type { Scopes } from './access/scopes.ts'
import type { Plan } from './plan/plan-graph.ts'

const MAX_PLANS = 1000
const MAX_BYTES = 32 * 2 ** 20
/** For one plan. It needs one for each form that its scopes take, and for each level that is fetched apart. */
const MAX_STATEMENTS = 16

export interface Cached<Planned, Compiled> {
  readonly plan: Planned
  /** Compiles a level's statement once for each form of the scopes. */
  statement(level: number | string, scopes: Scopes, compile: () => Compiled): Compiled
}

/** Callers choose the shapes, so both the number of plans and their size are bounded. */
export function planCache<Planned extends Plan, Compiled>(): (
  key: string,
  makePlan: () => Planned,
) => Cached<Planned, Compiled> {
  const plans = new LRUCache<string, Cached<Planned, Compiled>>({
    max: MAX_PLANS,
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_BYTES / 16,
    sizeCalculation: ({ plan }, key) => plan.weight + 30 * key.length,
  })
  return (key, makePlan) => {
    const known = plans.get(key)
    if (known) return known
    const made = withStatements<Planned, Compiled>(makePlan())
    plans.set(key, made)
    return made
  }
}

function withStatements<Planned, Compiled>(plan: Planned): Cached<Planned, Compiled> {
  const statements = new Map<string, Compiled>()
  return {
    plan,
    statement(level, scopes, compile) {
      // The root's key under one scope is that scope's own string, whose hash is known already.
      let key = level === 0 ? '' : `${level}`
      for (const scope of scopes.values()) key += scope.key
      const known = statements.get(key)
      if (known) return known
      if (statements.size >= MAX_STATEMENTS) statements.clear()
      const compiled = compile()
      statements.set(key, compiled)
      return compiled
    },
  }
}
