import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { cli } from '../_support/run-cli.ts'
import { scratchApp } from '../_support/scratch-app.ts'
import { ownDependencies } from '../scaffold/dependencies.ts'

test('creates an app that depends on this checkout, and never writes over another', async () => {
  const root = join(scratchApp(), 'My Tasks')
  expect(await cli('.', ['new', root])).toMatchObject({ code: 0, stdout: expect.stringContaining(`cd '${root}'`) })
  expect(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))).toMatchObject({
    name: 'my-tasks',
    dependencies: { tessaline: `file:${resolve(import.meta.dirname, '../../../..')}` },
  })
  expect(await cli('.', ['new', root])).toMatchObject({ code: 1, stderr: expect.stringContaining('not an empty') })
})

describe('a new app depends on the source that the CLI came from', () => {
  function sourceFor(name: string, dependencies: object, place = `node_modules/${name}`) {
    const host = scratchApp({ 'host/package.json': JSON.stringify({ dependencies }) })
    return { host, found: ownDependencies({ name, version: '0.1.0', folder: join(host, 'host', place) }) }
  }

  test.each(['git+file:///srv/tessaline#main', 'github:acme/tessaline', '^0.1.0'])('such as %s', (source) => {
    expect(sourceFor('tessaline', { tessaline: source }).found).toEqual({ tessaline: source })
  })

  test("such as a tarball in pnpm's store", () => {
    const place = 'node_modules/.pnpm/tessaline@file/node_modules/tessaline'
    const { host, found } = sourceFor('tessaline', { tessaline: 'file:../t.tgz' }, place)
    expect(found).toEqual({ tessaline: `file:${join(host, 't.tgz')}` })
  })

  test('such as one tarball for each package', () => {
    const { host, found } = sourceFor('@tessaline/cli', { '@tessaline/cli': 'file:../cli.tgz', zod: '^4', other: '1' })
    expect(found).toEqual({ '@tessaline/cli': `file:${join(host, 'cli.tgz')}`, zod: '^4' })
  })

  test("such as npx's cache", () => {
    const cache = scratchApp({ '_npx/1f/package.json': '{ "dependencies": { "tessaline": "github:acme/tessaline" } }' })
    const folder = join(cache, '_npx/1f/node_modules/tessaline')
    expect(ownDependencies({ name: 'tessaline', version: '0.1.0', folder })).toEqual({
      tessaline: 'github:acme/tessaline',
    })
  })
})
