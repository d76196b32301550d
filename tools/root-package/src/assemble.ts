// Copies every package's dist/ into the root's, as dist/<name>/.
import { chmod, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { glob } from 'tinyglobby'
import { entryPoints } from './manifest.ts'
import { relink } from './relink.ts'
import { ROOT, workspacePackages } from './workspace.ts'

const packages = workspacePackages()
const entries = entryPoints(packages)

await rm(join(ROOT, 'dist'), { recursive: true, force: true })
for (const { folder, shortName } of packages) {
  const built = join(folder, 'dist')
  for (const path of await glob('**', { cwd: built, dot: true, ignore: ['**/*.map'] })) {
    const file = `dist/${shortName}/${path}`
    const bytes = await readFile(join(built, path))
    await mkdir(dirname(join(ROOT, file)), { recursive: true })
    await writeFile(join(ROOT, file), /\.(js|d\.ts)$/.test(path) ? relink(bytes.toString(), file, entries) : bytes)
  }
}
await chmod(join(ROOT, 'dist/cli/bin.js'), 0o755)
