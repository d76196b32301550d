import {
  type Catalog,
  camelCase,
  type Definition,
  type Entity,
  type Field,
  pascalCase,
  pluralName,
} from '@tessaline/core'
import * as globals from '../project/globals.ts'
import type { Project } from '../project/load-project.ts'
import { declaredType, type Form, fieldType, linkColumns, mayBeAbsent } from './field-types.ts'
import { contextsOf, type NamedDefinition, namedDefinitions } from './project-parts.ts'
import {
  block,
  DEFINITION_TYPES,
  defaultExportOf,
  definitionIn,
  HEADER,
  indent,
  inline,
  literal,
  type Member,
} from './type-text.ts'

/** The packages through which an app reaches the registries and the `define*` functions. */
export interface Packages {
  readonly core: string
  readonly app: string
}

/** Declarations that fill the registries, and declare the names that need no import. */
export function serverTypes(project: Project, catalog: Catalog, packages: Packages): string {
  const { definitions, configFile } = project
  const registries = {
    EntityRegistry: catalog.entities.map((entity): Member => [entity.name, entityShape(entity)]),
    CommandRegistry: namedDefinitions(definitions, 'command').map(callable),
    WorkflowRegistry: workflowsByModule(definitions),
    EventRegistry: catalog.entities.flatMap(automaticEvents),
    ContextRegistry: contextsOf(project).map((name) => contextShape(project, name)),
    CapabilityRegistry: Object.keys(project.config.capabilities ?? {}).map(
      (name): Member => [name, `Config['capabilities'][${literal(name)}]`],
    ),
  }
  const merged = Object.entries(registries).map(([name, members]) => `interface ${name} ${block(members)}`)
  return `${HEADER}import type { AuthContext, JsonValue } from '${packages.core}'
import type { z as zod } from '${packages.app}'

${DEFINITION_TYPES}${configFile ? `type Config = ${defaultExportOf(configFile)}\n` : ''}
declare module '${packages.core}' {
${indent(merged.join('\n'))}
}

declare global {
${indent(globalDeclarations(packages))}
}
`
}

function entityShape(entity: Entity): string {
  const typeOf = (field: Field, form: Form): string => declaredType(entity, field) ?? fieldType(field, form)
  const read = (field: Field): Member => [field.name, typeOf(field, 'read')]
  const fields = [...entity.fields.values()]
  const written = fields.filter(({ name }) => name !== 'updated_at')
  const isOptional = (field: Field): boolean =>
    field.name === 'id' || field.name === 'created_at' || !!field.nullable || field.default !== undefined
  const relations = entity.relations.map(
    (relation): Member => [
      relation.name,
      inline([
        ['entity', literal(relation.target.name)],
        ['many', String(relation.many)],
        ['nullable', String(mayBeAbsent(relation))],
        ['columns', inline(linkColumns(relation).map((column) => [column.name, fieldType(column, 'read')]))],
      ]),
    ],
  )
  return block([
    ['module', literal(camelCase(entity.module))],
    ['singular', literal(pascalCase(entity.name))],
    ['plural', literal(pascalCase(pluralName(entity.name)))],
    ['primary', String(entity.primary)],
    ['external', String(entity.external)],
    ['row', inline(fields.filter(({ secret }) => !secret).map(read))],
    ['secrets', inline(fields.filter(({ secret }) => secret).map(read))],
    ['input', inline(written.map((field) => [field.name + (isOptional(field) ? '?' : ''), typeOf(field, 'write')]))],
    ['relations', block(relations)],
  ])
}

function callable({ name, file }: NamedDefinition): Member {
  const definition = definitionIn(file, name)
  return [camelCase(name), `{ input: InputOf<${definition}>; result: ResultOf<${definition}> }`]
}

function workflowsByModule(definitions: readonly Definition[]): Member[] {
  const workflows = namedDefinitions(definitions, 'workflow')
  return [...new Set(workflows.flatMap(({ module }) => module ?? []))].map((module) => [
    camelCase(module),
    block(workflows.filter((workflow) => workflow.module === module).map(callable)),
  ])
}

function automaticEvents({ name, external }: Entity): Member[] {
  return external ? [] : ['created', 'updated', 'deleted'].map((change) => [`${name}.${change}`, '{ id: string }'])
}

function contextShape({ config }: Project, name: string): Member {
  const context = config.contexts?.[name]
  const auth = context?.resolveAuth
    ? `NonNullable<Returned<Config['contexts'][${literal(name)}]['resolveAuth']>>`
    : 'AuthContext'
  return [name, `{ auth: ${auth}${context?.public ? ' | null' : ''} }`]
}

function globalDeclarations({ app }: Packages): string {
  return [
    ...Object.keys(globals)
      .sort()
      .map((name) => `const ${name}: typeof ${name === 'z' ? 'zod' : `import('${app}').${name}`}`),
    `namespace z {`,
    ...['infer', 'input', 'output'].map((name) => `  type ${name}<Schema> = zod.${name}<Schema>`),
    '}',
  ].join('\n')
}
