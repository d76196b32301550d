import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from 'vitest'

export type Files = Record<string, string | Uint8Array>

const PACKAGE = fileURLToPath(new URL('../..', import.meta.url))
const INSTALLED = [
  ...['app', 'core', 'sdk', 'testing', 'adapter-postgres'].map((name) => `@tessaline/${name}`),
  ...['@types/node', 'commander', 'typescript', 'vitest', 'zod'],
]

const made: string[] = []
afterAll(() => {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true })
})

export function writeFiles(root: string, files: Files): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), content)
  }
}

/** Installs a folder as a package, as a workspace would. */
export function link(root: string, name: string, folder: string): void {
  const path = join(root, 'node_modules', name)
  mkdirSync(dirname(path), { recursive: true })
  symlinkSync(folder, path, 'junction')
}

/** A folder with awkward characters in its path, in which the packages are installed. */
export function scratchApp(files: Files = {}, prefix = 'my app (é) #'): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), prefix)))
  made.push(root)
  for (const name of INSTALLED) link(root, name, join(PACKAGE, 'node_modules', name))
  link(root, '@tessaline/cli', PACKAGE)
  writeFiles(root, files)
  return root
}

export function libraryApp(files: Files = {}): string {
  const root = scratchApp({ 'package.json': '{ "type": "module" }' })
  cpSync(fileURLToPath(new URL('./library', import.meta.url)), root, { recursive: true })
  writeFiles(root, files)
  return root
}

/** What the compiler says about a folder. */
export function typeErrors(root: string): string {
  const compilerOptions = {
    target: 'es2023',
    lib: ['esnext', 'dom'],
    module: 'nodenext',
    types: ['node'],
    strict: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: true,
    allowImportingTsExtensions: true,
    noEmit: true,
    customConditions: ['@tessaline/source'],
  }
  writeFiles(root, { 'tsconfig.check.json': JSON.stringify({ compilerOptions, include: ['src', 'test', '*.ts'] }) })
  const tsc = join(root, 'node_modules/typescript/bin/tsc')
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, '-p', 'tsconfig.check.json'], { cwd: root })
  // The packages' sources are compiled too, where an app would see only their declarations.
  return `${stdout}${stderr}`.replace(/^\.\.\S*\/packages\/.*\n(?: .*\n)*/gm, '')
}
