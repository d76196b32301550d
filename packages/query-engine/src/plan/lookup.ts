import { AppError, type Catalog, type Entity, type Field, type GraphLimits, type Relation } from '@tessaline/core'
import type { View } from '../access/view.ts'
import { invalid, quoted, tooLarge } from '../request/invalid.ts'
import type { Slot } from '../request/template.ts'
import { isRemote, type Operand, type Reach, type Value } from './nodes.ts'

/** Keeps server code's requests within the stack, here and in PostgreSQL. */
const MAX_DEPTH = 64

/** Where in a request a name is read: on which entity, reached through which relation, how far from the root. */
export interface Place {
  readonly entity: Entity
  readonly relation?: Relation | undefined
  readonly depth: number
}

export type ValueParser = (value: unknown) => unknown

/** Checks a request's values against its plan, and leaves them in their in-process form. */
export function parseValues(parsers: readonly (ValueParser | undefined)[], values: unknown[]): unknown[] {
  for (let slot = 0; slot < parsers.length; slot++) {
    const parse = parsers[slot]
    if (parse) values[slot] = parse(values[slot])
  }
  return values
}

/**
 * The only way from a name in a request to the catalog. Whatever part of the request asks, it applies the view and
 * the limits, and notes each entity that is reached, so that its row scope is applied too.
 */
export class Lookup {
  readonly entities = new Set<Entity>()
  readonly parsers: ValueParser[] = []
  readonly view: View
  readonly #catalog: Catalog
  readonly #limits: GraphLimits | undefined
  readonly #scopeOf: Entity | undefined
  #joins = 0

  constructor(catalog: Catalog, view: View, options: { limits?: GraphLimits | undefined; scopeOf?: Entity }) {
    this.#catalog = catalog
    this.view = view
    this.#limits = options.limits
    this.#scopeOf = options.scopeOf
  }

  root(name: string): Place {
    const entity = this.#catalog.findEntity(name)
    if (!entity) {
      const known = this.#catalog.entities.filter((each) => this.view.lists(each)).map((each) => each.name)
      invalid('entity', `unknown entity ${quoted(name)}; use ${known.join(', ')}`)
    }
    this.#admit(entity)
    return { entity, depth: 0 }
  }

  #admit(entity: Entity): void {
    if (!this.view.lists(entity)) throw new AppError('FORBIDDEN', `"${entity.name}" cannot be read in this context`)
    this.entities.add(entity)
  }

  findField({ entity, relation }: Place, name: string): Value | undefined {
    const own = entity.fields.get(name)
    const field = own ?? linkColumns(relation)?.get(name)
    return field && this.view.shows(entity, field) ? { kind: 'field', field, onPivot: !own } : undefined
  }

  /** The fields in `*`. */
  fields({ entity, relation }: Place): Field[] {
    const all = [...entity.fields.values(), ...(linkColumns(relation)?.values() ?? [])]
    return all.filter((field) => !field.secret && this.view.shows(entity, field))
  }

  field(place: Place, name: string, path: string): Value {
    return this.findField(place, name) ?? this.#unknown(place, name, path)
  }

  relation(place: Place, name: string, path: string): Relation {
    return this.#catalog.findRelation(place.entity, name) ?? this.#unknown(place, name, path)
  }

  #unknown(place: Place, name: string, path: string): never {
    const relations = place.entity.relations.filter(({ target }) => this.view.lists(target))
    const known = [...this.fields(place), ...relations].map((each) => each.name).join(', ')
    return invalid(path, `unknown field ${quoted(name)} on "${place.entity.name}"; use ${known}`)
  }

  follow({ depth }: Place, relation: Relation): Place {
    const maxDepth = this.#limits?.relationDepth ?? MAX_DEPTH
    this.#admit(relation.target)
    if (depth >= maxDepth) tooLarge(`The request follows relations more than ${maxDepth} deep`)
    return { entity: relation.target, relation, depth: depth + 1 }
  }

  /** Follows a relation that is selected, counted or sorted by. */
  join(place: Place, relation: Relation): Place {
    this.countRelation()
    return this.follow(place, relation)
  }

  countRelation(): void {
    if (this.#limits && ++this.#joins > this.#limits.relations) {
      tooLarge(`The request selects, counts or sorts by more than ${this.#limits.relations} relations`)
    }
  }

  /** Resolves a dotted path that leads to one value for each row. */
  reach(start: Place, dotted: string, path: string): Reach {
    const names = dotted.split('.')
    const last = names.pop() ?? ''
    const via: Relation[] = []
    let place = start
    for (const [index, name] of names.entries()) {
      const relation = this.relation(place, name, path)
      place = this.join(place, relation)
      if (isRemote(relation)) invalid(path, `${quoted(dotted)} crosses to or from an external entity`)
      if (last === '$count' && index === names.length - 1) return { via, value: { kind: 'count', relation } }
      if (relation.many) invalid(path, `${quoted(name)} has many rows, so only ${quoted(`${name}.$count`)} can be used`)
      via.push(relation)
    }
    return { via, value: this.field(place, last, path) }
  }

  operand(slot: Slot, parse: ValueParser): Operand {
    this.parsers[slot] = parse
    return { slot, scopeOf: this.#scopeOf }
  }
}

function linkColumns(relation: Relation | undefined): ReadonlyMap<string, Field> | undefined {
  return relation?.join.kind === 'pivot' ? relation.join.pivot.columns : undefined
}
