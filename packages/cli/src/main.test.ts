import { describe, expect, test } from 'vitest'
import { cli, SECRET } from './_support/run-cli.ts'
import { libraryApp } from './_support/scratch-app.ts'
import { addressFrom } from './serve/address.ts'

const root = libraryApp()

test('help lists every command, and is no error', async () => {
  const { code, stdout } = await cli(root, ['--help'])
  expect(code).toBe(0)
  for (const name of ['new', 'dev', 'start', 'db', 'generate', 'run', 'token', 'jobs', 'graph']) {
    expect(stdout).toContain(`\n  ${name} `)
  }
})

test.each([
  [['dve'], 'Did you mean dev?'],
  [['start', '--role', 'boss'], 'all, api, worker'],
  [['dev', '--port', '80a'], 'from 0 to 65535'],
  [['token', '--type', 'admin'], '--id'],
  [['jobs', '--from', '2027-02-30'], 'ISO time'],
  [['jobs', '--from', '03/04/2027'], 'ISO time'],
  [['jobs', '--next', '0'], 'from 1 to'],
  [['db', 'generate', '--rename', 'title'], '"="'],
])('%j is wrong usage', async (args, advice) => {
  expect(await cli(root, args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(advice) })
})

test('the address comes from the flags, then the environment, then the defaults', () => {
  expect(addressFrom({}, {})).toEqual({ port: 3000, host: '127.0.0.1' })
  expect(addressFrom({ port: 0 }, { PORT: '80', HOST: '::1' })).toEqual({ port: 0, host: '::1' })
  expect(() => addressFrom({}, { PORT: 'http' })).toThrow('PORT is "http"')
})

test('token prints a token with the claims asked for, and nothing else', async () => {
  const args = ['token', '--type', 'branch', '--id', '007', '--claim', 'floor=2', '--expires-in', '60']
  const { stdout } = await cli(root, args, { JWT_SECRET: SECRET })
  const [, payload = ''] = /^[\w-]+\.([\w-]+)\.[\w-]+\n$/.exec(stdout) ?? []
  const claims = JSON.parse(Buffer.from(payload, 'base64url').toString())
  expect(claims).toMatchObject({ sub: '007', type: 'branch', floor: '2' })
  expect(claims.exp - Date.now() / 1000).toBeLessThanOrEqual(60)
})

test('graph prints which subscriber hears which event', async () => {
  expect((await cli(root, ['graph'])).stdout).toMatch(/^flowchart .*book\.created.*-->/s)
})

test.each([
  [
    'two commands with one name',
    'src/commands/twin.ts',
    `defineCommand({ name: 'shelveCopy', input: z.object({}), workflow: async () => 1 })`,
    /twin\.ts: Two commands are named "shelveCopy"; the other is in src\/commands\/shelve-copy\.ts/,
  ],
  [
    'a slice that targets no command',
    'src/outbound/order.ts',
    `defineOutboundTranslation({
      name: 'order',
      consumedEvents: { 'book.created': z.object({}) },
      outboundItem: z.object({}),
      inboundCommand: z.object({}),
      targetName: 'shelf-copy',
      collect: () => [],
      translate: async () => ok(),
    })`,
    /order\.ts: Slice "order" targets the unknown command "shelf-copy"/,
  ],
])('graph refuses %s, as the boot does', async (_, file, definition, message) => {
  const broken = libraryApp({ [file]: `export default ${definition}` })
  expect(await cli(broken, ['graph'])).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) })
})

describe('jobs', () => {
  test.each(['2027-03-13T07:30:00Z', '2027-03-13T02:30-05:00', '2027-03-14'])(
    'lists the ticks after %s',
    async (from) => {
      expect(JSON.parse((await cli(root, ['jobs', '--from', from, '--next', '2', '--json'])).stdout)).toEqual([
        {
          name: 'count-books',
          schedule: '30 2 * * *',
          timeZone: 'America/New_York',
          next: ['2027-03-14T07:30:00.000Z', '2027-03-15T06:30:00.000Z'],
        },
      ])
    },
  )

  test('names the file of an impossible schedule', async () => {
    const broken = libraryApp({
      'src/jobs/never.ts': `export default defineJob('never', '0 0 31 2 *', async () => {})`,
    })
    expect(await cli(broken, ['jobs'])).toMatchObject({ code: 1, stderr: expect.stringContaining('src/jobs/never.ts') })
  })
})
