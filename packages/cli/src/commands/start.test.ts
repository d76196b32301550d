import { appendFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { createPostgresDatabase, postgresAvailable, redisAvailable, startRedis, waitFor } from '@tessaline/dev-servers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { cli, type Env, SECRET, serve, spawnCli, tokenFor } from '../_support/run-cli.ts'
import { libraryApp, writeFiles } from '../_support/scratch-app.ts'

async function refusal(root: string, env: Env): Promise<string> {
  const started = spawnCli(root, ['start'], env)
  expect(await started.exited).toBe(1)
  return started.output()
}

async function deployed() {
  const root = libraryApp()
  const env = { DATABASE_URL: await createPostgresDatabase(), JWT_SECRET: SECRET }
  await cli(root, ['db', 'generate', 'initial'])
  return { root, env }
}

test('needs DATABASE_URL', async () => {
  expect(await refusal(libraryApp(), { JWT_SECRET: SECRET })).toContain('DATABASE_URL is not set')
})

describe.skipIf(!postgresAvailable)('on PostgreSQL', () => {
  test('refuses a missing or weak secret, pending migrations, and models that no file holds', async () => {
    const { root, env } = await deployed()
    const [missing, weak, pending] = await Promise.all([
      refusal(root, { ...env, JWT_SECRET: undefined }),
      refusal(root, { ...env, JWT_SECRET: 'secret' }),
      refusal(root, env),
    ])
    expect(missing).toContain('JWT_SECRET is not set')
    expect(weak).toMatch(/secret.*(short|weak|at least)/is)
    expect(pending).toMatch(/initial.*tessaline db migrate/s)
    await cli(root, ['db', 'migrate'], env)
    writeFiles(root, { 'src/modules/notes/models/note.ts': `export default defineModel('Note', {})` })
    expect(await refusal(root, env)).toMatch(/note.*tessaline db generate/s)
  })

  test('db commands take a database from nothing to up to date, and drop only what is named', async () => {
    const { root, env } = await deployed()
    const db = (...args: string[]) => cli(root, ['db', ...args], { DATABASE_URL: env.DATABASE_URL })
    const note = (fields: string) => ({
      'src/modules/notes/models/note.ts': `export default defineModel('Note', { ${fields} })`,
    })
    expect(await db('generate')).toMatchObject({ code: 0, stdout: expect.stringContaining('No changes') })
    expect(await db('status')).toMatchObject({ code: 0, stdout: expect.stringMatching(/Pending.*core 1.*initial/s) })
    expect((await db('status', '--check')).code).toBe(1)
    expect((await db('migrate')).stdout).toMatch(/Applied \d+ engine migrations\nApplied .*initial/)
    expect((await db('migrate')).stdout).toBe('Nothing to apply.\n')

    writeFiles(root, note('text: field.text(), pinned: field.boolean()'))
    await db('generate', 'notes')
    writeFiles(root, note('body: field.text()'))
    const refused = await db('generate', '--rename', 'note.text=body')
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('--allow note.pinned') })
    expect((await db('generate', '--rename', 'note.text=body', '--allow', 'note.pinned')).code).toBe(0)
    expect((await db('migrate')).stdout.match(/Applied/g)).toHaveLength(2)
    expect(await db('status', '--check')).toMatchObject({ code: 0, stdout: expect.stringContaining('up to date') })

    const [first = ''] = readdirSync(join(root, 'migrations')).filter((file) => file.endsWith('.sql'))
    appendFileSync(join(root, 'migrations', first), 'select 1;\n')
    expect((await db('status')).stdout).toMatch(/Edited since it was applied:\n.*initial/)
  })

  test.skipIf(!redisAvailable)('an api and a worker share the work through Redis, and stop cleanly', async () => {
    const { root, env: database } = await deployed()
    const redis = await startRedis()
    onTestFinished(() => redis.stop())
    const env = { ...database, REDIS_URL: redis.url }
    await cli(root, ['db', 'migrate'], env)
    const token = await tokenFor(root, 'admin', env)
    const api = await serve(root, ['start', '--role', 'api'], env)
    await api.call('/api/admin/command/add-book', { body: { title: 'Dune', isbn: '1' }, token })

    const worker = await serve(root, ['start', '--role', 'worker'], env)
    await waitFor(async () => (await api.call('/api/web/list-books')).body.data[0].copies.length === 1)
    expect(worker.output()).toContain('"eventTransport":"bullmq"')
    await worker.waitForOutput(/Heard of a new book/)
    expect(api.output()).not.toContain('Heard of a new book')
    expect((await worker.call('/health/ready')).status).toBe(200)
    expect((await worker.call('/api/web/list-books')).status).toBe(404)

    const slow = api.call('/api/admin/command/take-a-while', { body: {}, token })
    await api.waitForOutput(/Taking a while/)
    expect(await Promise.all([api.kill('SIGTERM'), worker.kill('SIGTERM')])).toEqual([0, 0])
    expect((await slow).body.data).toEqual({ finished: true })
  })
})
