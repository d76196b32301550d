import { resolve } from 'node:path'
import { foldersUpFrom, ownPackage, readManifest } from '../own-package.ts'

export type Dependencies = Readonly<Record<string, string>>

/** A path in a dependency is relative to the package.json that holds it, and the new app lies elsewhere. */
export function anchored(source: string, folder: string): string {
  const [, protocol = 'file:', path] = /^(?:(file:|link:)(?!\/\/)|(?=\.{0,2}[\\/]))(.+)$/.exec(source) ?? []
  return path ? protocol + resolve(folder, path) : source
}

/** The dependencies that give a new app the same Tessaline as the one that is running. */
export function ownDependencies(own = ownPackage()): Dependencies {
  for (const folder of foldersUpFrom(own.folder)) {
    const manifest = readManifest(folder)
    const isInstalled = own.folder.slice(folder.length).includes('node_modules')
    if (!manifest || folder.includes('node_modules')) continue
    if (manifest.name === 'tessaline' && !isInstalled) return { tessaline: `file:${folder}` }
    const declared = { ...manifest.devDependencies, ...manifest.dependencies }
    const source = declared[own.name]
    if (!source) continue
    if (own.name === 'tessaline') return { tessaline: anchored(source, folder) }
    if (/^[\^~]?\d/.test(source)) break
    const related = Object.entries(declared).filter(([name]) => name.startsWith('@tessaline/') || name === 'zod')
    return Object.fromEntries(related.map(([name, each]) => [name, anchored(each, folder)]))
  }
  // A global install does not record where it came from.
  return { tessaline: own.name === 'tessaline' ? `file:${own.folder}` : `^${own.version}` }
}
