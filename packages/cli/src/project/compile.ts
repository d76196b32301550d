import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { DefinitionError } from '@tessaline/core'
import { type BuildFailure, build } from 'esbuild'
import {
  BANNER,
  GLOBALS_MODULE,
  globalsPlugin,
  LOCATION_DEFINES,
  locationPlugin,
  packagesPlugin,
} from './compile-plugins.ts'

export { stop as stopCompiler } from 'esbuild'

export interface CompiledFiles {
  /** Runs a file, once, and gives its exports. */
  run(file: string): Promise<Record<string, unknown>>
  /** The files that were asked for and all of the app's own that they import, relative to the root. */
  readonly sources: readonly string[]
}

/** The export conditions that this process runs under. */
export function activeConditions(): string[] {
  const flags = [...process.execArgv, process.env.NODE_OPTIONS].join(' ')
  return [...flags.matchAll(/(?:^|\s)(?:--conditions|-C)[= ](\S+)/g)].flatMap((match) => match[1] ?? [])
}

/**
 * Compiles an app's files into one fresh module. That is many times faster than a loader hook for each file, does not
 * depend on the app's module type, and lets a process load the app again after an edit.
 */
export async function compile(root: string, files: readonly string[]): Promise<CompiledFiles> {
  const folder = await mkdtemp(join(tmpdir(), 'tessaline-'))
  try {
    const outfile = join(folder, 'app.js')
    const loaders = files.map((file) => `${JSON.stringify(file)}: () => import(${JSON.stringify(`./${file}`)})`)
    const { metafile } = await build({
      stdin: { contents: `export default { ${loaders.join(',\n')} }`, resolveDir: root },
      absWorkingDir: root,
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
      target: `node${process.versions.node}`,
      conditions: activeConditions(),
      mainFields: ['main'],
      keepNames: true,
      ignoreAnnotations: true,
      sourcemap: 'inline',
      metafile: true,
      logLevel: 'silent',
      inject: [GLOBALS_MODULE],
      define: LOCATION_DEFINES,
      banner: { js: BANNER },
      plugins: [globalsPlugin, packagesPlugin(root), locationPlugin(root)],
    }).catch(explainFailure)
    await writeFile(join(folder, 'package.json'), '{ "type": "module" }')
    const { default: compiled } = await import(pathToFileURL(outfile).href)
    return {
      async run(file) {
        const exported = await compiled[file]()
        // esbuild takes a file with neither imports nor exports for CommonJS, and makes up a default export.
        return metafile.inputs[file]?.format ? exported : {}
      },
      sources: Object.keys(metafile.inputs).filter(isFile),
    }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

function explainFailure(failure: BuildFailure): never {
  const [first] = failure.errors ?? []
  if (first?.detail instanceof DefinitionError) throw first.detail
  if (!first?.location) throw failure
  const { file, line, column, lineText } = first.location
  throw new DefinitionError(`${first.text}\n    ${lineText.trim().slice(0, 200)}`, {
    file: `${file}:${line}:${column + 1}`,
    fix: first.text.startsWith('Could not resolve') ? 'correct the path, or install the package' : 'correct that line',
  })
}

const isFile = (input: string): boolean => input !== '<stdin>' && input !== GLOBALS_MODULE
