import { type AppConfig, defineConfig } from '@tessaline/app'
import { type Definition, DefinitionError, messageOf, place } from '@tessaline/core'
import { type CompiledFiles, compile } from './compile.ts'
import { loadEnvFile } from './env-file.ts'
import { findFiles, refuseStrayDefinitions, rootOf } from './find-files.ts'
import { HOMES, type Placement } from './layout.ts'

export interface Project {
  readonly root: string
  /** Each has the module, context and file that its path gives it. */
  readonly definitions: readonly Definition[]
  readonly config: AppConfig
  readonly configFile: string | undefined
  /** Every file of the app that was loaded, relative to the root. */
  readonly sources: readonly string[]
}

/**
 * Loads the app in a folder: its `.env`, its definitions and its config. Each call runs the files afresh. A file that
 * cannot be loaded, or lies in the wrong folder, is a `DefinitionError` that names it.
 */
export async function loadProject(folder = '.'): Promise<Project> {
  return (await loadDefinitions(folder)).finish()
}

/** Stops short of running the config, which may open things that the previous config still holds. */
export async function loadDefinitions(folder: string): Promise<{ finish(): Promise<Project> }> {
  const root = enter(folder)
  const { config: configFile, placed, others } = await findFiles(root)
  const compiled = await compile(root, [
    ...placed.map(({ origin }) => origin.file),
    ...(configFile ? [configFile] : []),
  ])
  const { sources } = compiled
  refuseStrayDefinitions(
    root,
    others.filter((file) => !sources.includes(file)),
  )
  const definitions: Definition[] = []
  for (const placement of placed) {
    definitions.push(...(await read(compiled, placement.origin.file, (exported) => definitionsIn(exported, placement))))
  }
  return {
    async finish() {
      const config = configFile ? await read(compiled, configFile, configIn) : {}
      return { root, definitions, config, configFile, sources }
    },
  }
}

/** Loads `.env` and the config alone, so it works while a definition is broken. */
export async function loadConfig(folder: string): Promise<Pick<Project, 'root' | 'config'>> {
  const root = enter(folder)
  const { config: file } = await findFiles(root)
  return { root, config: file ? await read(await compile(root, [file]), file, configIn) : {} }
}

function enter(folder: string): string {
  const root = rootOf(folder)
  loadEnvFile(root)
  return root
}

/** Runs a file and parses its default export. Whatever goes wrong is laid at that file's door. */
async function read<Value>(compiled: CompiledFiles, file: string, parse: (exported: unknown) => Value): Promise<Value> {
  try {
    return parse((await compiled.run(file)).default)
  } catch (cause) {
    if (cause instanceof DefinitionError) throw new DefinitionError(cause.problem, { file, fix: cause.fix, cause })
    const frame = cause instanceof Error ? (/\n\s+at .*/.exec(cause.stack ?? '')?.[0] ?? '') : ''
    throw new DefinitionError(`It failed to load: ${messageOf(cause)}${frame}`, {
      file,
      fix: 'correct the code that runs when this file is imported',
      cause,
    })
  }
}

function isDefinition(value: unknown): value is Definition & { readonly context?: unknown } {
  return typeof value === 'object' && value !== null && 'kind' in value && Object.hasOwn(HOMES, String(value.kind))
}

function definitionsIn(exported: unknown, { origin, kinds }: Placement): Definition[] {
  const members: unknown[] = Array.isArray(exported) ? exported : [exported]
  if (!members.every(isDefinition)) {
    const problem =
      exported === undefined
        ? 'It has no default export'
        : 'Its default export is not a definition, or an array of definitions'
    throw new DefinitionError(problem, {
      fix: `write \`export default ${HOMES[kinds[0]].maker}(...)\`, or start the file's name with "_" to have it passed over`,
    })
  }
  for (const { kind, context } of members) {
    if (!kinds.includes(kind)) {
      const { maker, folder } = HOMES[kind]
      throw new DefinitionError(`It is in the wrong folder for ${maker}`, { fix: `move it to ${folder}/` })
    }
    if (context !== undefined && origin.context !== undefined && context !== origin.context) {
      throw new DefinitionError(`It names the context "${context}", but is in the folder of "${origin.context}"`, {
        fix: `move the file, or write context: '${origin.context}'`,
      })
    }
  }
  return place(origin, members)
}

function configIn(exported: unknown): AppConfig {
  if (typeof exported === 'object' && exported !== null && !Array.isArray(exported)) return defineConfig(exported)
  throw new DefinitionError('It does not export a config', { fix: 'write `export default defineConfig({ ... })`' })
}
