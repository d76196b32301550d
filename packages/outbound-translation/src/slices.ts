import { type Catalog, type Definition, DefinitionError, type ICommandPort, nameKey } from '@tessaline/core'
import type { AnySlice } from './slice-definition.ts'

export interface Slice extends AnySlice {
  /** The name of the subscription that feeds it. */
  readonly subscriber: string
  /** Whether events with this `source` count. */
  hears(source: string): boolean
}

interface App {
  readonly definitions: readonly Definition[]
  readonly catalog: Catalog
  readonly commands: Pick<ICommandPort, 'has'>
}

const isSlice = (definition: Definition): definition is AnySlice => definition.kind === 'slice'

/** The slices among the definitions, with their targets and sources checked. */
export function slicesIn(app: App): Slice[] {
  const slices = new Map<string, Slice>()
  for (const slice of app.definitions.filter(isSlice)) {
    const { name, targetName, origin } = slice
    const earlier = slices.get(name)
    if (earlier) {
      const other = earlier.origin?.file ? `, in ${earlier.origin.file}` : ''
      throw refusal(slice, `has the same name as another${other}`, 'rename one of them')
    }
    if (targetName !== undefined && !app.commands.has(targetName)) {
      throw refusal(slice, `targets the unknown command "${targetName}"`, 'define it, or correct targetName')
    }
    const names = slice.sourceNames.length === 0 && origin?.module ? [origin.module] : slice.sourceNames
    const sources = new Set(names.flatMap((source) => sourcesNamed(source, slice, app)).map(nameKey))
    const hears = (source: string) => names.length === 0 || sources.has(nameKey(source))
    slices.set(name, { ...slice, subscriber: `outbound:${name}`, hears })
  }
  return [...slices.values()]
}

/** A module stands for itself and its entities. A command is the source of what it emits about no entity. */
function sourcesNamed(name: string, slice: AnySlice, { definitions, catalog, commands }: App): string[] {
  const modules = new Set([
    ...catalog.entities.map(({ module }) => module),
    ...definitions.flatMap(({ origin }) => origin?.module ?? []),
  ])
  const isNamed = (module: string) => nameKey(module) === nameKey(name)
  if (![...modules].some(isNamed) && !catalog.findEntity(name) && !commands.has(name)) {
    const known = new Set([...modules, ...catalog.entities.map((entity) => entity.name)])
    throw refusal(slice, `lists the unknown source "${name}"`, `use a module or an entity: ${[...known].join(', ')}`)
  }
  return [name, ...catalog.entities.filter(({ module }) => isNamed(module)).map((entity) => entity.name)]
}

function refusal({ name, origin }: AnySlice, problem: string, fix: string): DefinitionError {
  return new DefinitionError(`Slice "${name}" ${problem}`, { fix, file: origin?.file })
}
