import type { Entity, Field, FieldSpec, Relation } from '@tessaline/core'
import type { Slot } from '../request/template.ts'

/** A value that is known only at run time: the request's, or that of an entity's row scope. */
export interface Operand {
  readonly slot: Slot
  readonly scopeOf: Entity | undefined
}

/** Something that one row has. `onPivot` marks a column of the link through which the row was reached. */
export type Value =
  | { readonly kind: 'field'; readonly field: Field; readonly onPivot: boolean }
  | { readonly kind: 'count'; readonly relation: Relation }

export type Operator = '$eq' | '$gt' | '$gte' | '$lt' | '$lte' | '$in' | '$like' | '$ilike' | '$contains'

/** Conditions have two truth values: a comparison with a null is false, and `not` is an exact complement. */
export type Condition =
  | { readonly kind: 'and' | 'or'; readonly terms: readonly Condition[] }
  | { readonly kind: 'not'; readonly term: Condition }
  | { readonly kind: 'null'; readonly value: Value }
  | { readonly kind: 'compare'; readonly value: Value; readonly operator: Operator; readonly operand: Operand }
  | { readonly kind: 'some'; readonly relation: Relation; readonly where: Condition }

/** A value of the row, or of the row that a chain of to-one relations leads to. */
export interface Reach {
  readonly via: readonly Relation[]
  readonly value: Value
}

export interface SortKey extends Reach {
  readonly descending: boolean
}

export interface Search {
  readonly fields: readonly Field[]
  readonly operand: Operand
}

/** The rows of the root entity, or of one selected relation. */
export interface Selection {
  readonly entity: Entity
  readonly relation: Relation | undefined
  /** By the name that each has in the result. */
  readonly entries: Map<string, Value | Selection>
  where: Condition
  sort: readonly SortKey[]
  search?: Search | undefined
  limit?: number | undefined
  offset?: Operand | undefined
  /** The sort values of the row that the page starts after. */
  after?: Operand | undefined
}

export const ALWAYS: Condition = { kind: 'and', terms: [] }
export const NEVER: Condition = { kind: 'or', terms: [] }

export function allOf(conditions: readonly Condition[]): Condition {
  const terms = conditions.flatMap((each) => (each.kind === 'and' ? each.terms : [each]))
  return terms.length > 1 ? { kind: 'and', terms } : (terms[0] ?? ALWAYS)
}

export function not(term: Condition): Condition {
  return term.kind === 'not' ? term.term : { kind: 'not', term }
}

const COUNT: FieldSpec = { type: 'integer' }

export function specOf(value: Value): FieldSpec {
  return value.kind === 'field' ? value.field : COUNT
}

export function isNullable({ via, value }: Reach): boolean {
  return via.length > 0 || specOf(value).nullable === true
}

export function fieldValue(entity: Entity, name: string): Value {
  const field = entity.fields.get(name)
  if (!field) throw new Error(`The catalog has no field ${entity.name}.${name}`)
  return { kind: 'field', field, onPivot: false }
}

export function isSameValue(a: Value, b: Value): boolean {
  return a.kind === 'field'
    ? b.kind === 'field' && a.field === b.field
    : b.kind === 'count' && a.relation === b.relation
}

/** The fields that join a relation's two entities. Through a pivot, both are `id`. */
export function keysOf({ join }: Relation): { readonly sourceField: string; readonly targetField: string } {
  return join.kind === 'key' ? join : { sourceField: 'id', targetField: 'id' }
}

/** Whether one statement cannot follow the relation, since a resolver holds one of its ends. */
export function isRemote({ source, target }: Relation): boolean {
  return source.external || target.external
}
