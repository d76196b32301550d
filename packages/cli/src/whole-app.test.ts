import { cpSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createServer } from '@tessaline/http-fastify'
import { createClient } from '@tessaline/sdk'
import { createTestApp, type TestApp } from '@tessaline/testing'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { cli } from './_support/run-cli.ts'
import { link, scratchApp, typeErrors } from './_support/scratch-app.ts'
import { loadProject } from './project/load-project.ts'

// An app with every kind of file, written with next to no imports, is compiled and then run.

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))
const WITH_OWN_CACHE = `import { memoryCache } from '@tessaline/adapter-memory'
export default defineSubscriber<{ name: string }>({
  event: 'plant.bedded',
  handler: makeIdempotent(memoryCache(), async ({ data }, { log }) => log.info('Label: ' + data.name.toUpperCase()), {
    keyFn: ({ data }) => data.name,
    ttl: 3_600_000,
  }),
})`
const root = scratchApp({ 'package.json': '{ "type": "module" }', 'src/subscribers/label-once.ts': WITH_OWN_CACHE })
cpSync(pathOf('./_support/nursery'), root, { recursive: true })
link(root, '@tessaline/adapter-memory', pathOf('../../adapters/memory'))

let app: TestApp
let server: ReturnType<typeof createServer>
let baseUrl: string
let logged = 0
const logs = (pattern: RegExp) => app.logs.slice(logged).filter(({ message }) => pattern.test(message))
const clientOf = (context: string, who?: { id: string; type: string; email?: string }) =>
  createClient({ baseUrl, context, getToken: () => who && app.auth.issue(who), headers: { 'x-gate': 'west' } })
const CLERK = { id: 'clerk', type: 'office' }
const office = () => clientOf('office', CLERK)
const ida = () => clientOf('shop', { id: 'ida', type: 'gardener', email: 'ida@example.com' })

async function get(path: string) {
  const headers = path.startsWith('office') ? { authorization: `Bearer ${await app.auth.issue(CLERK)}` } : undefined
  return (await fetch(`${baseUrl}/api/${path}`, { headers })).json()
}

beforeAll(async () => {
  const { config, definitions } = await loadProject(root)
  app = await createTestApp({ ...config, definitions, now: new Date('2030-01-08T00:00:00Z') })
  server = createServer({ api: app.api })
  baseUrl = await server.listen({ host: '127.0.0.1', port: 0 })
  await app.command.openForSpring({})
})
beforeEach(async () => {
  await app.settle()
  logged = app.logs.length
})
afterAll(async () => {
  await server?.close()
  await app?.stop()
})

test('it compiles against its generated types', async () => {
  expect(await cli(root, ['generate'])).toMatchObject({ code: 0, stderr: expect.not.stringContaining('unknown') })
  expect(typeErrors(root)).toBe('')
})

describe('a named query', () => {
  test('filters an enum by text from the address, and refuses text that is no choice', async () => {
    expect((await get('office/list-plants')).data).toHaveLength(3)
    expect((await get('office/list-plants?stage=grown&limit=1&offset=1')).data).toMatchObject([{ name: 'Fern' }])
    expect(await get('office/list-plants?stage=wilted')).toMatchObject({ status: 400, code: 'INVALID_DATA' })
  })

  test("takes the SDK's list and retrieve parameters", async () => {
    expect((await get('kiosk/echo-list')).data).toEqual({ limit: 20, offset: 0, order: 'desc' })
    expect((await get('kiosk/echo-list?sort=name&order=asc&search=7')).data).toMatchObject({
      sort: 'name',
      order: 'asc',
      search: '7',
    })
    expect((await get('kiosk/echo-one?id=7&fields=a&fields=b')).data).toEqual({ id: '7', fields: ['a', 'b'] })
    expect((await get('kiosk/echo-one')).code).toBe('INVALID_DATA')
  })

  test('gets its caller, the headers and a log, and nothing to write with', async () => {
    expect(await ida().query('about-me')).toEqual({
      who: ['ida', 'gardener', 'ida@example.com'],
      gate: 'west',
      notices: [{ text: 'a' }, { text: 'b' }],
      given: expect.toSatisfy((keys: string[]) => keys.sort().join() === 'auth,headers,log,query'),
    })
    expect(logs(/looked in/)).toHaveLength(1)
  })

  test('pages by the last id that was seen', async () => {
    expect(await office().query('plants-after')).toEqual({ ids: ['aster', 'fern'], left: 3 })
    expect(await office().query('plants-after', { last: 'fern' })).toEqual({ ids: ['sage'], left: 1 })
  })

  test('names an entity in camelCase, and as a type argument', async () => {
    expect(await office().query('packets')).toEqual([40])
  })

  test("merges a link's columns, and cuts each parent's list on its own", async () => {
    expect(await office().query('members')).toMatchObject([
      { name: 'Ida', plots: [{ id: 'corner', lane: 'Elm', type: 'rented', is_main: true }], notices: [{ text: 'b' }] },
      { name: 'Max', plots: [], notices: [] },
    ])
  })
})

describe('the graph route', () => {
  test('takes fields, relations by their targets, filters, a sort and a page together', async () => {
    const { data } = await office().graph({
      entity: 'plant',
      fields: ['name', 'stage'],
      relations: ['seed_packet', 'bed'],
      filters: { stage: 'grown' },
      sort: { field: 'created_at', order: 'desc' },
      pagination: { limit: 5, offset: 0 },
    })
    expect(data).toEqual([
      {
        name: 'Fern',
        stage: 'grown',
        seed_packet: [expect.objectContaining({ seeds: 20 })],
        bed: expect.objectContaining({ label: 'East' }),
      },
      { name: 'Aster', stage: 'grown', seed_packet: [], bed: null },
    ])
  })

  test("shows all rows of an open entity, and the caller's own of a scoped one", async () => {
    const ids = async (entity: string, filters?: object) =>
      (await ida().graph({ entity, filters })).data.map(({ id }) => id)
    expect(await ids('plant')).toEqual(['aster', 'fern', 'sage'])
    expect(await ids('gardener')).toEqual(['ida'])
    expect(await ids('notice', { text: ['b', 'c'] })).toEqual(['b'])
    expect(await ids('notice', { gardener_id: 'max' })).toEqual([])
  })

  test('forbids an unlisted entity, and strips and logs it as a relation', async () => {
    await expect(ida().graph({ entity: 'bed' })).rejects.toMatchObject({ status: 403 })
    expect(await ida().graph({ entity: 'plant', fields: ['id'], relations: ['bed'], filters: { id: 'fern' } })).toEqual(
      {
        data: [{ id: 'fern' }],
        warnings: [expect.stringContaining('bed')],
      },
    )
    expect(logs(/bed/)).toMatchObject([{ level: 'warn' }])
  })

  test('is not there in a context with no graph file', async () => {
    await expect(clientOf('kiosk').graph({ entity: 'plant' })).rejects.toMatchObject({ status: 404 })
  })
})

describe('a resolver', () => {
  test('fills in a relation, with the app and a logger to hand', async () => {
    const request = { entity: 'plant', fields: ['id'], relations: ['skywatch_reading'], filters: { stage: 'grown' } }
    expect((await office().graph(request)).data).toEqual([
      { id: 'aster', skywatch_reading: [] },
      { id: 'fern', skywatch_reading: [{ id: 'monday', plant_id: 'fern', rain: 4 }] },
    ])
    expect(logs(/Asked the sky/)).toHaveLength(1)
  })

  test('is asked only with the filters that it lists, or with any where it lists none', async () => {
    await expect(office().graph({ entity: 'SkyWatchReading', filters: { rain: 4 } })).rejects.toMatchObject({
      code: 'INVALID_DATA',
      message: expect.stringMatching(/rain.*\bid\b/),
    })
    await office().graph({ entity: 'SkyWatchStation', filters: { town: 'Umea' } })
    expect(logs(/Asked the sky/)).toMatchObject([{ fields: { entity: 'SkyWatchStation', filters: { town: 'Umea' } } }])
  })
})

describe('a workflow', () => {
  const named = (name: string) => app.query.graph({ entity: 'plant', fields: ['bed_id'], filters: { name } })

  test('runs inside its command, with no caller, and its events reach subscribers', async () => {
    const sow = () => office().command('sow', { name: 'Dill', bedId: 'east' })
    const { id, hasCaller } = await sow()
    await sow()
    await app.settle()
    expect(hasCaller).toBe(false)
    expect(await named('Dill')).toEqual([{ bed_id: 'east' }, { bed_id: 'east' }])
    expect(logs(/Diary: plant.created/).map(({ fields }) => fields.data)).toContainEqual({ id })
    expect(logs(/Diary: plant.updated/)).toHaveLength(2)
    expect(logs(/Label/)).toMatchObject([{ message: 'Label: DILL' }])
  })

  test('is undone with its command, and then nobody hears of it', async () => {
    await expect(office().command('sow', { name: 'Basil', bedId: 'east', frost: true })).rejects.toThrow('frozen')
    await app.settle()
    expect([logs(/Bedded Basil/).length > 0, await named('Basil'), logs(/Diary|Label/)]).toEqual([true, [], []])
  })

  test('checks its own input, and has no route', async () => {
    await expect(office().command('sow', { name: 'Mint', bedId: '' })).rejects.toMatchObject({ code: 'INVALID_DATA' })
    await expect(office().command('bed-out', { plantId: 'fern', bedId: 'east' })).rejects.toMatchObject({ status: 404 })
  })
})

test('jobs of both forms write through commands alone, and their writes emit events', async () => {
  await app.command.sow({ name: 'Thyme', bedId: 'east' })
  const pulled = (await app.query.graph({ entity: 'plant', filters: { stage: 'seed' } })).length
  await app.clock.advance(7 * 86_400_000)
  await app.settle()
  const scheduledAt = new Date('2030-01-14T06:00:00Z')
  expect(await app.operations.jobs.list()).toMatchObject([
    { name: 'look-around', lastTick: { scheduledAt, result: ['command', 'log', 'query', 'signal', 'tick'] } },
    { name: 'weed', lastTick: { scheduledAt, result: { pulled } } },
  ])
  expect(logs(/Diary: plant.deleted/)).toHaveLength(pulled)
})

describe('a slice', () => {
  const items = async (itemId: string) => (await app.operations.items.list({ itemId })).rows

  test('learns whom an event is about from its envelope, and sends the answer of a capability back', async () => {
    await app.command.announceMove({ id: 'max', town: 'Bergen' })
    await app.command.announceMove({ id: 'ida', town: '' })
    await app.settle()
    expect(await app.query.graph({ entity: 'gardener', fields: ['zone'] })).toEqual([{ zone: null }, { zone: 6 }])
    expect([await items('max:Bergen'), await items('ida:')]).toMatchObject([[{ status: 'completed' }], []])
  })

  test('tries again a heartbeat later, until its retries are used up', async () => {
    await app.command.announceMove({ id: 'ida', town: 'Atlantis' })
    await app.settle()
    expect(await items('ida:Atlantis')).toMatchObject([{ status: 'failed', failures: 1 }])
    await app.clock.advance(30_000)
    await app.settle()
    expect(await items('ida:Atlantis')).toMatchObject([{ status: 'abandoned', failures: 2, lastError: 'No such town' }])
  })

  test('has its outside system drawn in the event graph', async () => {
    expect((await cli(root, ['graph'])).stdout).toContain('Almanac')
  })
})
