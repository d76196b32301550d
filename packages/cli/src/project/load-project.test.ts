import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { defineModel } from '@tessaline/app'
import { describe, expect, test } from 'vitest'
import { type Files, libraryApp, link, scratchApp, writeFiles } from '../_support/scratch-app.ts'
import { loadProject } from './load-project.ts'

const MODEL = `export default defineModel('Note', { text: field.text() })`
const MODEL_FILE = 'src/modules/notes/models/note.ts'
const capabilitiesOf = async (root: string) => (await loadProject(root)).config.capabilities

test('takes the module, the context and the file of each definition from its path', async () => {
  const { definitions, config } = await loadProject(libraryApp())
  const origins = (kind: string) => definitions.filter((each) => each.kind === kind).map(({ origin }) => origin)
  expect(origins('model')).toEqual([
    { module: 'catalog', file: 'src/modules/catalog/models/book.ts' },
    { module: 'catalog', file: 'src/modules/catalog/models/book.ts' },
    { module: 'stock', file: 'src/modules/stock/models/copy.ts' },
  ])
  expect(origins('query')).toEqual([{ context: 'web', file: 'src/queries/web/list-books.ts' }])
  expect(origins('command')).toContainEqual({ file: 'src/commands/shelve-copy.ts' })
  expect(config.contexts?.web).toEqual({ public: true, actor: 'reader' })
})

test('passes over tests, declarations, names that start with "_", and code that nothing imports', async () => {
  const bomb = `throw new Error('loaded')`
  const skipped = ['jobs/a.test.ts', 'jobs/a.spec.ts', 'jobs/a.d.ts', 'jobs/_a.ts', 'jobs/.#a.ts', 'commands/_old/a.ts']
  const files = Object.fromEntries([...skipped, 'scripts/seed.ts', 'jobs/a.md'].map((file) => [`src/${file}`, bomb]))
  expect((await loadProject(scratchApp({ ...files, [MODEL_FILE]: MODEL }))).definitions).toHaveLength(1)
})

test.each([
  ['no package.json', {}],
  ['CommonJS', { 'package.json': '{ "type": "commonjs" }' }],
  ['ES modules', { 'package.json': '{ "type": "module" }' }],
])('gives files their own location, imports and top-level await, with %s', async (_, manifest) => {
  const root = scratchApp({
    ...manifest,
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    'src/lib/place.ts': 'export const place = [import.meta.url, import.meta.dirname, __filename]',
    'src/lib/old.cjs': `module.exports = require('node:path').posix.sep + typeof require('commander').Command`,
    'src/lib/data.json': '{ "answer": 42 }',
    'tessaline.config.ts': `
      import { defineModel } from '@tessaline/app'
      import { place } from '@/lib/place'
      import old from './src/lib/old.cjs'
      const { answer } = await import('./src/lib/data.json')
      export default defineConfig({ capabilities: { place, old, answer, defineModel } })`,
  })
  const file = join(root, 'src/lib/place.ts')
  expect(await capabilitiesOf(root)).toEqual({
    place: [pathToFileURL(file).href, join(root, 'src/lib'), file],
    old: '/function',
    answer: 42,
    defineModel,
  })
})

test('compiles a linked package that is written in TypeScript', async () => {
  const shared = scratchApp({ 'package.json': '{ "exports": "./index.ts" }', 'index.ts': 'export const n: number = 7' })
  const root = scratchApp({
    'src/read.ts': `export { n } from 'shared'`,
    'tessaline.config.ts': `import { n } from './src/read.js'\nexport default { capabilities: { n } }`,
  })
  link(root, 'shared', shared)
  expect(await capabilitiesOf(root)).toEqual({ n: 7 })
})

test("leaves globalThis alone, and lets a file's own names win", async () => {
  const root = scratchApp({
    'tessaline.config.ts': 'const z = 1\nexport default defineConfig({ capabilities: { z } })',
  })
  expect(await capabilitiesOf(root)).toEqual({ z: 1 })
  expect(globalThis).not.toHaveProperty('defineConfig')
})

test('reads edits on the next load, with CRLF and a byte-order mark too', async () => {
  const root = scratchApp({ 'tessaline.config.ts': 'export default { capabilities: { n: 1 } }' })
  expect(await capabilitiesOf(root)).toEqual({ n: 1 })
  writeFiles(root, { 'tessaline.config.ts': '\uFEFFexport default {\r\ncapabilities: { n: 2, in: __dirname } }\r\n' })
  expect(await capabilitiesOf(root)).toEqual({ n: 2, in: root })
})

describe('stops with the file, the cause and the fix', () => {
  const cases: [string, Files, RegExp][] = [
    ['bad syntax', { [MODEL_FILE]: '\nconst = 1' }, /note\.ts:2:7: Expected identifier.*const = 1/s],
    ['a missing package', { [MODEL_FILE]: `import 'absent'` }, /note\.ts:1:8: Could not resolve "absent".*install/s],
    ['a missing file', { [MODEL_FILE]: `import './absent.ts'` }, /note\.ts:1:8: Could not resolve "\.\/absent\.ts"/],
    ['a throw', { [MODEL_FILE]: `throw new Error('no luck')` }, /note\.ts: It failed to load: no luck/],
    [
      'a misspelt import',
      { [MODEL_FILE]: `import { defineModle } from '@tessaline/app'\nexport default defineModle()` },
      /note\.ts.*defineModle/s,
    ],
    [
      'a refused definition',
      { [MODEL_FILE]: `export default defineModel('Note', { text: 'text' })` },
      /note\.ts: Model "Note": "text" is not a field\n {2}Fix: call a field function/,
    ],
    ['no default export', { 'src/jobs/a.ts': 'export const a = 1' }, /a\.ts: It has no default export.*defineJob/s],
    ['another export', { 'src/jobs/a.ts': 'export default [1]' }, /a\.ts: Its default export is not a definition/],
    ["another kind's folder", { 'src/links/a.ts': MODEL }, /a\.ts: .*wrong folder.*src\/modules\/\{module\}\/models/s],
    ['a folder that is not read', { 'src/models/a.ts': MODEL }, /src\/models\/a\.ts: It calls defineModel.*move it/s],
    [
      'a query with no context',
      { 'src/queries/a.ts': 'const a = defineQuery({})\nexport default a' },
      /a\.ts: It calls defineQuery.*src\/queries\/\{context\}/s,
    ],
    [
      'a context that contradicts the folder',
      {
        'src/commands/web/a.ts': `export default defineCommand({ name: 'a', context: 'admin', input: z.object({}), workflow: async () => 1 })`,
      },
      /a\.ts: It names the context "admin", but is in the folder of "web"/,
    ],
    ['UTF-16', { [MODEL_FILE]: Buffer.from(`\uFEFF${MODEL}`, 'utf16le') }, /note\.ts: It is not UTF-8/],
    ['a config with no export', { 'tessaline.config.ts': 'defineConfig({})' }, /config\.ts: It does not export/],
    [
      'a misspelt key in a plain config',
      { 'tessaline.config.ts': 'export default { context: {} }' },
      /config\.ts: The config has the unknown key "context"/,
    ],
    [
      'a misspelt HTTP option, which would leave its guard off',
      { 'tessaline.config.ts': 'export default { http: { ratelimit: { max: 10 } } }' },
      /config\.ts: http has the unknown key "ratelimit".*rateLimit/s,
    ],
    [
      'a misspelt SDK option',
      { 'tessaline.config.ts': `export default { sdk: { out: 'sdk.ts' } }` },
      /config\.ts: sdk has the unknown key "out"/,
    ],
    ['two configs', { 'tessaline.config.ts': '', 'tessaline.config.js': '' }, /config\.js: The app also has/],
    ['no app', {}, /There is no app in .*tessaline new/s],
  ]
  test.each(cases)('for %s', async (_, files, message) => {
    await expect(loadProject(scratchApp(files))).rejects.toThrow(message)
  })
})
