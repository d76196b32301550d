import { join } from 'node:path'
import { ROOT, readManifest, workspacePackages } from '@tessaline/root-package'
import { run } from './shell.ts'

/** The run's temporary folder, which is removed at its end. */
export function scratch(): string {
  return process.env.TESSALINE_TEST_SCRATCH as string
}

export function tarballOf(name: string): string {
  return join(scratch(), `${name.replace('@', '').replace('/', '-')}-${readManifest(ROOT).version}.tgz`)
}

export const publishedPackages = workspacePackages().filter((each) => !each.private)

/** Packs the root and every published package, as they were last built. */
export default async function packAll(): Promise<void> {
  const filters = ['tessaline', ...publishedPackages.map(({ name }) => name)].map((name) => `--filter=${name}`)
  await run(ROOT, ['pnpm', ...filters, 'pack', '--config.ignore-scripts=true', '--pack-destination', scratch()])
}
