import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { createPostgresDatabase, postgresAvailable, waitFor } from '@tessaline/dev-servers'
import { describe, expect, test, vi } from 'vitest'
import { serve, spawnCli, tokenFor } from '../_support/run-cli.ts'
import { libraryApp, scratchApp, writeFiles } from '../_support/scratch-app.ts'

// Each test boots several processes, and one of them may create a database.
vi.setConfig({ testTimeout: 120_000 })

const ADD_BOOK = '/api/admin/command/add-book'
const DUNE = { title: 'Dune', isbn: '1' }
const query = (answer: string) =>
  `export default defineQuery({ name: 'version', input: z.object({}), handler: async () => ${answer} })`

describe.for(['embedded', 'postgres'])('on the %s database', (kind) => {
  test.skipIf(kind === 'postgres' && !postgresAvailable)('serves, and loses nothing in a crash', async () => {
    const root = libraryApp()
    const env = kind === 'postgres' ? { DATABASE_URL: await createPostgresDatabase() } : {}
    const first = await serve(root, ['dev'], { ...env, STALL_SUBSCRIBER: 'yes' })
    const token = await tokenFor(root, 'admin')
    await first.waitForOutput(/curl http:\S+\/api\/web\/command\/echo .* -d '\{"text":"example"\}'/)

    expect((await first.call(ADD_BOOK, { body: DUNE })).status).toBe(401)
    expect((await first.call(ADD_BOOK, { body: DUNE, token: await tokenFor(root, 'reader') })).status).toBe(403)
    expect(await first.call(ADD_BOOK, { body: { isbn: '1' }, token })).toMatchObject({
      status: 400,
      body: { code: 'INVALID_DATA', detail: expect.stringContaining('title') },
    })
    const failed = await first.call(`${ADD_BOOK}-and-fail`, { body: { title: 'Lost', isbn: '2' }, token })
    expect(failed.body).toMatchObject({ detail: 'Changed my mind' })
    expect(await first.call(ADD_BOOK, { body: DUNE, token })).toMatchObject({ status: 200, body: { data: DUNE } })
    expect((await first.call(ADD_BOOK, { body: DUNE, token })).status).toBe(409)
    await first.kill('SIGKILL')

    const second = await serve(root, ['dev'], env)
    const shelved = { title: 'Dune', copies: [{ shelf: 'D', loans: '0' }] }
    await waitFor(async () => (await second.call('/api/web/list-books')).body.data[0].copies.length > 0)
    expect((await second.call('/api/web/list-books')).body.data).toMatchObject([shelved])
    const graph = { entity: 'copy', fields: ['shelf', 'book.title'] }
    expect((await second.call('/api/admin/graph', { body: graph, token })).body).toEqual({
      data: [{ shelf: 'D', book: { title: 'Dune' } }],
    })

    const slow = second.call('/api/admin/command/take-a-while', { body: {}, token })
    await second.waitForOutput(/Taking a while/)
    expect(await second.kill('SIGTERM')).toBe(0)
    expect((await slow).body.data).toEqual({ finished: true })
    // The failed command left no event.
    expect(second.output().match(/Heard of a new book/g)).toHaveLength(1)
  })
})

test('reloads with the data kept, survives broken files, and keeps its database to itself', async () => {
  const hook = `async onStart({ url, reloaded }) {
    console.log('hook', reloaded, (await fetch(url + '/health/ready')).status)
    return () => console.log('unhooked', reloaded)
  },`
  const root = libraryApp({ 'src/queries/web/version.ts': query('1') })
  const edit = (file: string, from: string, to: string) =>
    writeFiles(root, { [file]: readFileSync(join(root, file), 'utf8').replace(from, to) })
  edit('tessaline.config.ts', 'capabilities:', `${hook}\ncapabilities:`)
  const dev = await serve(root, ['dev'])
  const intruder = spawnCli(root, ['dev'])
  const token = await tokenFor(root, 'admin')
  const version = async () => (await dev.call('/api/web/version')).body.data
  expect(dev.output()).toContain('hook false 200')
  await dev.call(ADD_BOOK, { body: DUNE, token })

  const [, operator] = await dev.waitForOutput(/_console#token=(\S+)/)
  expect((await dev.call('/_console/api/overview', { token: operator })).status).toBe(200)

  const seen = new Set<unknown>()
  writeFiles(root, { 'shared/two.ts': 'export default 2' })
  writeFiles(root, { 'src/queries/web/version.ts': `import two from '../../../shared/two.ts'\n${query('two')}` })
  while (!seen.has(2)) seen.add(await version())
  expect([...seen].filter((answer) => answer !== 1)).toEqual([2])
  await dev.waitForOutput(/unhooked false.*hook true 200.*Reloaded in/s)
  writeFiles(root, { 'shared/two.ts': 'export default 3' })
  await waitFor(async () => (await version()) === 3)

  writeFiles(root, { 'src/jobs/broken.ts': 'export default {{' })
  await dev.waitForOutput(/src\/jobs\/broken\.ts:1:.*Still serving/s)
  expect(await version()).toBe(3)
  rmSync(join(root, 'src/jobs/broken.ts'))

  const model = 'src/modules/catalog/models/book.ts'
  const request = { body: { entity: 'book', fields: ['title', 'year'] }, token }
  edit(model, 'isbn:', 'year: field.integer().default(1965),\nisbn:')
  await waitFor(async () => (await dev.call('/api/admin/graph', request)).status === 200)
  await waitFor(() => readFileSync(join(root, 'src/generated/server.d.ts'), 'utf8').includes('year: number'))
  await waitFor(() => readFileSync(join(root, 'src/generated/sdk.ts'), 'utf8').includes('year: number'))
  edit(model, 'year: field.integer().default(1965),', '')
  await dev.waitForOutput(/--allow book\.year.*Still serving/s)
  expect((await dev.call('/api/admin/graph', request)).body.data).toEqual([{ title: 'Dune', year: 1965 }])

  expect(await intruder.exited).toBe(1)
  expect(intruder.output()).toMatch(/\.tessaline.data.*(in use|another process)/s)
  expect(await dev.kill('SIGINT')).toBe(0)
  expect(dev.output()).toMatch(/unhooked true\n$/)
})

test.skipIf(!postgresAvailable)('reloads an app whose config opens the database itself', async () => {
  const config = (rest: string) => `import { postgresDatabase } from '@tessaline/adapter-postgres'
    ${rest}
    export default defineConfig({
      contexts: { web: { public: true } },
      adapters: { database: postgresDatabase({ url: process.env.OWN_URL }) },
    })`
  const root = scratchApp({ 'tessaline.config.ts': config(''), 'src/queries/web/version.ts': query('1') })
  const dev = await serve(root, ['dev'], { OWN_URL: await createPostgresDatabase() })
  writeFiles(root, { 'tessaline.config.ts': config(`throw new Error('not today')`) })
  await dev.waitForOutput(/not today\n\s+at .*tessaline\.config\.ts:2.*Waiting for a change/s)
  expect((await dev.call('/api/web/version')).status).toBe(503)
  writeFiles(root, { 'tessaline.config.ts': config('') })
  await waitFor(async () => (await dev.call('/api/web/version')).body.data === 1)
  expect(existsSync(join(root, '.tessaline/data'))).toBe(false)
})

test('a broken definition stops the boot with its file, the cause and the fix', async () => {
  const dev = spawnCli(libraryApp({ 'src/links/lost.ts': `export default defineLink('book', 'ghost')` }), ['dev'])
  expect(await dev.exited).toBe(1)
  expect(dev.output()).toMatch(/src\/links\/lost\.ts: .*"ghost".*\n {2}Fix: /)
})
