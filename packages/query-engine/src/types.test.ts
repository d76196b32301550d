import { execFile } from 'node:child_process'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'

const inRepository = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url))

/** What the compiler says of one fixture. Each is a program of its own, since a registry is global to its program. */
async function errorsIn(fixture: { path: string } | { source: string }): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'tessaline-types-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  if ('source' in fixture) await writeFile(join(folder, 'fixture.mts'), fixture.source)
  const config = {
    extends: inRepository('tsconfig.json'),
    compilerOptions: {
      rootDir: '/',
      allowImportingTsExtensions: true,
      typeRoots: [inRepository('node_modules/@types')],
      paths: { '@tessaline/core': [inRepository('packages/core/src/index.ts')] },
    },
    include: [],
    files: ['path' in fixture ? inRepository(`packages/query-engine/src/_types/${fixture.path}`) : 'fixture.mts'],
  }
  await writeFile(join(folder, 'tsconfig.json'), JSON.stringify(config))
  return promisify(execFile)(inRepository('node_modules/.bin/tsc'), ['-p', folder]).then(
    () => '',
    (error) => error.stdout || error.message,
  )
}

test.each(['generated.ts', 'ungenerated.ts'])(
  '%s compiles, but for the lines that must not',
  async (path) => {
    expect(await errorsIn({ path })).toBe('')
  },
  60_000,
)

test('200 linked models check with no depth error, and a mistake among them is still found', async () => {
  const range = (length: number): number[] => Array.from({ length }, (_, at) => at)
  const link = (name: string, to: number, many: boolean): string =>
    `${name}: { entity: 'e${(to + 200) % 200}'; many: ${many}; nullable: true; columns: {} }`
  const entities = range(200).map(
    (at) => `e${at}: {
      row: { id: string; state: 'on' | 'off'; own${at}: Date; ${range(12).map((field) => `f${field}: number`)} }
      relations: { ${[link('next', at + 1, true), link('back', at - 1, false), link('far', at * 7, true), link('top', 0, false)]} }
    }`,
  )
  const reads = range(40).map(
    (at) => `const [r${at}] = await query.graph({
      entity: '${at % 2 ? 'e' : 'E-'}${at}',
      fields: ['*', 'next.next.next.next.next.next.own${(at + 6) % 200}', 'back.far.$count'],
      filters: { state: text, $or: [{ 'next.f1': 1 }, { back: { far: { $some: { f2: { $gt: 1 } } } } }] },
      sort: { 'back.f3': 'asc' },
    })
    r${at}?.next[0]?.next[0]?.next[0]?.next[0]?.next[0]?.next[0]?.own${(at + 6) % 200}.getTime()`,
  )
  const source = `import type { QueryService } from '@tessaline/core'
    declare module '@tessaline/core' { interface EntityRegistry { ${entities.join('\n')} } }
    declare const query: QueryService
    declare const text: string
    ${reads.join('\n')}
    query.graph({ entity: 'e0', fields: ['next.next.own3'] })`
  expect((await errorsIn({ source })).match(/error TS\d+: Type '[^']+'|error TS.*/g)).toEqual([
    expect.stringContaining('next.next.own3'),
  ])
}, 60_000)
