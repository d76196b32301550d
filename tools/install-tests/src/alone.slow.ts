import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { createPostgresDatabase, postgresAvailable } from '@tessaline/dev-servers'
import { ROOT } from '@tessaline/root-package'
import { expect, test } from 'vitest'
import { examplesIn, promisedOutput, siblingsImportedBy } from './examples.ts'
import { tarballOf } from './pack.ts'
import { projectWith, serve, tessaline, withPeers } from './project.ts'
import { run, writeFiles } from './shell.ts'

const TSX = createRequire(join(ROOT, 'package.json')).resolve('tsx/cli')

/** Runs the first example in a package's README, with only the packages that it imports and their peers. */
async function expectExampleToRun(name: string, env: NodeJS.ProcessEnv, adapt = (code: string) => code): Promise<void> {
  const [example = ''] = await examplesIn(join(ROOT, 'packages', name, 'README.md'))
  const imported = siblingsImportedBy(example)
  expect(imported).toContain(`@tessaline/${name}`)
  const project = await projectWith('npm', withPeers(imported).map(tarballOf))
  const installed = Object.keys(JSON.parse(await readFile(join(project, 'package-lock.json'), 'utf8')).packages)
  expect(installed.filter((path) => /fastify|bullmq|pglite|@tessaline\/app$/.test(path))).toEqual([])

  await writeFiles(project, { 'example.ts': adapt(example) })
  const output = await run(project, ['node', TSX, 'example.ts'], env)
  const promised = promisedOutput(example)
  expect(promised).not.toEqual([])
  for (const text of promised) expect(output.replace(/\s+/g, '')).toContain(text.replace(/\s+/g, ''))
}

const ENGINES = ['query-engine', 'workflow-runtime', 'event-bus', 'scheduler', 'outbound-translation', 'migrations']

test.skipIf(!postgresAvailable).each(ENGINES)('%s runs its example alone', async (name) => {
  await expectExampleToRun(name, { DATABASE_URL: await createPostgresDatabase() })
})

test('sdk runs its example alone, against a new app', async () => {
  const server = await projectWith('npm', [tarballOf('tessaline')])
  await run(server, tessaline('new', 'todo'))
  await run(join(server, 'todo'), ['npm', 'install', '--omit=dev'])
  const url = await serve(join(server, 'todo'), 'dev')
  await expectExampleToRun('sdk', {}, (code) => {
    expect(code).toMatch(/:3000/)
    return code.replace(/http:\/\/[\w.]+:3000/g, url)
  })
})
