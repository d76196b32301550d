import { type Entity, quoteIdentifier, type Relation, sqlType, toParameter } from '@tessaline/core'
import type { Scopes } from '../access/scopes.ts'
import {
  type Condition,
  type Operand,
  type Operator,
  type Reach,
  type Search,
  specOf,
  type Value,
} from '../plan/nodes.ts'

/** Everything that a compiled statement is run with. */
export interface Bindings {
  readonly values: readonly unknown[]
  readonly scopes: Scopes
  /** The parents' keys, for a level that is fetched by key. */
  readonly keys?: readonly unknown[]
}

export interface CompiledSql {
  readonly text: string
  bind(bindings: Bindings): unknown[]
}

/** The aliases under which a row's own columns, and its link's, are found. */
export interface Source {
  readonly table: string
  readonly pivot: string
}

/** Rows that a statement may read: a FROM item, and the conditions that must go with it. */
export interface Rows extends Source {
  readonly from: string
  readonly conditions: readonly string[]
}

export function operandValue({ values, scopes }: Bindings, { slot, scopeOf }: Operand): unknown {
  return (scopeOf ? scopes.get(scopeOf)?.values : values)?.[slot]
}

const SYMBOLS: Record<Operator, string> = {
  $eq: '=',
  $in: '= any',
  $gt: '>',
  $gte: '>=',
  $lt: '<',
  $lte: '<=',
  $like: 'like',
  $ilike: 'ilike',
  $contains: '@>',
}

export function whereClause(conditions: readonly string[]): string {
  return conditions.length === 0 ? '' : ` where ${conditions.join(' and ')}`
}

/**
 * Writes the parts of one statement. A table enters a statement only through `rows`, which always brings the
 * entity's row scope with it: that is what makes a scope hold in relations, filters, sorts and counts alike.
 */
export class SqlWriter {
  readonly #scopes: Scopes
  readonly #firstParameter: number
  readonly #binders: ((bindings: Bindings) => unknown)[] = []
  readonly #placeholders = new Map<object, string>()
  #aliases = 0
  #isInScope = false

  constructor(scopes: Scopes, firstParameter = 1) {
    this.#scopes = scopes
    this.#firstParameter = firstParameter
  }

  finish(text: string): CompiledSql {
    const binders = this.#binders
    return { text, bind: (bindings) => binders.map((bind) => bind(bindings)) }
  }

  /** A placeholder. Asking again for the same `identity` gives the same one. */
  parameter(identity: object, type: string, bind: (bindings: Bindings) => unknown): string {
    const placeholder =
      this.#placeholders.get(identity) ?? `$${this.#firstParameter + this.#binders.push(bind) - 1}::${type}`
    this.#placeholders.set(identity, placeholder)
    return placeholder
  }

  rows(entity: Entity): Rows {
    const table = `_${++this.#aliases}`
    const scope = this.scope(entity, table)
    return { table, pivot: table, from: `${quoteIdentifier(entity.name)} ${table}`, conditions: scope ? [scope] : [] }
  }

  /** The rows that a relation leads to from the row whose key is `key`. */
  related({ target, join }: Relation, key: string): Rows {
    const rows = this.rows(target)
    if (join.kind === 'key') {
      return {
        ...rows,
        conditions: [`${rows.table}.${quoteIdentifier(join.targetField)} = ${key}`, ...rows.conditions],
      }
    }
    const pivot = `${rows.table}p`
    const on = `${rows.table}.id = ${pivot}.${quoteIdentifier(join.targetColumn)}`
    return {
      table: rows.table,
      pivot,
      from: `(${quoteIdentifier(join.pivot.table)} ${pivot} join ${rows.from} on ${on})`,
      conditions: [`${pivot}.${quoteIdentifier(join.sourceColumn)} = ${key}`, ...rows.conditions],
    }
  }

  #relatedTo({ table }: Source, relation: Relation): Rows {
    const { join } = relation
    return this.related(relation, `${table}.${quoteIdentifier(join.kind === 'key' ? join.sourceField : 'id')}`)
  }

  /** Adds a to-one relation to `joins`. A row outside its scope joins as nulls. */
  leftJoin(source: Source, relation: Relation, joins: string[]): Source {
    const rows = this.#relatedTo(source, relation)
    joins.push(` left join ${rows.from} on ${rows.conditions.join(' and ')}`)
    return rows
  }

  /** Gives a function that writes values reached from `source`, joining each relation on the way once. */
  reacher(source: Source, joins: string[]): (reach: Reach) => string {
    const joined = new Map<string, Source>()
    return ({ via, value }) => {
      let at = source
      for (const relation of via) {
        const step = `${at.table}.${relation.name}`
        at = joined.get(step) ?? this.leftJoin(at, relation, joins)
        joined.set(step, at)
      }
      return via.length > 0 ? this.joinedValue(at, value, joins) : this.value(at, value)
    }
  }

  /**
   * A value of a joined row, or null where there is none. Many rows may share that one, so its count is a join too,
   * whose results PostgreSQL can remember.
   */
  joinedValue(source: Source, value: Value, joins: string[]): string {
    if (value.kind === 'field') return this.value(source, value)
    const alias = `_${++this.#aliases}`
    joins.push(` left join lateral ${this.value(source, value)} ${alias} on true`)
    return `case when ${source.table}.id is not null then ${alias}.count end`
  }

  /** The scope's own filter is not scoped again. */
  scope(entity: Entity, table: string): string | undefined {
    const scope = this.#isInScope ? undefined : this.#scopes.get(entity)
    if (!scope) return undefined
    this.#isInScope = true
    const sql = this.condition({ table, pivot: table }, scope.condition)
    this.#isInScope = false
    return sql
  }

  value(source: Source, value: Value): string {
    if (value.kind === 'field')
      return `${value.onPivot ? source.pivot : source.table}.${quoteIdentifier(value.field.name)}`
    const { from, conditions } = this.#relatedTo(source, value.relation)
    return `(select count(*)::integer from ${from}${whereClause(conditions)})`
  }

  /** The result can stand beside `and` and `or` as it is. */
  condition(source: Source, condition: Condition): string {
    switch (condition.kind) {
      case 'and':
      case 'or': {
        const terms = condition.terms.map((term) => this.condition(source, term))
        return terms.length === 0 ? String(condition.kind === 'and') : `(${terms.join(` ${condition.kind} `)})`
      }
      case 'not': {
        const term = this.condition(source, condition.term)
        const canBeNull = condition.term.kind !== 'some' && condition.term.kind !== 'null'
        return canBeNull ? `(${term}) is not true` : `not ${term}`
      }
      case 'null':
        return `${this.value(source, condition.value)} is null`
      case 'some': {
        const rows = this.#relatedTo(source, condition.relation)
        return `exists (select from ${rows.from}${whereClause([...rows.conditions, this.condition(rows, condition.where)])})`
      }
      case 'compare': {
        const { value, operator, operand } = condition
        const spec = specOf(value)
        const isList = operator === '$in'
        const placeholder = this.parameter(operand, `${sqlType(spec)}${isList ? '[]' : ''}`, (bindings) => {
          const bound = operandValue(bindings, operand)
          return isList ? (bound as unknown[]).map((item) => toParameter(spec, item)) : toParameter(spec, bound)
        })
        return `${this.value(source, value)} ${SYMBOLS[operator]} (${placeholder})`
      }
    }
  }

  search({ table }: Source, { fields, operand }: Search): string {
    const pattern = this.parameter(operand, 'text', (bindings) =>
      anyCasePattern(String(operandValue(bindings, operand))),
    )
    return `(${fields.map(({ name }) => `${table}.${quoteIdentifier(name)} ~ ${pattern}`).join(' or ')})`
  }
}

/** ILIKE folds only what the database's locale knows, so the cases of each letter are spelled out instead. */
function anyCasePattern(search: string): string {
  return Array.from(search, (character) => {
    const upper = character.toUpperCase()
    const forms = [character, upper, character.toLowerCase(), upper.toLowerCase(), ...(upper === 'Σ' ? ['ς'] : [])]
    const cases = new Set(forms.filter((form) => [...form].length === 1))
    return cases.size > 1 ? `[${[...cases].join('')}]` : character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')
  }).join('')
}
