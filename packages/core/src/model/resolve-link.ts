import { DefinitionError } from '../errors.ts'
import { fitIdentifier, nameKey, pluralName, singularName, snakeCase } from '../names.ts'
import type { Entity, Field, Join, Pivot, Relation } from './catalog.ts'
import { hasPivot, type LinkDefinition, type LinkEnd } from './define-link.ts'

export interface DraftEntity extends Entity {
  primary: boolean
  readonly fields: Map<string, Field>
  readonly relations: Relation[]
}

interface Side {
  readonly entity: DraftEntity
  readonly many: boolean
  /** What the other side calls this one. */
  readonly calledAs: string
}

function refuse({ left, right, origin }: LinkDefinition, problem: string, fix: string): never {
  throw new DefinitionError(`The link from "${left.entity}" to "${right.entity}" ${problem}`, {
    fix,
    file: origin?.file,
  })
}

/** Adds a link's relations to both of its entities, with its foreign key or its pivot. */
export function resolveLink(
  link: LinkDefinition,
  entities: ReadonlyMap<string, DraftEntity>,
  pivots: Map<string, Pivot>,
): void {
  const toSide = ({ entity: name, many }: LinkEnd, alias: string | undefined): Side => {
    const entity = entities.get(nameKey(name))
    if (!entity) {
      const known = [...entities.values()].map((each) => each.name).join(', ')
      refuse(link, `names the unknown entity "${name}"`, `define that model, or use one of: ${known}`)
    }
    return { entity, many, calledAs: alias ?? (many ? pluralName(entity.name) : entity.name) }
  }
  const left = toSide(link.left, link.options.as?.[1])
  const right = toSide(link.right, link.options.as?.[0])
  const relate = (from: Side, to: Side, join: Join): void => {
    if (from.entity.relations.some(({ name }) => nameKey(name) === nameKey(to.calledAs))) {
      refuse(
        link,
        `gives "${from.entity.name}" a second relation named "${to.calledAs}"`,
        `name both ends: { as: ['x', 'y'] }`,
      )
    }
    from.entity.relations.push({ name: to.calledAs, source: from.entity, target: to.entity, many: to.many, join })
  }
  if (hasPivot(link)) {
    const pivot = buildPivot(link, left, right)
    relate(left, right, { kind: 'pivot', pivot, sourceColumn: pivot.left.column, targetColumn: pivot.right.column })
    relate(right, left, { kind: 'pivot', pivot, sourceColumn: pivot.right.column, targetColumn: pivot.left.column })
    if (entities.has(nameKey(pivot.table)) || pivots.has(pivot.table)) {
      refuse(link, `needs the table "${pivot.table}", which is taken`, `name both ends: { as: ['x', 'y'] }`)
    }
    pivots.set(pivot.table, pivot)
    return
  }
  const [parent, child] = left.many ? [right, left] : [left, right]
  const key = link.options.key ?? fitIdentifier(`${snakeCase(parent.calledAs)}_id`)
  relate(parent, child, { kind: 'key', sourceField: 'id', targetField: key })
  relate(child, parent, { kind: 'key', sourceField: key, targetField: 'id' })
  addForeignKey(link, parent, child, key)
}

function addForeignKey(link: LinkDefinition, parent: Side, { entity, many }: Side, key: string): void {
  const declared = entity.fields.get(key)
  if (entity.external) {
    if (declared?.type === 'text') return
    refuse(link, `needs the text field "${key}" on "${entity.name}"`, `declare it, or name another with { key: '...' }`)
  }
  if (key === 'created_at' || key === 'updated_at') {
    refuse(link, `cannot have the key "${key}", which every model has`, 'choose another key')
  }
  if (declared)
    refuse(link, `adds "${key}" to "${entity.name}", which has it already`, 'remove the field from the model')
  entity.fields.set(key, {
    name: key,
    type: 'text',
    nullable: !link.options.required,
    unique: !many,
    indexed: many,
    references: { entity: parent.entity, onDelete: link.options.onDelete ?? 'restrict' },
  })
}

function buildPivot(link: LinkDefinition, left: Side, right: Side): Pivot {
  if (left.entity.external || right.entity.external) {
    refuse(
      link,
      'would need a pivot table to an external entity',
      'use a one-to-one or one-to-many link, with no columns',
    )
  }
  const isSelf = left.entity === right.entity
  const columnOf = (side: Side): string =>
    fitIdentifier(`${isSelf ? singularName(side.calledAs) : side.entity.name}_id`)
  const columns = Object.entries(link.options.columns ?? {})
  const names = [columnOf(left), columnOf(right), ...columns.map(([name]) => name)]
  if (new Set(names).size < names.length) {
    refuse(link, `would have the columns ${names.join(', ')}`, 'give its ends and its columns distinct names')
  }
  return {
    table: fitIdentifier(`${left.entity.name}_${snakeCase(right.calledAs)}_link`),
    left: { entity: left.entity, column: columnOf(left), unique: !right.many },
    right: { entity: right.entity, column: columnOf(right), unique: !left.many },
    columns: new Map(columns.map(([name, { spec }]) => [name, { ...spec, name }])),
  }
}
