import { type DefinitionError, quoteIdentifier } from '@tessaline/core'
import { columnDefinition } from '../schema/column-sql.ts'
import { type Rule, rulesOf } from '../schema/rules.ts'
import { named, type Schema, type Table } from '../schema/schema.ts'
import type { Change, Renames } from './change.ts'
import { columnChanges } from './column-changes.ts'
import { applyRenames } from './renames.ts'

export interface Plan {
  readonly changes: Change[]
  readonly misfits: DefinitionError[]
}

/** The steps from one schema to another, in an order that PostgreSQL accepts. Nothing is dropped with CASCADE. */
export function planChanges(current: Schema, after: Schema, renames?: Renames): Plan {
  const { schema: before, changes: renamings, misfits } = applyRenames(current, after, renames)
  const kept = after.flatMap((table) => {
    const old = named(before, table.name)
    if (!old || JSON.stringify(old) === JSON.stringify(table)) return []
    return { table, old, stale: rulesOnlyIn(old, table), fresh: rulesOnlyIn(table, old) }
  })
  const created = after.filter(({ name }) => !named(before, name))
  const dropped = before.filter(({ name }) => !named(after, name))
  const isLink = (rule: Rule): boolean => rule.kind === 'link'
  const isOther = (rule: Rule): boolean => rule.kind !== 'link'
  const changes = [
    ...renamings,
    ...kept.flatMap(({ table, stale }) => stale.filter(isLink).map((rule) => dropRule(table, rule))),
    ...dropped.map((table) => dropTable(table, dropped)),
    ...kept.flatMap(({ table, old, stale, fresh }) => [
      ...stale.filter(isOther).map((rule) => dropRule(table, rule)),
      ...columnChanges(old, table),
      ...fresh.filter(isOther).map((rule) => addRule(table, rule)),
    ]),
    ...created.map(createTable),
    ...[...kept, ...created.map((table) => ({ table, fresh: rulesOf(table) }))].flatMap(({ table, fresh }) =>
      fresh.filter(isLink).map((rule) => addRule(table, rule)),
    ),
  ]
  return { changes, misfits }
}

export function isSameSchema(one: Schema, other: Schema): boolean {
  return planChanges(one, other).changes.length === 0
}

function rulesOnlyIn(table: Table, other: Table): Rule[] {
  const others = rulesOf(other)
  // PostgreSQL would carry a check over to a new type with a cast inside it, so it is written again.
  const isRetyped = (name: string): boolean => named(table.columns, name)?.type !== named(other.columns, name)?.type
  return rulesOf(table).filter(
    ({ kind, name, definition, columns }) =>
      named(others, name)?.definition !== definition || (kind === 'check' && columns.some(isRetyped)),
  )
}

function createTable(table: Table): Change {
  const rules = rulesOf(table)
  const lines = [
    ...table.columns.map(columnDefinition),
    ...rules.filter(({ kind }) => kind === 'key' || kind === 'check').map(constraint),
  ]
  return {
    description: `Create the table ${table.name}`,
    statements: [
      `create table ${quoteIdentifier(table.name)} (\n  ${lines.join(',\n  ')}\n)`,
      ...rules.filter(({ kind }) => kind === 'index').flatMap((rule) => addRule(table, rule).statements),
    ],
  }
}

/** Tables that go together may point at each other, so the links from those that go later are cut first. */
function dropTable(table: Table, dropped: Schema): Change {
  const cuts = dropped.slice(dropped.indexOf(table) + 1).flatMap((later) =>
    rulesOf(later)
      .filter(
        ({ kind, columns: [key = ''] }) =>
          kind === 'link' && named(later.columns, key)?.references?.table === table.name,
      )
      .flatMap((rule) => dropRule(later, rule).statements),
  )
  return {
    description: `Drop the table ${table.name}`,
    statements: [...cuts, `drop table ${quoteIdentifier(table.name)}`],
    needs: table.name,
  }
}

function constraint({ name, definition }: Rule): string {
  return `constraint ${quoteIdentifier(name)} ${definition}`
}

function addRule(table: Table, rule: Rule): Change {
  const target = quoteIdentifier(table.name)
  const isIndex = rule.kind === 'index'
  return {
    description: `Add the ${isIndex ? 'index' : 'constraint'} ${rule.name}`,
    statements: [
      isIndex
        ? `create index ${quoteIdentifier(rule.name)} on ${target} ${rule.definition}`
        : `alter table ${target} add ${constraint(rule)}`,
    ],
  }
}

function dropRule(table: Table, { kind, name }: Rule): Change {
  return {
    description: `Remove the ${kind === 'index' ? 'index' : 'constraint'} ${name}`,
    statements: [
      kind === 'index'
        ? `drop index ${quoteIdentifier(name)}`
        : `alter table ${quoteIdentifier(table.name)} drop constraint ${quoteIdentifier(name)}`,
    ],
  }
}
