import { join } from 'node:path'
import { ROOT, readManifest } from '@tessaline/root-package'
import { beforeAll, expect, test } from 'vitest'
import { examplesIn } from './examples.ts'
import { rootProject, typeErrors } from './project.ts'
import { run, writeFiles } from './shell.ts'

let project: string
beforeAll(async () => {
  project = await rootProject()
})

const evaluate = (code: string) => run(project, ['node', '--input-type=module', '--eval', code])
const entries = Object.keys(readManifest(ROOT).exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) => `tessaline${subpath.slice(1)}`)

test('every entry loads, and exports something', async () => {
  const output = await evaluate(`for (const entry of ${JSON.stringify(entries)}) {
    if (Object.keys(await import(entry)).length === 0) console.log(entry, 'is empty') }`)
  expect(output).toBe('')
})

test('the main entry has every adapter factory', async () => {
  const adapters = entries.filter((entry) => entry.includes('/adapter-'))
  const output = await evaluate(`const main = await import('tessaline')
    for (const entry of ${JSON.stringify(adapters)}) {
      for (const [name, value] of Object.entries(await import(entry)))
        if (typeof value === 'function' && !(name in main)) console.log(name, 'is missing') }`)
  expect(output).toBe('')
})

test("the main entry has all of the app package but the CLI's own tools", async () => {
  const output = await evaluate(`const main = await import('tessaline')
    console.log(Object.keys(await import('tessaline/app')).filter((name) => !(name in main)).join(' '))`)
  expect(output.trim()).toBe('checkedGraph resolveAdapter toMermaid upcomingTicks')
})

test('the main entry loads a driver only when its factory is called', async () => {
  await writeFiles(project, {
    'trace.js': `import { writeSync } from 'node:fs'
      export const load = (url, context, next) => (writeSync(1, url + '\\n'), next(url, context))`,
  })
  const loaded = await evaluate(`(await import('node:module')).register('./trace.js', import.meta.url)
    await import('tessaline')`)
  expect(loaded).toContain('dist/app/index.js')
  expect(loaded).not.toMatch(/node_modules\/(pg|ioredis|bullmq|pino|jose|fastify|node-cron|@electric-sql)\//)
  const output = await evaluate(`import { pinoLogger } from 'tessaline'
    pinoLogger({ pretty: false }).info('loaded late')`)
  expect(JSON.parse(output)).toMatchObject({ msg: 'loaded late' })
})

test("types declared on 'tessaline' reach core, and every entry's declarations compile", async () => {
  await writeFiles(project, {
    'types.ts': `${entries.map((entry, place) => `export type * as entry${place} from '${entry}'`).join('\n')}
      import type { EventRegistry } from 'tessaline/core'
      declare module 'tessaline' { interface EventRegistry { 'order.placed': { total: number } } }
      export const good: EventRegistry['order.placed'] = { total: 1 }
      // @ts-expect-error
      export const bad: EventRegistry['order.placed'] = { total: '1' }`,
  })
  // Other packages' declarations have faults of their own, which is why apps set skipLibCheck.
  const errors = await typeErrors(project, ['types.ts'])
  expect(errors.filter((line) => !/^node_modules\/(?!tessaline\/)/.test(line))).toEqual([])
})

test('the custom adapter in docs/adapters.md passes its contract suite', async () => {
  const files = (await examplesIn(join(ROOT, 'docs/adapters.md'))).flatMap((code) => {
    const name = /^\/\/ ([\w./-]+\.ts)\n/.exec(code)?.[1]
    return name && name !== 'tessaline.config.ts' ? [[name, code]] : []
  })
  await writeFiles(project, Object.fromEntries(files))
  expect(await run(project, ['npx', 'vitest', 'run'])).toMatch(/Tests +\d+ passed/)
})
