import { invalid, quoted } from '../request/invalid.ts'
import type { GraphTemplate, ListTemplate } from '../request/template.ts'
import type { Lookup, Place } from './lookup.ts'
import { ALWAYS, isSameValue, type Selection, type Value } from './nodes.ts'
import { planSort, planWindow } from './plan-list.ts'

/** Turns `fields`, `relations` and `relPagination` into a tree. Relations outside the view are stripped from it. */
export class SelectionPlanner {
  readonly warnings = new Set<string>()
  readonly root: Selection
  readonly #lookup: Lookup
  readonly #places = new Map<Selection, Place>()
  readonly #paginated = new Set<Selection>()

  constructor(lookup: Lookup, place: Place, { fields = ['*'], relations = [], relPagination = {} }: GraphTemplate) {
    this.#lookup = lookup
    this.root = this.#open(place)
    for (const name of new Set(fields)) this.#select(this.root, place, name.split('.'), 0, 'fields')
    for (const name of new Set(relations)) this.#select(this.root, place, `${name}.*`.split('.'), 0, 'relations')
    for (const [name, list] of Object.entries(relPagination)) {
      this.#paginate(this.root, place, name.split('.'), list, `relPagination.${name}`)
    }
  }

  #open(place: Place): Selection {
    const { entity, relation } = place
    const sort = planSort(this.#lookup, place, undefined, '')
    const selection: Selection = { entity, relation, entries: new Map(), where: ALWAYS, sort }
    this.#places.set(selection, place)
    return selection
  }

  #select(selection: Selection, place: Place, names: readonly string[], at: number, path: string): void {
    const lookup = this.#lookup
    const name = names[at] ?? '*'
    const isLast = at >= names.length - 1
    if (isLast && name === '*') {
      for (const field of lookup.fields(place)) add(selection, field.name, lookup.field(place, field.name, path))
      return
    }
    const field = lookup.findField(place, name)
    if (field) {
      if (!isLast) invalid(path, `${quoted(name)} is a field of "${place.entity.name}", not a relation`)
      add(selection, name, field)
      return
    }
    const relation = lookup.relation(place, name, path)
    if (!lookup.view.lists(relation.target)) {
      const stripped = quoted(names.slice(0, at + 1).join('.'))
      const warning = `The relation ${stripped} was left out: it cannot be read in this context`
      if (!this.warnings.has(warning)) lookup.countRelation()
      this.warnings.add(warning)
    } else if (names[at + 1] === '$count' && at + 2 === names.length) {
      if (!selection.entries.has(`${name}_count`)) lookup.join(place, relation)
      add(selection, `${name}_count`, { kind: 'count', relation })
    } else {
      if (!selection.entries.has(name)) selection.entries.set(name, this.#open(lookup.join(place, relation)))
      const child = this.#child(selection, name) ?? invalid(path, `two things would be named ${quoted(name)}`)
      this.#select(...child, names, at + 1, path)
    }
  }

  #child({ entries }: Selection, name: string): [Selection, Place] | undefined {
    const entry = entries.get(name)
    if (!entry || 'kind' in entry) return undefined
    const place = this.#places.get(entry)
    return place && [entry, place]
  }

  #paginate(selection: Selection, place: Place, names: readonly string[], list: ListTemplate, path: string): void {
    const lookup = this.#lookup
    const [name = '', ...rest] = names
    const relation = lookup.relation(place, name, path)
    if (!lookup.view.lists(relation.target)) return
    const spellings = [...selection.entries.keys()].filter(
      (each) => this.#child(selection, each)?.[0].relation === relation,
    )
    const [child, childPlace] =
      this.#child(selection, spellings.length === 1 ? String(spellings[0]) : name) ??
      invalid(path, `${quoted(name)} is not selected under that name; add it to fields or relations`)
    if (rest.length > 0) {
      this.#paginate(child, childPlace, rest, list, path)
      return
    }
    if (!relation.many) invalid(path, `${quoted(name)} is a single row, not a list`)
    if (this.#paginated.has(child)) invalid(path, 'is given twice, under two names')
    this.#paginated.add(child)
    Object.assign(child, planWindow(lookup, childPlace, list, `${path}.`))
    child.sort = planSort(lookup, childPlace, list.sort, `${path}.sort`)
  }
}

function add({ entries }: Selection, name: string, value: Value): void {
  const taken = entries.get(name)
  if (taken && !('kind' in taken && isSameValue(taken, value))) {
    invalid('fields', `two things would be named ${quoted(name)}`)
  }
  entries.set(name, value)
}
