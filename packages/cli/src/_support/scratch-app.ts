import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from 'vitest'

export type Files = Record<string, string | Uint8Array>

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

/** A folder with awkward characters in its path, in which this package's dependencies are installed. */
export function scratchApp(files: Files = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'my app (é) #')))
  made.push(root)
  symlinkSync(fileURLToPath(new URL('../../node_modules', import.meta.url)), join(root, 'node_modules'), 'junction')
  writeFiles(root, files)
  return root
}

export function libraryApp(files: Files = {}): string {
  const root = scratchApp({ 'package.json': '{ "type": "module" }' })
  cpSync(fileURLToPath(new URL('./library', import.meta.url)), root, { recursive: true })
  writeFiles(root, files)
  return root
}
