import type { Catalog, Definition, Entity, Field } from '@tessaline/core'
import type { Project } from '../project/load-project.ts'
import { declaredType, fieldType, linkColumns, mayBeAbsent } from './field-types.ts'
import { contextOf, contextsOf, namedDefinitions } from './project-parts.ts'
import { block, definitionIn, HEADER, indent, inline, literal, type Member } from './type-text.ts'

/** Gives the spelt-out form of a type expression about the app's source, or `otherwise` where there is none. */
export type Spell = (expression: string, otherwise: string) => string

interface Rule {
  readonly where?: unknown
  readonly fields?: readonly string[] | undefined
}

interface QueryGraph extends Definition<'query-graph'> {
  readonly access: '*' | Readonly<Record<string, Rule>>
}

/** Each context's queries, commands and permitted graph, in their wire form. It imports nothing but the SDK. */
export function sdkTypes(project: Project, catalog: Catalog, sdk: string, spell: Spell): string {
  const { definitions } = project
  const endpoints = (kind: 'query' | 'command', context: string): Member[] =>
    namedDefinitions(definitions, kind)
      .filter((definition) => definition.context === context)
      .map(({ name, file }) => [
        name,
        block([
          ['input', spell(`Argument<InputOf<${definitionIn(file, name)}>>`, 'unknown')],
          ['result', spell(`Answer<ResultOf<${definitionIn(file, name)}>>`, 'unknown')],
        ]),
      ])
  const contexts = contextsOf(project).map(
    (context): Member => [
      context,
      block([
        ['queries', block(endpoints('query', context))],
        ['commands', block(endpoints('command', context))],
        ['entities', block(permittedEntities(rulesOf(definitions, context, catalog), spell))],
      ]),
    ],
  )
  return `${HEADER}import type {} from '${sdk}'

export type JsonValue = string | number | boolean | null | JsonValue[] | { [key: string]: JsonValue }

declare module '${sdk}' {
${indent(`interface ApiRegistry ${block(contexts)}`)}
}
`
}

function rulesOf(definitions: readonly Definition[], context: string, catalog: Catalog): Map<Entity, Rule> {
  const graph = definitions.find(
    (each): each is QueryGraph => each.kind === 'query-graph' && contextOf(each) === context,
  )
  if (graph?.access === '*') return new Map(catalog.entities.map((entity) => [entity, {}]))
  const rules = new Map<Entity, Rule>()
  for (const [name, rule] of Object.entries(graph?.access ?? {})) {
    const entity = catalog.findEntity(name)
    if (entity) rules.set(entity, rule)
  }
  return rules
}

function permittedEntities(rules: ReadonlyMap<Entity, Rule>, spell: Spell): Member[] {
  const shown = (entity: Entity, fields: Iterable<Field>): Field[] =>
    [...fields].filter(({ name, secret }) => !secret && (rules.get(entity)?.fields?.includes(name) ?? true))
  return [...rules.keys()].map((entity) => {
    const row = shown(entity, entity.fields.values()).map((field): Member => {
      const declared = declaredType(entity, field)
      const plain = fieldType(field, 'wire')
      return [field.name, declared ? spell(`Answer<${declared}>`, plain) : plain]
    })
    const relations = entity.relations
      .filter(({ target }) => rules.has(target))
      .map((relation): Member => {
        const { name, target, many } = relation
        const columns = shown(target, linkColumns(relation))
        // A row scope can hide the row that a required key points at.
        const mayBeHidden = !many && rules.get(target)?.where !== undefined
        return [
          name,
          inline([
            ['entity', literal(target.name)],
            ['many', String(many)],
            ['nullable', String(mayBeAbsent(relation) || mayBeHidden)],
            ['columns', inline(columns.map((column) => [column.name, fieldType(column, 'wire')]))],
          ]),
        ]
      })
    return [
      entity.name,
      block([
        ['row', block(row)],
        ['relations', block(relations)],
      ]),
    ]
  })
}
