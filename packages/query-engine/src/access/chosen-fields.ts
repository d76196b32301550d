import { type Catalog, DEFAULT_GRAPH_LIMITS, type Entity, nameKey, pluralName } from '@tessaline/core'
import type { Reading } from '../reader.ts'
import { isPlainObject } from '../request/invalid.ts'
import { type View, withoutEntities, withoutSecrets } from './view.ts'

export type ChosenFieldsGuard = (reading: Reading, input: unknown, graphRoute: View | undefined) => Reading

export function chosenFieldsGuard(catalog: Catalog): ChosenFieldsGuard {
  const everyField = [
    ...catalog.entities.flatMap(({ fields }) => [...fields.values()]),
    ...catalog.pivots.flatMap(({ columns }) => [...columns.values()]),
  ]
  const secrets = new Set(everyField.filter(({ secret }) => secret).map(({ name }) => name))
  const relationKeys = new Set(
    catalog.entities.flatMap(({ name, relations }) =>
      [name, pluralName(name), ...relations.map((each) => each.name)].map(nameKey),
    ),
  )

  /** The entities that these relation names could lead to, from anywhere, and that no graph route lists. */
  function unlistedAlong(names: readonly string[], graphRoute: View | undefined): Entity[] {
    const relations = catalog.entities.flatMap((entity) =>
      names.flatMap((name) => catalog.findRelation(entity, name) ?? []),
    )
    return catalog.entities.filter(
      (entity) => !graphRoute?.lists(entity) && relations.some(({ target }) => target === entity),
    )
  }

  /**
   * `retrieveParams` and `listParams` invite a handler to pass its caller's `fields` and `sort` on. Those are not
   * server code's own words, so they get no secret and no unlisted entity, and `fields` get the graph route's limits.
   */
  function guarded(reading: Reading, input: unknown, graphRoute: View | undefined): Reading {
    const { fields, relations, sort } = isPlainObject(input) ? input : ({} as Record<string, unknown>)
    if (!fields && !relations && !sort) return reading
    const paths = [fields, relations, sort].flat().filter((each) => typeof each === 'string')
    const view = paths.some((path) => path.split(/\W/).some((word) => secrets.has(word)))
      ? withoutSecrets(reading.view)
      : reading.view
    const followed = paths.flatMap((path) => path.split(/[.,]/).slice(0, path === sort ? -1 : undefined))
    const names = [...new Set(followed.map(nameKey))].filter((name) => relationKeys.has(name))
    return {
      ...reading,
      view: names.length > 0 ? withoutEntities(view, unlistedAlong(names, graphRoute)) : view,
      limits: fields || relations ? DEFAULT_GRAPH_LIMITS : undefined,
    }
  }

  return guarded
}
