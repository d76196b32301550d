import { join } from 'node:path'
import { createPostgresDatabase, postgresAvailable } from '@tessaline/dev-servers'
import { beforeAll, describe, expect, test } from 'vitest'
import { cli, type Env, SECRET, spawnCli, tokenFor } from '../_support/run-cli.ts'
import { libraryApp, writeFiles } from '../_support/scratch-app.ts'

test('runs on the embedded database with no set-up, and reads standard input', async () => {
  const run = spawnCli(libraryApp(), ['run', 'add-book', '--input', '-'])
  let result = ''
  run.child.stdout?.on('data', (text) => {
    result += text
  })
  run.child.stdin?.end('\uFEFF{ "title": "Dune",\r\n "isbn": "1" }\r\n')
  expect(await run.exited).toBe(0)
  expect(JSON.parse(result)).toMatchObject({ title: 'Dune', format: 'paper' })
})

test.each([
  [['run', 'absent'], /NOT_FOUND: There is no command "absent"\. The app has: add-book, /],
  [['run', 'echo', '--input', '{text:1}'], /--input: It is not JSON.*--input @input\.json/s],
  [['run', 'echo', '--input', '@absent.json'], /absent\.json: It cannot be read/],
])('refuses %j before it opens a database', async (args, message) => {
  expect(await cli(libraryApp(), args)).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) })
})

describe.skipIf(!postgresAvailable)('on PostgreSQL', () => {
  const root = libraryApp()
  const env: Env = { JWT_SECRET: SECRET, LOG_LEVEL: 'warn' }
  const run = (...args: string[]) => cli(root, ['run', ...args], env)
  const resultOf = async (...args: string[]) => JSON.parse((await run(...args)).stdout)

  beforeAll(async () => {
    env.DATABASE_URL = await createPostgresDatabase()
    expect((await run('echo')).stderr).toContain('tessaline db migrate')
    await cli(root, ['db', 'generate'])
    await cli(root, ['db', 'migrate'], env)
  })

  test('reads and prints wire forms, from a file as Windows saves it', async () => {
    writeFiles(root, { 'my input.json': '\uFEFF{\r\n"text": "grüß", "at": "2031-01-01T00:00:00Z"\r\n}\r\n' })
    expect(await resultOf('echo', '--input', `@${join(root, 'my input.json')}`)).toEqual({
      text: 'grüß',
      year: 2031,
      caller: null,
      big: '1152921504606846976',
    })
  })

  test('fails with the field at fault', async () => {
    expect(await run('echo')).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^INVALID_DATA: .*text/) })
  })

  test("runs as a token's caller, if the context admits it", async () => {
    const as = async (type: string) => ['echo', '--input', '{"text":""}', '--token', await tokenFor(root, type, env)]
    expect(await resultOf(...(await as('reader')))).toMatchObject({ caller: 'me' })
    expect((await run(...(await as('admin')))).stderr).toContain('FORBIDDEN')
  })

  test('has one effect for one idempotency key', async () => {
    const args = ['addBook', '--input', '{"title":"Emma","isbn":"7"}']
    const first = await resultOf(...args, '--idempotency-key', 'import-7')
    expect(await resultOf(...args, '--idempotency-key', 'import-7')).toEqual(first)
    expect((await run(...args)).stderr).toContain('CONFLICT')
  })

  test('waits for an action, and leaves a sleeping run to the servers', async () => {
    expect(await resultOf('take-a-while')).toEqual({ finished: true })
    expect(await resultOf('echo', '--input', '{"text":"","sleepMs":3600000}')).toEqual({
      runId: expect.any(String),
      status: 'waiting',
    })
  })
})
