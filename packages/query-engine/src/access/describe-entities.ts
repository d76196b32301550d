import type { AuthContext, Catalog, Entity, EntityDescription } from '@tessaline/core'
import { isClosed, type View } from './view.ts'

/** The entities, fields and relations that a caller of the graph route can read. No scope is called. */
export function describeEntities(catalog: Catalog, view: View, auth: AuthContext | null): EntityDescription[] {
  const isOpen = (entity: Entity): boolean => view.lists(entity) && !isClosed(view, auth, entity)
  return catalog.entities.filter(isOpen).map((entity) => ({
    name: entity.name,
    fields: [...entity.fields.values()]
      .filter((field) => view.shows(entity, field))
      .map(({ name, type, nullable = false, searchable = false, values }) => ({
        name,
        type,
        nullable,
        searchable,
        ...(values && { values }),
      })),
    relations: entity.relations
      .filter(({ target }) => isOpen(target))
      .map(({ name, target, many }) => ({ name, entity: target.name, many })),
  }))
}
