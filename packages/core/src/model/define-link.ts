import type { Definition } from '../definition.ts'
import { DefinitionError } from '../errors.ts'
import { checkFieldName, checkFields } from './check-fields.ts'
import type { Fields } from './define-model.ts'

const ON_DELETE = ['restrict', 'cascade', 'unlink'] as const
const OPTIONS = ['as', 'required', 'onDelete', 'columns', 'key']

export type OnDelete = (typeof ON_DELETE)[number]

export interface LinkEnd {
  readonly entity: string
  readonly many: boolean
}

export interface LinkOptions {
  /** The relation's name on the first entity, then on the second. */
  readonly as?: readonly [string, string]
  /** The foreign key cannot be null. */
  readonly required?: boolean
  /** What deleting a row does to the rows that point at it. The default is `restrict`. */
  readonly onDelete?: OnDelete
  /** Fields of the link itself, merged into the rows that are read through it. */
  readonly columns?: Fields
  /** The name of the foreign key. On an external entity, it is one of the declared fields. */
  readonly key?: string
}

export interface LinkDefinition extends Definition<'link'> {
  readonly left: LinkEnd
  readonly right: LinkEnd
  readonly options: LinkOptions
}

export function many(entity: string): LinkEnd {
  return { entity, many: true }
}

function toEnd(end: string | LinkEnd): LinkEnd {
  const parsed = typeof end === 'string' ? { entity: end, many: false } : end
  if (typeof parsed?.entity === 'string') return parsed
  throw new DefinitionError('A link needs two entity names', { fix: `write defineLink('artist', many('album'))` })
}

export function defineLink(left: string | LinkEnd, right: string | LinkEnd, options: LinkOptions = {}): LinkDefinition {
  const link = { kind: 'link', left: toEnd(left), right: toEnd(right), options } as const
  const subject = `The link from "${link.left.entity}" to "${link.right.entity}"`
  const refuse = (problem: string, fix: string): never => {
    throw new DefinitionError(`${subject} ${problem}`, { fix })
  }
  const unknown = Object.keys(options).find((option) => !OPTIONS.includes(option))
  if (unknown) refuse(`has the unknown option "${unknown}"`, `use ${OPTIONS.join(', ')}`)
  if (options.as && (!Array.isArray(options.as) || options.as.length !== 2)) {
    refuse('needs two names in "as"', `write { as: ['reports', 'manager'] }`)
  }
  for (const name of options.as ?? []) checkFieldName(`${subject}: a relation`, name)
  if (options.key !== undefined) checkFieldName(`${subject}: its key`, options.key)
  if (options.columns) checkFields(subject, options.columns)
  if (options.onDelete && !ON_DELETE.includes(options.onDelete)) {
    refuse(`has the unknown onDelete "${options.onDelete}"`, `use ${ON_DELETE.join(', ')}`)
  }
  if (options.required && options.onDelete === 'unlink') {
    refuse('is required, so it cannot be unlinked', `use onDelete: 'restrict' or 'cascade'`)
  }
  if (hasPivot(link) && (options.required || options.onDelete || options.key)) {
    refuse('has a pivot table, whose rows go with either end', 'remove required, onDelete and key')
  }
  return link
}

export function hasPivot({ left, right, options }: LinkDefinition): boolean {
  return (left.many && right.many) || options.columns !== undefined
}
