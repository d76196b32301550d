import { type Catalog, type Entity, nameKey } from '@tessaline/core'
import type { KyselyPlugin } from 'kysely'
import type { Row } from '../entities/tables.ts'
import type { Frame } from './frame.ts'
import { tablesNamedIn } from './named-tables.ts'

export function outsideModule({ module }: Frame, what: string): Error {
  return new Error(`A workflow of the module "${module}" cannot reach ${what}. Do that in the command that calls it.`)
}

const isForeign = ({ module }: Frame, other: string): boolean =>
  module !== undefined && nameKey(module) !== nameKey(other)

export function confineModule(frame: Frame, module: string): void {
  if (isForeign(frame, module)) throw outsideModule(frame, `the module "${module}"`)
}

export function confineEntities(frame: Frame, entities: readonly Entity[]): void {
  const foreign = entities.find(({ module }) => isForeign(frame, module))
  if (foreign) throw outsideModule(frame, `the entity "${foreign.name}"`)
}

/** The entities that a request names, through the paths in its keys and in its lists of fields. */
function* entitiesIn(catalog: Catalog, from: Entity, part: unknown, isFilter = false): Generator<Entity> {
  const follow = function* (path: string): Generator<Entity, Entity> {
    let entity = from
    for (const name of path.split('.')) {
      const next = catalog.findRelation(entity, name)?.target
      if (!next) break
      yield next
      entity = next
    }
    return entity
  }
  if (typeof part === 'string' && !isFilter) yield* follow(part)
  if (typeof part !== 'object' || part === null) return
  for (const [key, value] of Object.entries(part)) {
    if (key === 'entity' || key === 'search' || key === 'order') continue
    yield* entitiesIn(catalog, yield* follow(key), value, isFilter || key === 'filters')
  }
}

export function confineRequest(frame: Frame, request: Row): void {
  if (frame.module === undefined) return
  const { catalog } = frame.body.run.engine
  const root = catalog.findEntity(String(request.entity))
  if (root) confineEntities(frame, [root, ...entitiesIn(catalog, root, request)])
}

/** A pivot belongs to a module only if both of its ends do. A table that no model has belongs to all. */
export function confineSql(frame: Frame): KyselyPlugin {
  const { catalog, tables } = frame.body.run.engine
  return {
    transformQuery({ node }) {
      const names = tablesNamedIn(node).flatMap((name) => tables.find(name)?.entityNames ?? [])
      confineEntities(
        frame,
        names.flatMap((name) => catalog.findEntity(name) ?? []),
      )
      return node
    },
    transformResult: async ({ result }) => result,
  }
}
