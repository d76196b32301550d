import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { cli } from './_support/run-cli.ts'
import { scratchApp, typeErrors } from './_support/scratch-app.ts'
import { templateFiles } from './scaffold/template.ts'

const VITEST_CONFIG = `const conditions = ['@tessaline/source', 'node', 'import']
export default { cacheDir: '.cache', resolve: { conditions }, ssr: { resolve: { conditions } }, test: { testTimeout: 60000 } }`

test("a new app with the tutorial's files is well typed, and passes its own tests", async () => {
  const tutorial = readFileSync(new URL('../../../docs/tutorial.md', import.meta.url), 'utf8')
    .replaceAll(`from 'tessaline'`, `from '@tessaline/app'`)
    .replaceAll(`from 'tessaline/`, `from '@tessaline/`)
  const written = [...tutorial.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)].map(([, file, code]) => [file, code])
  const template = templateFiles('tasks', { '@tessaline/app': '*' })
  const root = scratchApp({ ...template, ...Object.fromEntries(written), 'vitest.config.mjs': VITEST_CONFIG }, 'tasks-')
  expect((await cli(root, ['generate'])).code).toBe(0)
  expect(typeErrors(root)).toBe('')

  const vitest = [join(root, 'node_modules/vitest/vitest.mjs'), 'run', '--maxWorkers=1', '--configLoader=native']
  const { stdout, stderr } = spawnSync(process.execPath, vitest, { cwd: root, env: { NO_COLOR: '1' } })
  expect(`${stdout}${stderr}`).toMatch(/Tests +3 passed \(3\)/)
}, 240_000)
