import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { publishedPackages, scratch, tarballOf } from './pack.ts'
import { run } from './shell.ts'

const tool = (name: string): string => join(import.meta.dirname, '../node_modules/.bin', name)

describe.each(['tessaline', ...publishedPackages.map(({ name }) => name)])('%s', (name) => {
  test('is clean under publint and attw', async () => {
    await run(scratch(), [tool('publint'), 'run', tarballOf(name), '--strict'])
    await run(scratch(), [tool('attw'), tarballOf(name), '--profile', 'esm-only', '--no-definitely-typed'])
  })

  test('has a README and a licence, and no tests', async () => {
    const files = (await run(scratch(), ['tar', '-tzf', tarballOf(name)])).split('\n')
    expect(files).toEqual(expect.arrayContaining(['package/README.md', 'package/LICENSE']))
    expect(files.filter((file) => /\.test(-d)?\.|\/_/.test(file))).toEqual([])
  })
})
