import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'

export type Ranges = Record<string, string>

export interface Manifest {
  readonly name: string
  readonly version: string
  readonly private?: boolean
  readonly bin?: Record<string, string>
  readonly exports: Record<string, { readonly default: string } | string>
  readonly dependencies?: Ranges
  readonly optionalDependencies?: Ranges
  readonly peerDependencies?: Ranges
  readonly peerDependenciesMeta?: Record<string, { readonly optional?: boolean }>
}

export interface WorkspacePackage extends Manifest {
  readonly folder: string
  /** The name without its scope. */
  readonly shortName: string
}

export const SCOPE = '@tessaline/'
export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

/** Everything under packages/, by name. */
export function workspacePackages(): WorkspacePackage[] {
  return globSync(['packages/*/package.json', 'packages/adapters/*/package.json'], { cwd: ROOT, absolute: true })
    .map((file) => {
      const manifest = readManifest(dirname(file))
      return { ...manifest, folder: dirname(file), shortName: manifest.name.slice(SCOPE.length) }
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
}
