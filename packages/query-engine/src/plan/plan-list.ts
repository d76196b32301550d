import { parseOperand } from '@tessaline/core'
import { invalid, quoted } from '../request/invalid.ts'
import type { ListTemplate, Slot, SortTemplate } from '../request/template.ts'
import type { Lookup, Place } from './lookup.ts'
import {
  ALWAYS,
  fieldValue,
  isSameValue,
  type Reach,
  type Search,
  type Selection,
  type SortKey,
  specOf,
} from './nodes.ts'
import { planFilter } from './plan-filter.ts'

const MAX_SEARCH_LENGTH = 1000

/** A list's filter and window. `prefix` is where in the request they are written. */
export function planWindow(
  lookup: Lookup,
  place: Place,
  { filters, limit, offset }: ListTemplate,
  prefix: string,
): Pick<Selection, 'where' | 'limit' | 'offset'> {
  return {
    where: filters === undefined ? ALWAYS : planFilter(lookup, place, filters, `${prefix}filters`),
    limit: limit ?? undefined,
    offset: offset === undefined ? undefined : lookup.operand(offset, (checked) => checked),
  }
}

/** Gives a total order: the keys that were asked for, each once, and then `id`. */
export function planSort(lookup: Lookup, place: Place, sort: SortTemplate | undefined, path: string): SortKey[] {
  const byId: SortKey = { via: [], value: fieldValue(place.entity, 'id'), descending: false }
  const asked = (sort ?? []).map(([name, descending]): SortKey => {
    const reach = lookup.reach(place, name, path)
    const { type } = specOf(reach.value)
    if (type === 'json' || type === 'array') invalid(path, `${quoted(name)} is ${type}, which has no order`)
    return { ...reach, descending }
  })
  const keys: SortKey[] = []
  for (const key of [...asked, byId]) {
    if (!keys.some((earlier) => isSameReach(earlier, key))) keys.push(key)
    if (isSameReach(key, byId)) break
  }
  return keys
}

function isSameReach(a: Reach, b: Reach): boolean {
  return isSameValue(a.value, b.value) && a.via.length === b.via.length && a.via.every((step, at) => step === b.via[at])
}

export function planSearch(lookup: Lookup, place: Place, slot: Slot | undefined): Search | undefined {
  if (slot === undefined) return undefined
  const fields = lookup.fields(place).filter(({ searchable }) => searchable)
  if (fields.length === 0) invalid('search', `"${place.entity.name}" has no searchable field`)
  const parse = (search: unknown): unknown =>
    typeof search === 'string' && search.length > MAX_SEARCH_LENGTH
      ? invalid('search', `must be at most ${MAX_SEARCH_LENGTH} characters long`)
      : parseOperand({ type: 'text' }, search, 'search')
  return { fields, operand: lookup.operand(slot, parse) }
}
