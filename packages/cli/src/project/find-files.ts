import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { DefinitionError } from '@tessaline/core'
import { glob } from 'tinyglobby'
import { HOMES, type Placement, placementOf } from './layout.ts'

export const GENERATED_FOLDER = 'src/generated'
export const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs'].map((extension) => `tessaline.config.${extension}`)

const PASSED_OVER = ['**/_*', '**/_*/**', '**/*.{test,spec,test-d,d}.*', '**/node_modules/**', `${GENERATED_FOLDER}/**`]

export interface ProjectFiles {
  readonly config: string | undefined
  readonly placed: readonly Placement[]
  /** Source files outside the definition folders. They run only if something imports them. */
  readonly others: readonly string[]
}

/** The real path of an app's folder. */
export function rootOf(folder: string): string {
  if (['src', ...CONFIG_FILES].some((name) => existsSync(join(folder, name)))) return realpathSync(folder)
  throw new DefinitionError(`There is no app in ${resolve(folder)}: it has no src folder and no tessaline.config.ts`, {
    fix: "go to the app's folder, pass --root DIR, or create one with `tessaline new DIR`",
  })
}

export async function findFiles(root: string): Promise<ProjectFiles> {
  const [config, second] = CONFIG_FILES.filter((file) => existsSync(join(root, file)))
  if (second) throw new DefinitionError(`The app also has ${config}`, { file: second, fix: 'keep one config file' })
  const files = (await glob('src/**/*.{ts,mts,tsx,js,mjs}', { cwd: root, ignore: PASSED_OVER })).sort()
  const placements = files.map(placementOf)
  return {
    config,
    placed: placements.filter((placement) => placement !== undefined),
    others: files.filter((_file, index) => !placements[index]),
  }
}

/**
 * Refuses a definition that would silently never be loaded. These files may be scripts or browser code, so they are
 * read and not run.
 */
export function refuseStrayDefinitions(root: string, unused: readonly string[]): void {
  for (const file of unused) {
    const text = readFileSync(join(root, file), 'utf8')
    if (!/^\s*export\s+default\b/m.test(text)) continue
    for (const { maker, folder } of Object.values(HOMES)) {
      if (!new RegExp(`^(\\s*export\\s+default|[^/*\\n]*[=[])[\\s[]*${maker}\\s*[(<]`, 'm').test(text)) continue
      throw new DefinitionError(`It calls ${maker}, but definitions are not loaded from this folder`, {
        file,
        fix: `move it to ${folder}/, or start its name with "_" to have it passed over`,
      })
    }
  }
}
