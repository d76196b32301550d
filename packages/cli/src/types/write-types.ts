import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { type Catalog, DefinitionError } from '@tessaline/core'
import { installedAt } from '../own-package.ts'
import { GENERATED_FOLDER } from '../project/find-files.ts'
import type { Project } from '../project/load-project.ts'
import { tell } from '../terminal.ts'
import { findCompiler, inferTypes } from './infer-types.ts'
import { sdkTypes } from './sdk-types.ts'
import { serverTypes } from './server-types.ts'
import { HEADER } from './type-text.ts'

/** An unchanged file is left alone, so that editors and bundlers that watch it stay quiet. */
function write(path: string, text: string): string {
  const current = existsSync(path) ? readFileSync(path, 'utf8') : ''
  if (current.trim() !== '' && !current.includes(HEADER.slice(0, HEADER.indexOf('.')))) {
    throw new DefinitionError('It was not generated, so it will not be overwritten', {
      file: path,
      fix: 'move or delete it',
    })
  }
  mkdirSync(dirname(path), { recursive: true })
  if (current !== text) writeFileSync(path, text)
  return path
}

/** Gives the file's path. */
export function writeServerTypes(project: Project, catalog: Catalog): string {
  const packages =
    installedAt(project.root, '@tessaline/core') && !installedAt(project.root, 'tessaline')
      ? { core: '@tessaline/core', app: '@tessaline/app' }
      : { core: 'tessaline', app: 'tessaline' }
  return write(join(project.root, GENERATED_FOLDER, 'server.d.ts'), serverTypes(project, catalog, packages))
}

/**
 * Needs the server's types to be written first. Gives the file's path, or nothing where the app has no SDK and nobody
 * has asked for the file.
 */
export async function writeSdkTypes(
  project: Project,
  catalog: Catalog,
  { output = project.config.sdk?.output, signal }: { output?: string | undefined; signal?: AbortSignal } = {},
): Promise<string | undefined> {
  const { root } = project
  const path = resolve(root, output ?? join(GENERATED_FOLDER, 'sdk.ts'))
  const hasSdk = installedAt(dirname(path), '@tessaline/sdk')
  const sdk = !hasSdk && installedAt(dirname(path), 'tessaline') ? 'tessaline/sdk' : '@tessaline/sdk'
  if (!output && !hasSdk && sdk === '@tessaline/sdk') return undefined

  // A first pass collects the expressions, so that the compiler runs once.
  const wanted = new Set<string>()
  const untyped = sdkTypes(project, catalog, sdk, (expression, otherwise) => {
    wanted.add(expression)
    return otherwise
  })
  if (wanted.size === 0) return write(path, untyped)
  const compiler = findCompiler(root)
  if (!compiler) {
    tell("The SDK's inputs and results are typed as unknown. Install typescript in the app to have them inferred.")
    return write(path, untyped)
  }
  const types = await inferTypes({ root, compiler, signal }, [...wanted])
  const spelt = new Map([...wanted].map((expression, index) => [expression, types[index]]))
  return write(
    path,
    sdkTypes(project, catalog, sdk, (expression, otherwise) => spelt.get(expression) ?? otherwise),
  )
}
