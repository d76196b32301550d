import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdtemp } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createPostgresDatabase, postgresAvailable } from '@tessaline/dev-servers'
import { ROOT } from '@tessaline/root-package'
import { expect, test } from 'vitest'
import { publishedPackages, scratch, tarballOf } from './pack.ts'
import { projectWith, serve, tessaline } from './project.ts'
import { type PackageManager, run } from './shell.ts'

/** The app lies apart from the project that made it, so it can borrow nothing from there. */
async function newApp(manager: PackageManager, sources: readonly string[]): Promise<string> {
  const app = join(await mkdtemp(join(scratch(), 'my apps ')), 'todo')
  await run(await projectWith(manager, sources), tessaline('new', app))
  await run(app, [manager, 'install'])
  return app
}

async function expectToServe(url: string): Promise<void> {
  const added = await fetch(`${url}/api/web/command/add-task`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ title: 'Oil the hinges' }),
  })
  expect(added.status).toBe(200)
  const listed = await fetch(`${url}/api/web/list-tasks`)
  expect(await listed.json()).toMatchObject({ data: [{ title: 'Oil the hinges', done: false }] })
}

const root = [tarballOf('tessaline')]
const separate = [...publishedPackages.map(({ name }) => tarballOf(name)), 'zod']

test.each<[string, PackageManager, string[]]>([
  ['the last commit, through git', 'npm', [`git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`]],
  ['the root tarball', 'npm', root],
  ['the root tarball', 'pnpm', root],
  ['separate tarballs', 'npm', separate],
  ['separate tarballs', 'pnpm', separate],
])('a new app from %s, with %s, passes its own checks and serves', async (_source, manager, sources) => {
  const app = await newApp(manager, sources)
  await run(app, [manager, 'run', 'typecheck'])
  await run(app, [manager, 'test'])
  await expectToServe(await serve(app, 'dev'))
})

test.skipIf(!postgresAvailable)('a new app migrates and starts with no development dependencies', async () => {
  const app = await newApp('npm', root)
  await run(app, tessaline('db', 'generate'))
  await run(app, ['npm', 'ci', '--omit=dev'])
  expect(['typescript', 'vitest', 'tsx'].filter((name) => existsSync(join(app, 'node_modules', name)))).toEqual([])
  const env = { DATABASE_URL: await createPostgresDatabase(), JWT_SECRET: randomBytes(32).toString('hex') }
  await expect(run(app, tessaline('start', '--port', '0'), env)).rejects.toThrow('tessaline db migrate')
  await run(app, tessaline('db', 'migrate'), env)
  await expectToServe(await serve(app, 'start', env))
})
