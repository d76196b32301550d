import type { Catalog, Entity, SqlRunner } from '@tessaline/core'
import type { Row } from '../entities/tables.ts'
import { snapshot } from '../journal/values.ts'
import type { Performed } from '../run/step-call.ts'
import type { Frame } from './frame.ts'

export type ReadVerb = 'graph' | 'graphAndCount' | 'graphPage' | 'aggregate'

export function read({ body, caller }: Frame, verb: ReadVerb, request: Row, sql?: SqlRunner): Promise<unknown> {
  const { caller: own, input } = body.run.beginning
  const scoped = body.run.engine.reading.queryFor(own, sql, own.context === undefined ? undefined : input)
  const query: Record<ReadVerb, (request: never) => Promise<unknown>> = caller === own ? scoped : scoped.unscoped
  return query[verb](request as never)
}

/** The paths of the ids that the request leaves out, of rows whose other fields it reads. */
function missingIds(catalog: Catalog, root: Entity | undefined, { fields, relations }: Row): string[] {
  if (!Array.isArray(fields)) return []
  const asked = new Set<unknown>([...fields, ...(Array.isArray(relations) ? relations : [])])
  const missing = new Set<string>()
  for (const path of fields) {
    const names = String(path).split('.')
    const field = names.pop() as string
    const entity = names.reduce((from, name) => from && catalog.findRelation(from, name)?.target, root)
    const under = (last: string): string => [...names, last].join('.')
    const hasId = asked.has(under('id')) || asked.has(under('*')) || asked.has(names.join('.'))
    if (entity?.fields.has(field) && !hasId) missing.add(under('id'))
  }
  return [...missing]
}

function drop(part: unknown, path: readonly string[]): void {
  if (Array.isArray(part)) for (const item of part) drop(item, path)
  else if (typeof part !== 'object' || part === null) return
  else if (path.length === 1) delete (part as Row).id
  else drop((part as Row)[path[0] as string], path.slice(1))
}

/** Reads each row's id too, so that a later write can be checked against what was read. The body gets what it asked for. */
export async function trackedRead(frame: Frame, verb: ReadVerb, request: Row, sql: SqlRunner): Promise<Performed> {
  const { catalog } = frame.body.run.engine
  const ids = missingIds(catalog, catalog.findEntity(String(request.entity)), request)
  if (ids.length === 0) return { value: await read(frame, verb, request, sql) }
  const identified = await read(frame, verb, { ...request, fields: [...(request.fields as unknown[]), ...ids] }, sql)
  const value = snapshot(identified)
  for (const path of ids) drop(verb === 'graphPage' ? (value as Row).rows : value, path.split('.'))
  return { value, identified }
}
