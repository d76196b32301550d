// Times many kinds of write at two sizes, on PostgreSQL and on the embedded database, to show what grows badly.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type App, AppError, defineCommand, defineQueryGraph, z } from '@tessaline/app'
import { type Caller, defineLink, defineModel, field, many, place } from '@tessaline/core'
import { createPostgresDatabase, startPostgres } from '@tessaline/dev-servers'
import { openApp } from '../harness/open-app.ts'

type Step = Parameters<ReturnType<typeof defineCommand>['workflow']>[1]['step']

interface Work {
  readonly title: string
  /** The small size. It counts calls for work with `callers`, and otherwise goes to the body. */
  readonly size: number
  readonly callers?: number
  readonly isScoped?: boolean
  readonly isKeyed?: boolean
  /** Not timed. What it gives goes to the body. */
  prepare?(step: Step, size: number): Promise<unknown>
  body(step: Step, size: number, prepared: string[]): Promise<unknown>
}

const UNDO = new AppError('CONFLICT', 'To be undone')
const range = <Item>(size: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: size }, (_, index) => make(index))
const newItems = async (step: Step, size: number, fields = {}): Promise<string[]> =>
  (await step.service.shop.createItems(range(size, () => fields))).map((row: { id: string }) => row.id)
const addOne = (step: Step) => step.service.shop.createItems({ owner: 'ada' })
const bump = (step: Step, ids: string[]) =>
  step.service.shop.updateItems(ids.map((id) => ({ id, owner: 'bob', count: { $inc: 1 } })))
const newBox = async (step: Step, size: number): Promise<string[]> => {
  const { id } = await step.service.shop.createBoxes({})
  await newItems(step, size, { box_id: id })
  return [id]
}
const undone =
  (body: Work['body']): Work['body'] =>
  async (step, size, prepared) => {
    await body(step, size, prepared)
    await step.action('fail', { run: () => Promise.reject(UNDO) })
  }
const removeBox: Work['body'] = (step, _size, ids) => step.service.shop.deleteBoxes(ids)

const WORK: Work[] = [
  { title: 'create, rows', size: 2000, body: (step, size) => newItems(step, size) },
  { title: 'update, rows', size: 2000, prepare: newItems, body: (step, _size, ids) => bump(step, ids) },
  {
    title: 'upsert, rows',
    size: 2000,
    prepare: (step, size) => newItems(step, size / 2),
    body: (step, _size, ids) => step.service.shop.upsertItems(ids.flatMap((id) => [{ id, count: 1 }, {}])),
  },
  { title: 'cascade, rows', size: 2000, prepare: newBox, body: removeBox },
  {
    title: 'link, rows',
    size: 2000,
    prepare: newItems,
    body: async (step, _size, ids) => step.link.tag.items.add((await step.service.shop.createTags({})).id, ids),
  },
  { title: 'undone create, rows', size: 2000, body: undone((step, size) => newItems(step, size)) },
  { title: 'undone update, rows', size: 2000, prepare: newItems, body: undone((step, _size, ids) => bump(step, ids)) },
  { title: 'undone cascade, rows', size: 2000, prepare: newBox, body: undone(removeBox) },
  {
    title: 'long saga, actions',
    size: 100,
    async body(step, size) {
      for (let index = 0; index < size; index++) await step.action('next', { run: () => index })
    },
  },
  {
    title: 'undone saga, writes',
    size: 50,
    body: undone(async (step, size) => {
      for (let index = 0; index < size; index++) await addOne(step)
    }),
  },
  {
    title: 'hot row, calls',
    size: 100,
    callers: 50,
    prepare: (step) => newItems(step, 1),
    body: async (step, _size, [id]) =>
      step.service.shop.updateItems({ id, count: (await step.service.shop.retrieveItem(id)).count + 1 }),
  },
  { title: 'plain, calls', size: 100, callers: 50, body: addOne },
  { title: 'scoped, calls', size: 100, callers: 50, isScoped: true, body: addOne },
  { title: 'keyed, calls', size: 100, callers: 50, isKeyed: true, body: addOne },
]

const input = z.object({ size: z.number(), prepared: z.array(z.string()).default([]) })
const definitions = [
  ...place({ module: 'shop' }, [
    defineModel('Item', { owner: field.text().default(''), count: field.integer().default(0) }),
    defineModel('Box', {}),
    defineModel('Tag', {}),
  ]),
  defineLink('box', many('item'), { onDelete: 'cascade' }),
  defineLink(many('tag'), many('item')),
  ...place({ context: 'store' }, [
    defineQueryGraph({ item: (auth) => ({ owner: auth.id }) }),
    ...WORK.flatMap((work, index) => [
      defineCommand({
        name: `prepare-${index}`,
        input,
        workflow: async ({ size }, { step }) => work.prepare?.(step, size),
      }),
      defineCommand({
        name: `work-${index}`,
        input,
        workflow: ({ size, prepared }, { step }) => work.body(step, size, prepared),
      }),
    ]),
  ]),
]
const ada: Caller = { context: 'store', auth: { id: 'ada', type: 'store' }, headers: {} }

async function time({ api }: App, work: Work, size: number): Promise<string> {
  const index = WORK.indexOf(work)
  const answer = await api.runCommand(`prepare-${index}`, { size }, {})
  const given = { size, prepared: answer.pending ? [] : answer.data }
  let left = work.callers ? size : 1
  async function call(): Promise<void> {
    while (left-- > 0) {
      const options = {
        ...(work.isScoped && { caller: ada }),
        idempotencyKey: work.isKeyed ? crypto.randomUUID() : undefined,
      }
      await api.runCommand(`work-${index}`, given, options).catch((error) => error === UNDO || Promise.reject(error))
    }
  }
  const started = performance.now()
  await Promise.all(range(work.callers ?? 1, call))
  return (performance.now() - started).toFixed(0)
}

const postgres = await startPostgres({ durable: true })
const root = await mkdtemp(join(tmpdir(), 'writes-wide-'))
try {
  const apps = [
    await openApp(await createPostgresDatabase(postgres.url), { definitions }),
    await openApp('', { definitions, root }),
  ]
  console.log('| Work | 1× | PostgreSQL, ms | at 10× | PGlite, ms | at 10× |\n| --- | --- | --- | --- | --- | --- |')
  for (const work of WORK) {
    const times = []
    for (const app of apps) for (const scale of [1, 10]) times.push(await time(app, work, work.size * scale))
    console.log(`| ${[work.title, work.size, ...times].join(' | ')} |`)
  }
  await Promise.all(apps.map((app) => app.stop()))
} finally {
  await postgres.stop()
  await rm(root, { recursive: true })
}
