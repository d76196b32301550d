import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { cli } from '../_support/run-cli.ts'
import { libraryApp, scratchApp, typeErrors } from '../_support/scratch-app.ts'

const IS = `type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
const is = <Wanted>() => <Given>(_value: Given, ..._same: Same<Wanted, Given> extends true ? [] : [never]) => {}`

const SERVER_CHECKS = `${IS}
export default [
  defineCommand({
    name: 'check',
    context: 'branch',
    input: z.object({}),
    workflow: async (_input, { step, auth, capabilities }) => {
      is<number>()(auth.floor)
      is<string>()(capabilities.shelfFor('a'))
      const book = await step.service.catalog.create({ title: 'a', isbn: 'b', cost: 5 })
      is<'paper' | 'audio'>()(book.format)
      is<number | undefined>()(book.details?.pages)
      is<Date>()(book.created_at)
      is<number>()((await step.workflow.catalog.retitle({ id: 'a', title: 'b' })).length)
      is<bigint>()((await step.command.shelveCopy({ bookId: 'a' })).loans)
      is<{ finished: boolean }>()(await step.command.takeAWhile({}))
      const [copy] = await step.query.graph({ entity: 'copy', fields: ['book.title', 'book.author.name'] })
      is<string>()(copy!.book.title)
      // @ts-expect-error a book may have no author
      copy!.book.author.name
      // @ts-expect-error it was not selected
      copy!.shelf
      // @ts-expect-error it is secret
      book.cost
      // @ts-expect-error the isbn is required
      await step.service.catalog.create({ title: 'a' })
      // @ts-expect-error there is no such entity
      await step.query.graph({ entity: 'bok' })
      // @ts-expect-error there is no such command
      await step.command.absent({})
      // @ts-expect-error the input is wrong
      await step.command.addBook({ bookId: 'a' })
      // @ts-expect-error there is no such capability
      capabilities.mail
    },
  }),
]
export const schema = z.object({ a: z.string() })
export const value: z.infer<typeof schema> = { a: '' }`

const AWKWARD_RESULTS = `
enum Mood { Glad = 'glad', Sad = 'sad' }
enum Rank { Low, High }
export type Size = 's' | 'm'
export interface Tree { label: string; size: Size; children: Tree[] }
export class Money { cents = 1n; format() { return '' } }
export default defineQuery({
  name: 'awkward',
  input: z.object({ since: z.date().optional(), page: z.number().default(1), meta: z.json().optional() }),
  handler: async (_input, { query }) => ({
    mood: Mood.Glad as Mood,
    rank: Rank.Low as Rank,
    tree: {} as Tree,
    price: new Money(),
    link: new URL('https://example.com'),
    pair: [1, new Date()] as const,
    details: (await query.graph({ entity: 'book', fields: ['details'] }))[0]!,
    id: z.string().brand('id').parse(''),
    byName: {} as Record<string, Date | null>,
    days: new Set([new Date()]),
    totals: new Map([['a', 1n]]),
  }),
})`

const CLIENT_CHECKS = `import { createClient } from '@tessaline/sdk'
import './sdk.ts'
${IS}
const web = createClient({ baseUrl: '', context: 'web' })
const [book] = await web.query('list-books', { limit: 5 })
is<{ title: string; created_at: string; copies: { shelf: string; loans: string }[] }>()(book!)
is<string>()((await web.command('echo', { text: 'a', at: new Date() })).big)
const awkward = await web.query('awkward', { meta: { a: [1] } })
is<'glad' | 'sad'>()(awkward.mood)
is<0 | 1>()(awkward.rank)
is<'s' | 'm'>()(awkward.tree.size)
is<string>()(awkward.price.cents)
is<string>()(awkward.link)
is<[1, string]>()(awkward.pair)
is<string[]>()(awkward.days)
is<{ [key: string]: string }>()(awkward.totals)
is<string>()(awkward.id)
is<{ details: { pages: number; tags: string[] } | null }>()(awkward.details)
is<string | null | undefined>()(awkward.byName.any)
const { data } = await web.graph({ entity: 'book', fields: ['details', 'copies.loans'] })
is<number | undefined>()(data[0]?.details?.pages)
is<string | undefined>()(data[0]?.copies[0]?.loans)
is<{ finished: boolean }>()(await createClient({ baseUrl: '', context: 'admin' }).command('take-a-while'))
// @ts-expect-error it is in another context
web.command('add-book', { title: 'a', isbn: 'b' })
// @ts-expect-error it has no route
web.command('shelve-copy', { bookId: 'a' })
// @ts-expect-error the input is wrong
web.command('echo', { text: 1 })
// @ts-expect-error the graph does not list it
web.graph({ entity: 'author' })
// @ts-expect-error the graph does not list this field
web.graph({ entity: 'book', fields: ['isbn'] })`

const root = libraryApp({
  'src/commands/branch/check.ts': SERVER_CHECKS,
  'src/queries/web/awkward.ts': AWKWARD_RESULTS,
})
const frontend = scratchApp({ 'package.json': '{ "type": "module" }', 'src/client.ts': CLIENT_CHECKS })

beforeAll(async () => {
  expect(await cli(root, ['generate', '--sdk', join(frontend, 'src/sdk.ts')])).toMatchObject({
    code: 0,
    stderr: expect.not.stringContaining('unknown'),
  })
})

test("the server's types accept what is right and refuse what is wrong", () => {
  expect(typeErrors(root)).toBe('')
})

test("the SDK's types do the same in a frontend that has none of the server's code", () => {
  expect(typeErrors(frontend)).toBe('')
  const text = readFileSync(join(frontend, 'src/sdk.ts'), 'utf8')
  expect(text.match(/import\b.*/g)).toEqual([`import type {} from '@tessaline/sdk'`])
  expect(text).not.toContain('cost')
})

test('a file that was not generated is never overwritten', async () => {
  const { code, stderr } = await cli(root, ['generate', '--sdk', join(frontend, 'src/client.ts')])
  expect([code, stderr]).toEqual([1, expect.stringContaining('will not be overwritten')])
})
