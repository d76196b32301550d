import type { Definition, DefinitionKind } from '@tessaline/core'
import type { Project } from '../project/load-project.ts'

export interface NamedDefinition {
  readonly name: string
  readonly file: string
  readonly module: string | undefined
  readonly context: string | undefined
}

export function contextOf(definition: Definition & { readonly context?: string | undefined }): string | undefined {
  return definition.origin?.context ?? definition.context
}

export function namedDefinitions(definitions: readonly Definition[], kind: DefinitionKind): NamedDefinition[] {
  return definitions.flatMap((definition) => {
    const { file, module } = definition.origin ?? {}
    if (definition.kind !== kind || !file || !('name' in definition)) return []
    return { name: String(definition.name), file, module, context: contextOf(definition) }
  })
}

/** The contexts that the config declares, and those that only a folder names. */
export function contextsOf({ config, definitions }: Project): string[] {
  return [...new Set([...Object.keys(config.contexts ?? {}), ...definitions.flatMap((each) => contextOf(each) ?? [])])]
}
