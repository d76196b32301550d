import type { FieldSpec, FieldType } from '@tessaline/core'
import { invalid, quoted } from '../request/invalid.ts'
import type { AggregateTemplate } from '../request/template.ts'
import type { Lookup } from './lookup.ts'
import { type Reach, type Selection, specOf } from './nodes.ts'
import { type Plan, reachedBy } from './plan-graph.ts'
import { planSearch, planWindow } from './plan-list.ts'

type ResultTypes = Partial<Record<FieldType, FieldType>>

const EXTREMES: ResultTypes = {
  text: 'text',
  enum: 'text',
  integer: 'integer',
  number: 'number',
  bigint: 'bigint',
  decimal: 'decimal',
  dateTime: 'dateTime',
  date: 'date',
}

/** For each function, the types that it takes and the type that each gives. `$count` takes any. */
const RESULT_TYPES = new Map<string, ResultTypes>([
  ['$sum', { integer: 'number', number: 'number', bigint: 'bigint', decimal: 'decimal' }],
  ['$avg', { integer: 'number', number: 'number', bigint: 'decimal', decimal: 'decimal' }],
  ['$min', EXTREMES],
  ['$max', EXTREMES],
])

/** A column of the result: a group's key, or a function over the group. */
export interface Output {
  readonly name: string
  readonly spec: FieldSpec
  readonly operator?: string
  /** Absent when rows are counted. */
  readonly reach?: Reach
}

export interface AggregatePlan extends Plan {
  readonly selection: Selection
  readonly outputs: readonly Output[]
  readonly sort: readonly { readonly output: Output; readonly descending: boolean }[]
}

export function planAggregate(lookup: Lookup, template: AggregateTemplate): AggregatePlan {
  const place = lookup.root(template.entity)
  const { entity } = place
  if (entity.external) invalid('entity', `the external entity "${entity.name}" cannot be aggregated`)
  const groups = (template.groupBy ?? []).map((name): Output => {
    const reach = lookup.reach(place, name, 'groupBy')
    return { name, reach, spec: specOf(reach.value) }
  })
  const measures = template.select.map(([name, operator, dotted]): Output => {
    const path = `select.${name}`
    if (operator === '$count' && dotted === '*') return { name, operator, spec: { type: 'number' } }
    const reach = lookup.reach(place, dotted, path)
    if (operator === '$count') return { name, operator, reach, spec: { type: 'number' } }
    const types = RESULT_TYPES.get(operator) ?? invalid(path, `use $count, ${[...RESULT_TYPES.keys()].join(', ')}`)
    const { type } = specOf(reach.value)
    return {
      name,
      operator,
      reach,
      spec: { type: types[type] ?? invalid(path, `${operator} does not apply to ${type}`) },
    }
  })
  const outputs = [...groups, ...measures]
  const names = outputs.map(({ name }) => name)
  if (outputs.length === 0) invalid('select', 'is empty, and so is groupBy')
  const twice = names.find((name, at) => names.indexOf(name) !== at)
  if (twice !== undefined) invalid('select', `two things would be named ${quoted(twice)}`)
  const asked = (template.sort ?? []).map(([name, descending]) => ({
    output:
      outputs[names.indexOf(name)] ?? invalid('sort', `${quoted(name)} is not in the result; use ${names.join(', ')}`),
    descending,
  }))
  const selection: Selection = {
    entity,
    relation: undefined,
    entries: new Map(),
    sort: [],
    search: planSearch(lookup, place, template.search),
    ...planWindow(lookup, place, template, ''),
  }
  const sort = [...asked, ...groups.map((output) => ({ output, descending: false }))]
  return { ...reachedBy(lookup), entity, selection, outputs, sort, weight: 2000 + 400 * outputs.length }
}
