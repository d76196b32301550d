import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { DefinitionError, kebabCase } from '@tessaline/core'
import { anchored, ownDependencies } from '../scaffold/dependencies.ts'
import { templateFiles } from '../scaffold/template.ts'
import { print, shellWord } from '../terminal.ts'

export async function createNewApp(options: { from?: string }, directory: string): Promise<void> {
  const root = resolve(directory)
  if (existsSync(root) && (!statSync(root).isDirectory() || readdirSync(root).some((name) => name !== '.git'))) {
    throw new DefinitionError(`${root} exists and is not an empty folder`, { fix: 'name a new or an empty folder' })
  }
  const name =
    kebabCase(basename(root))
      .replace(/[^a-z\d-]/g, '')
      .replace(/^-+/, '') || 'app'
  const dependencies = options.from ? { tessaline: anchored(options.from, process.cwd()) } : ownDependencies()
  for (const [file, text] of Object.entries(templateFiles(name, dependencies))) {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), text)
  }
  print(`Created ${root}. Next:\n\n  cd ${shellWord(directory)}\n  npm install\n  npm run dev`)
}
