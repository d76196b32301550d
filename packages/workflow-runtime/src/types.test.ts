import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url))

test('steps take their types from the registries, and each misuse is a type error', () => {
  const { stdout, status } = spawnSync(near('../../../node_modules/.bin/tsc'), ['-p', near('./_types')], {
    encoding: 'utf8',
  })
  expect([stdout, status]).toEqual(['', 0])
})
