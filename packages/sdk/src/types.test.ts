import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

it('types calls and hooks from the registry, and refuses wrong ones', () => {
  const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc')
  const options = `--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions --target esnext
    --module preserve --types node --customConditions @tessaline/source`.split(/\s+/)
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...options, '_typed-frontend.ts'], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
  })
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 })
})
