import type { Definition } from '../definition.ts'
import { DefinitionError } from '../errors.ts'
import { MAX_IDENTIFIER_LENGTH, snakeCase } from '../names.ts'
import { checkFields } from './check-fields.ts'
import type { AnyField } from './field.ts'

export type Fields = Readonly<Record<string, AnyField>>

interface ModelSettings {
  readonly uniques: readonly (readonly string[])[]
  readonly indexes: readonly (readonly string[])[]
  readonly primary: boolean
  readonly external: boolean
}

export interface ModelDefinition<Name extends string = string, Shape extends Fields = Fields>
  extends Definition<'model'> {
  readonly name: Name
  readonly fields: Shape
  readonly settings: ModelSettings
  /** No two rows share these fields. A link's column may be one of them. */
  unique(fields: readonly string[]): ModelDefinition<Name, Shape>
  index(fields: readonly string[]): ModelDefinition<Name, Shape>
  /** Makes this the entity that its module's short service names mean. */
  primary(): ModelDefinition<Name, Shape>
  /** The rows live in another system, and an `extendQueryGraph` resolver reads them. */
  external(): ModelDefinition<Name, Shape>
}

export function defineModel<const Name extends string, Shape extends Fields>(
  name: Name,
  fields: Shape,
): ModelDefinition<Name, Shape> {
  if (typeof name !== 'string' || !/^[A-Za-z][\w-]*$/.test(name) || snakeCase(name).length > MAX_IDENTIFIER_LENGTH) {
    throw new DefinitionError(`Model name ${JSON.stringify(name)} is not valid`, {
      fix: `use up to ${MAX_IDENTIFIER_LENGTH} ASCII letters, digits and underscores, starting with a letter`,
    })
  }
  if (snakeCase(name).startsWith('pg_')) {
    throw new DefinitionError(`Model name "${name}" is not valid`, {
      fix: `choose a name that does not start with "pg_", as PostgreSQL's own tables do`,
    })
  }
  checkFields(`Model "${name}"`, fields)
  const withSettings = (settings: ModelSettings): ModelDefinition<Name, Shape> => ({
    kind: 'model',
    name,
    fields,
    settings,
    unique: (names) => withSettings({ ...settings, uniques: [...settings.uniques, names] }),
    index: (names) => withSettings({ ...settings, indexes: [...settings.indexes, names] }),
    primary: () => withSettings({ ...settings, primary: true }),
    external: () => withSettings({ ...settings, external: true }),
  })
  return withSettings({ uniques: [], indexes: [], primary: false, external: false })
}
