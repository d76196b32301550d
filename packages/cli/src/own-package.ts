import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export interface Manifest {
  readonly name?: string
  readonly version?: string
  readonly dependencies?: Readonly<Record<string, string>>
  readonly devDependencies?: Readonly<Record<string, string>>
}

export function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, 'package.json')
  return existsSync(path) ? JSON.parse(new TextDecoder().decode(readFileSync(path))) : undefined
}

/** A folder and each one above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))]
}

/** Where `name` is installed for the code in `folder`. */
export function installedAt(folder: string, name: string): string | undefined {
  return foldersUpFrom(folder)
    .map((each) => join(each, 'node_modules', name))
    .find((path) => existsSync(path))
}

/** The package that this code came in: `tessaline` or `@tessaline/cli`. */
export function ownPackage(): { readonly name: string; readonly version: string; readonly folder: string } {
  for (const folder of foldersUpFrom(dirname(fileURLToPath(import.meta.url)))) {
    const { name, version } = readManifest(folder) ?? {}
    if (name && version) return { name, version, folder }
  }
  throw new Error('The CLI has been separated from its package.json')
}
