import { DEFAULT_GRAPH_LIMITS, type GraphAnswer, type GraphLimits } from '@tessaline/core'
import type { GraphResult } from './reader.ts'
import type { JsonBuffer } from './rows/json-buffer.ts'

export function withDefaultLimits(given: Partial<GraphLimits> = {}): GraphLimits {
  return {
    relationDepth: given.relationDepth ?? DEFAULT_GRAPH_LIMITS.relationDepth,
    relations: given.relations ?? DEFAULT_GRAPH_LIMITS.relations,
    filterTerms: given.filterTerms ?? DEFAULT_GRAPH_LIMITS.filterTerms,
    rows: given.rows ?? DEFAULT_GRAPH_LIMITS.rows,
    responseBytes: given.responseBytes ?? DEFAULT_GRAPH_LIMITS.responseBytes,
    statementTimeoutMs: given.statementTimeoutMs ?? DEFAULT_GRAPH_LIMITS.statementTimeoutMs,
  }
}

class Answer implements GraphAnswer {
  readonly bytes: Buffer
  readonly entities: readonly string[]

  constructor(bytes: Buffer, entities: readonly string[]) {
    this.bytes = bytes
    this.entities = entities
  }

  get json(): string {
    return this.bytes.toString()
  }
}

export function toAnswer({ plan, scopes, tables, count, nextCursor }: GraphResult, out: JsonBuffer): GraphAnswer {
  const bytes = out.collect(() => {
    out.raw('{"data":')
    plan.writeJson(out, tables)
    const rest = JSON.stringify({ count, nextCursor, warnings: plan.warnings.length > 0 ? plan.warnings : undefined })
    out.raw(rest === '{}' ? '}' : `,${rest.slice(1)}`)
  })
  const entities = plan.entities.map(({ name }) => name)
  for (const scope of scopes.values()) {
    for (const { name } of scope.entities) if (!entities.includes(name)) entities.push(name)
  }
  return new Answer(bytes, entities)
}
