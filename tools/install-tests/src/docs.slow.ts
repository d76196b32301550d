import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from '@tessaline/root-package'
import { expect, test } from 'vitest'
import { examplesIn } from './examples.ts'
import { rootProject, typeErrors } from './project.ts'
import { writeFiles } from './shell.ts'

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
)

/** An example may use a variable or a file of the reader's own, whose type is then unknown. */
const LEFT_TO_THE_READER = /TS(2304|2552|18004):|TS(2307|2882): .*'\.\.?\//

/** Results, capabilities and a context's `auth` get their types from `tessaline generate`, in the reader's own app. */
const LEFT_TO_GENERATED_TYPES = /[tT]ype 'unknown'|on type 'Capabilities'|'auth' is possibly 'null'/

test.each(pages)('the links in %s lead to files', (page) => {
  const links = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!\w+:)([^)#\s]+)[^)]*\)/g)]
  expect(links.map(([, path = '']) => path).filter((path) => !existsSync(join(ROOT, dirname(page), path)))).toEqual([])
})

test('every example that has imports compiles against the root package', async () => {
  const project = await rootProject('fastify')
  const files: Record<string, string> = {}
  for (const page of pages) {
    for (const [place, code] of (await examplesIn(join(ROOT, page))).entries()) {
      const name = /^\/\/ ([\w./-]+\.ts)\n/.exec(code)?.[1] ?? 'example.ts'
      if (/^import /m.test(code)) files[`${page}/${place + 1}/${name}`] = code
    }
  }
  expect(Object.keys(files).length).toBeGreaterThan(pages.length)
  await writeFiles(project, files)
  const errors = await typeErrors(project, Object.keys(files), { skipLibCheck: true, noImplicitAny: false })
  expect(errors.filter((line) => !LEFT_TO_THE_READER.test(line) && !LEFT_TO_GENERATED_TYPES.test(line))).toEqual([])
})
