import { expect, test } from 'vitest'
import { relink } from './relink.ts'

const entries = new Map([['@tessaline/core', './dist/core/index.js']])

test.each([
  ['a.js', `import { a } from '%'`],
  ['a.js', `export * from "%"`],
  ['a.js', `await import('%')`],
  ['a.js', `require('%').a()`],
  ['a.js', `require2("%").a()`],
  ['a.js', `createRequire(import.meta.url).resolve("%")`],
  ['a.d.ts', `export declare const a: import("%").A`],
  ['a.d.ts', `declare module '%' {}`],
])('relinks in %s: %s', (name, code) => {
  expect(relink(code.replace('%', '@tessaline/core'), `dist/cli/deep/${name}`, entries)).toBe(
    code.replace('%', '../../core/index.js'),
  )
})

test('leaves text that only looks like an import', () => {
  const code = `const template = "import { a } from '@tessaline/core'"`
  expect(relink(code, 'dist/cli/a.js', entries)).toBe(code)
})

test('refuses an import that would dangle', () => {
  expect(() => relink(`import '@tessaline/gone'`, 'dist/cli/a.js', entries)).toThrow('@tessaline/gone')
})
