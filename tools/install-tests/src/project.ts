import { mkdtemp } from 'node:fs/promises'
import { join } from 'node:path'
import { freePort } from '@tessaline/dev-servers'
import { onTestFinished } from 'vitest'
import { publishedPackages, scratch, tarballOf } from './pack.ts'
import { type PackageManager, run, start, writeFiles } from './shell.ts'

/** An empty project outside the checkout, with a space in its path, into which `sources` are installed at once. */
export async function projectWith(manager: PackageManager, sources: readonly string[]): Promise<string> {
  const folder = await mkdtemp(join(scratch(), 'my project '))
  await writeFiles(folder, { 'package.json': '{ "private": true, "type": "module" }' })
  await run(folder, [manager, 'add', ...sources])
  return folder
}

/** A project with the root package, its optional peers, and the tools to type-check and test. */
export function rootProject(...more: string[]): Promise<string> {
  const beside = ['vitest@4', 'typescript@7', '@types/node@20', 'react', '@types/react', '@tanstack/react-query']
  return projectWith('npm', [tarballOf('tessaline'), ...beside, ...more])
}

/** The compiler's complaints about these files of a `rootProject`, one a line. */
export async function typeErrors(project: string, files: readonly string[], options: object = {}): Promise<string[]> {
  const usual = {
    module: 'nodenext',
    target: 'es2023',
    strict: true,
    types: ['node'],
    allowImportingTsExtensions: true,
  }
  await writeFiles(project, { 'tsconfig.json': JSON.stringify({ compilerOptions: { ...usual, ...options }, files }) })
  const compiler = start(project, ['./node_modules/.bin/tsc', '--noEmit', '--pretty', 'false'])
  const code = await compiler.exited
  const errors = compiler.output().match(/^.*error TS.*/gm) ?? []
  if (code !== 0 && errors.length === 0) throw new Error(`tsc failed:\n${compiler.output()}`)
  return errors
}

/** These packages, and the siblings that they cannot do without. */
export function withPeers(names: readonly string[]): string[] {
  const needed = new Set(names)
  for (const name of needed) {
    const { peerDependencies = {}, peerDependenciesMeta } = publishedPackages.find((each) => each.name === name) ?? {}
    for (const peer of Object.keys(peerDependencies)) {
      if (peer.startsWith('@tessaline/') && !peerDependenciesMeta?.[peer]?.optional) needed.add(peer)
    }
  }
  return [...needed]
}

/** The command line of the CLI that a project has installed. */
export function tessaline(...args: string[]): string[] {
  return ['./node_modules/.bin/tessaline', ...args]
}

/** Runs `dev` or `start` until the test ends, and gives its address. */
export async function serve(app: string, command: 'dev' | 'start', env?: NodeJS.ProcessEnv): Promise<string> {
  const port = String(await freePort())
  const server = start(app, tessaline(command, '--port', port), env)
  onTestFinished(async () => void (await server.kill('SIGTERM')))
  const url = `http://127.0.0.1:${port}`
  await server.waitForOutput(new RegExp(url), { timeoutMs: 120_000 })
  return url
}
