import { cp, mkdtemp, readFile, rename, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const SHOP = fileURLToPath(new URL('../../../apps/shop', import.meta.url))
const LEFT_OUT = ['node_modules', 'dist', 'storefront', 'test', '.tessaline', '.turbo', '.env']

export interface Edit {
  readonly file: string
  readonly find: string | RegExp
  readonly replace: string
}

/** Copies the shop's backend to a temporary folder, with its leases set and the edits made. */
export async function copyShop(leaseMs: number, edits: readonly Edit[]): Promise<string> {
  const root = await mkdtemp(join(tmpdir(), 'tessaline-trial-'))
  await cp(SHOP, root, { recursive: true, filter: (path) => !LEFT_OUT.includes(basename(path)) })
  await symlink(join(SHOP, 'node_modules'), join(root, 'node_modules'))
  await rename(join(root, 'tessaline.config.ts'), join(root, 'shop.config.ts'))
  await writeFile(
    join(root, 'tessaline.config.ts'),
    `import shop from './shop.config.ts'
const lease = { leaseMs: ${leaseMs} }
const commands = { ...shop.settings.commands, ...lease, idleMs: ${Math.min(5000, leaseMs - 500)} }
export default { ...shop, http: {}, settings: { commands, events: lease, outbound: lease } }
`,
  )
  for (const { file, find, replace } of edits) {
    const before = await readFile(join(root, file), 'utf8')
    const after = before.replace(find, replace)
    if (after === before) throw new Error(`${file} no longer holds ${find}`)
    await writeFile(join(root, file), after)
  }
  return root
}
