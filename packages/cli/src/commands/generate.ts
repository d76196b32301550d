import { relative, resolve } from 'node:path'
import { buildCatalog } from '@tessaline/core'
import { loadProject } from '../project/load-project.ts'
import { print, withProgress } from '../terminal.ts'
import { writeSdkTypes, writeServerTypes } from '../types/write-types.ts'

export async function generate(options: { root: string; sdk?: string }): Promise<void> {
  const project = await loadProject(options.root)
  const catalog = buildCatalog(project.definitions)
  print(`Wrote ${relative('.', writeServerTypes(project, catalog))}`)
  const output = options.sdk && resolve(options.sdk)
  const sdkFile = await withProgress("Inferring the SDK's types", writeSdkTypes(project, catalog, { output }))
  if (sdkFile) print(`Wrote ${relative('.', sdkFile)}`)
}
