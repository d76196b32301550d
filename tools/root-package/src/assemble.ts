// Gathers every package's dist/ into the root's, as dist/<name>/.
import { chmod, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { glob } from 'tinyglobby'
import { bundle } from './bundle.ts'
import { entryPoints } from './manifest.ts'
import { relink } from './relink.ts'
import { ROOT, type WorkspacePackage, workspacePackages } from './workspace.ts'

/** By their paths within the package's dist/. */
async function filesOf(each: WorkspacePackage): Promise<[path: string, text: string][]> {
  const built = join(each.folder, 'dist')
  // A frontend's bundler leaves out the files that it does not use, so the SDK's stay apart.
  const isBundled = each.shortName !== 'sdk'
  const copied = await glob(isBundled ? ['**/*.d.ts', 'web/**'] : '**', { cwd: built, ignore: ['**/*.map'] })
  const read = async (path: string): Promise<[string, string]> => [path, await readFile(join(built, path), 'utf8')]
  return [...(await Promise.all(copied.map(read))), ...(isBundled ? await bundle(each) : [])]
}

const packages = workspacePackages()
const entries = entryPoints(packages)

await rm(join(ROOT, 'dist'), { recursive: true, force: true })
for (const each of packages) {
  for (const [path, text] of await filesOf(each)) {
    const file = `dist/${each.shortName}/${path}`
    await mkdir(dirname(join(ROOT, file)), { recursive: true })
    await writeFile(join(ROOT, file), /\.(js|d\.ts)$/.test(path) ? relink(text, file, entries) : text)
  }
}
await chmod(join(ROOT, 'dist/cli/bin.js'), 0o755)
