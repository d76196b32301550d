import { type AuthContext, type Catalog, DefinitionError, type Entity, type Field } from '@tessaline/core'
import type { QueryGraphDefinition } from '../define/define-query-graph.ts'

export interface Rule {
  readonly where?: ((auth: AuthContext) => unknown) | object | undefined
  readonly fields?: ReadonlySet<string> | undefined
}

/** What a request may name, and whose row scopes bind it. Requests with one `key` may share plans. */
export interface View {
  readonly key: string
  readonly rules: ReadonlyMap<Entity, Rule>
  lists(entity: Entity): boolean
  /** Whether the field, of the entity or of a link to it, may be named. */
  shows(entity: Entity, field: Field): boolean
}

/** Server code with no caller. */
export const FULL_VIEW: View = { key: '', rules: new Map(), lists: () => true, shows: () => true }

/** A scope that is a function of `auth` is never called without one, and admits no row. */
export function isClosed(view: View, auth: AuthContext | null, entity: Entity): boolean {
  return !auth && typeof view.rules.get(entity)?.where === 'function'
}

export function withoutSecrets(view: View): View {
  return { ...view, key: `${view.key}!`, shows: (entity, field) => !field.secret && view.shows(entity, field) }
}

export function withoutEntities(view: View, hidden: readonly Entity[]): View {
  const key = `${view.key}-${JSON.stringify(hidden.map(({ name }) => name))}`
  return { ...view, key, lists: (entity) => !hidden.includes(entity) && view.lists(entity) }
}

export interface ContextViews {
  /** For the context's named queries and commands: only the row scopes. */
  readonly server: View
  readonly graphRoute: View
}

export function viewsOf(catalog: Catalog, context: string, definition: QueryGraphDefinition): ContextViews {
  const rules = resolveRules(catalog, definition)
  return {
    server: { ...FULL_VIEW, key: JSON.stringify(context), rules },
    graphRoute: withoutSecrets({
      key: `${JSON.stringify(context)}/`,
      rules,
      lists: (entity) => definition.access === '*' || rules.has(entity),
      shows: (entity, field) => rules.get(entity)?.fields?.has(field.name) ?? true,
    }),
  }
}

function resolveRules(catalog: Catalog, { access, origin }: QueryGraphDefinition): Map<Entity, Rule> {
  const rules = new Map<Entity, Rule>()
  function refuse(problem: string, fix: string): never {
    throw new DefinitionError(`The query graph ${problem}`, { fix, file: origin?.file })
  }
  for (const [name, { where, fields }] of access === '*' ? [] : Object.entries(access)) {
    const entity = catalog.findEntity(name)
    if (!entity) {
      refuse(
        `lists the unknown entity "${name}"`,
        `use one of: ${catalog.entities.map((each) => each.name).join(', ')}`,
      )
    }
    if (rules.has(entity)) refuse(`lists "${entity.name}" twice`, 'keep one rule')
    const linkColumns = entity.relations.flatMap(({ join }) =>
      join.kind === 'pivot' ? [...join.pivot.columns.values()] : [],
    )
    const known = [...entity.fields.values(), ...linkColumns].filter(({ secret }) => !secret).map((each) => each.name)
    const unknown = fields?.find((field) => !known.includes(field))
    if (unknown !== undefined) {
      refuse(`lists "${unknown}" of "${name}", which is secret or is no field`, `use ${known.join(', ')}`)
    }
    rules.set(entity, { where, fields: fields && new Set(fields) })
  }
  return rules
}
