import { join, relative, sep } from 'node:path'
import { build } from 'esbuild'
import type { WorkspacePackage } from './workspace.ts'

/**
 * A built package's code as one file for each entry point, and one for each part that they share or load lazily. Node
 * spends about half a millisecond on every module that it loads, however small. Other packages stay imports.
 */
export async function bundle({ folder, exports, bin }: WorkspacePackage): Promise<[path: string, text: string][]> {
  const built = join(folder, 'dist')
  const exported = Object.values(exports).flatMap((target) => (typeof target === 'string' ? [] : target.default))
  const { outputFiles } = await build({
    entryPoints: [...exported, ...(bin ? ['./dist/bin.js'] : [])],
    absWorkingDir: folder,
    outbase: built,
    outdir: built,
    allowOverwrite: true,
    write: false,
    bundle: true,
    splitting: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  })
  return outputFiles.map(({ path, text }) => [relative(built, path).replaceAll(sep, '/'), text])
}
