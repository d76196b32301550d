import type { Definition } from '../definition.ts'
import { DefinitionError } from '../errors.ts'
import { nameKey, pluralName, snakeCase } from '../names.ts'
import type { Catalog, Entity, Field, Pivot, Relation } from './catalog.ts'
import type { LinkDefinition } from './define-link.ts'
import type { ModelDefinition } from './define-model.ts'
import { type DraftEntity, resolveLink } from './resolve-link.ts'

const TIMESTAMPS = ['created_at', 'updated_at']

/** Resolves the models and links among `definitions`. Anything ambiguous or dangling is a `DefinitionError`. */
export function buildCatalog(definitions: readonly Definition[]): Catalog {
  const entities = new Map<string, DraftEntity>()
  const pivots = new Map<string, Pivot>()
  for (const model of definitions.filter((each): each is ModelDefinition => each.kind === 'model')) {
    const entity = draftEntity(model)
    const twin = entities.get(nameKey(entity.name))
    if (twin)
      refuse(entity, `has the same name as "${twin.modelName}"${twin.file ? ` in ${twin.file}` : ''}`, 'rename one')
    entities.set(nameKey(entity.name), entity)
  }
  for (const link of definitions.filter((each): each is LinkDefinition => each.kind === 'link')) {
    resolveLink(link, entities, pivots)
  }
  const all = [...entities.values()]
  for (const entity of all) finish(entity)
  for (const pivot of pivots.values()) checkPivotColumns(pivot)
  choosePrimaries(all)
  const relations = new Map<Entity, Map<string, Relation>>(all.map((entity) => [entity, indexRelations(entity)]))
  return {
    entities: all,
    pivots: [...pivots.values()],
    findEntity: (name) => entities.get(name) ?? entities.get(nameKey(name)),
    findRelation: (entity, name) => relations.get(entity)?.get(nameKey(name)),
  }
}

function refuse(entity: Entity, problem: string, fix: string): never {
  throw new DefinitionError(`Model "${entity.modelName}" ${problem}`, { fix, file: entity.file })
}

function draftEntity({ name, fields, settings, origin }: ModelDefinition): DraftEntity {
  const entity: DraftEntity = {
    ...settings,
    name: snakeCase(name),
    modelName: name,
    module: origin?.module ?? snakeCase(name),
    file: origin?.file,
    fields: new Map<string, Field>([['id', { name: 'id', type: 'text' }]]),
    relations: [],
  }
  for (const [fieldName, { spec }] of Object.entries(fields)) {
    const isBuiltIn = fieldName === 'id' || TIMESTAMPS.includes(fieldName)
    if (isBuiltIn && !entity.external) refuse(entity, `declares "${fieldName}", which every model has`, 'remove it')
    entity.fields.set(fieldName, { ...spec, name: fieldName })
  }
  return entity
}

function finish(entity: DraftEntity): void {
  if (!entity.external) for (const name of TIMESTAMPS) entity.fields.set(name, { name, type: 'dateTime' })
  for (const names of [...entity.uniques, ...entity.indexes]) {
    if (!Array.isArray(names) || names.length === 0) {
      refuse(entity, 'has an index with no list of fields', `write .unique(['a', 'b']) or .index(['a', 'b'])`)
    }
    const unknown = names.find((name) => !entity.fields.has(name))
    if (unknown) refuse(entity, `indexes the unknown field "${unknown}"`, `use ${[...entity.fields.keys()].join(', ')}`)
  }
  const fieldKeys = new Set([...entity.fields.keys()].map(nameKey))
  const clash = entity.relations.find(({ name }) => fieldKeys.has(nameKey(name)))
  if (clash)
    refuse(entity, `has a field and a relation named "${clash.name}"`, 'rename the field, or give the link "as"')
}

function checkPivotColumns({ left, right, columns }: Pivot): void {
  for (const { entity } of [left, right]) {
    const clash = [...columns.keys()].find(
      (name) =>
        entity.fields.has(name) || entity.relations.some((relation) => nameKey(relation.name) === nameKey(name)),
    )
    if (clash) refuse(entity, `has "${clash}", and so has a link whose columns are merged into it`, 'rename the column')
  }
}

function choosePrimaries(entities: readonly DraftEntity[]): void {
  const modules = new Map<string, DraftEntity[]>()
  for (const entity of entities) {
    if (!entity.external) modules.set(entity.module, [...(modules.get(entity.module) ?? []), entity])
  }
  for (const members of modules.values()) {
    const [first, second] = members.filter((entity) => entity.primary || members.length === 1)
    if (first) first.primary = true
    if (second) refuse(second, `is primary, and so is "${first?.modelName}"`, 'keep .primary() on one model per module')
  }
}

function indexRelations({ relations }: Entity): Map<string, Relation> {
  const index = new Map<string, Relation>()
  for (const relation of relations) {
    const { target } = relation
    if (relations.some((other) => other !== relation && other.target === target)) continue
    index.set(nameKey(target.name), relation).set(nameKey(pluralName(target.name)), relation)
  }
  for (const relation of relations) index.set(nameKey(relation.name), relation)
  return index
}
