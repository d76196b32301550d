import { consolePlugin } from '@tessaline/console'
import { createPostgresDatabase, findProgram, postgresAvailable } from '@tessaline/dev-servers'
import { createServer } from '@tessaline/http-fastify'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { depot } from './_depot.ts'
import { createTestApp } from './index.ts'

const MARKUP = '<img src=x onerror="document.title=1">'
const { definitions, outside } = depot()
let app
let server
let url
let token

async function call(path, body, bearer = token) {
  const response = await fetch(`${url}/_console/api/${path}`, {
    headers: {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  })
  return { status: response.status, ...(await response.json()) }
}

const first = async (path) => (await call(path)).data.rows[0]

beforeAll(async () => {
  const env = postgresAvailable ? { DATABASE_URL: await createPostgresDatabase() } : {}
  app = await createTestApp({ definitions, env, settings: { commands: { undoRetries: 0 } } })
  server = createServer({ api: app.api, extend: (fastify) => fastify.register(consolePlugin, { app }) })
  url = await server.listen({ host: '127.0.0.1', port: 0 })
  token = await app.auth.issue({ id: 'on-call', type: 'operator' })

  const checkout = (input) =>
    app
      .as('counter', { id: 'buyer' })
      .command('checkout', input)
      .catch(() => {})
  await checkout({ label: 'fine' })
  await app.settle()
  Object.assign(outside, {
    courierError: `Courier says ${MARKUP}`,
    stampError: 'Out of ink',
    refundError: 'Bank is closed',
  })
  await checkout({ label: MARKUP })
  await checkout({ label: 'stuck', card: 'stolen', password: 'hunter2-password' })
  await app.settle()
  await app.clock.advance(60_000)
  await app.settle()
  Object.assign(outside, { courierError: '', stampError: '', refundError: '' })
})

afterAll(async () => {
  await server.close()
  await app.stop()
})

describe('the console API', () => {
  it('is for operators alone', async () => {
    const other = await app.auth.issue({ id: 'buyer', type: 'counter' })
    for (const [path, body] of [['runs'], ['graph'], ['items/redrive', {}], ['jobs/run', { job: 'count-parcels' }]]) {
      expect((await call(path, body, '')).status).toBe(401)
      expect((await call(path, body, other)).status).toBe(403)
    }
  })

  it.each([
    ['runs?status=lost', 400],
    ['runs?cursor=junk', 400],
    ['deliveries?cursor=junk', 400],
    ['items?limit=501', 400],
    ['ticks?job=%00', 400],
    ['runs/none', 404],
    ['deliveries/none', 404],
    ['events/none', 404],
    ['items/99999999999999999999', 404],
    ['chain/tick/none', 404],
  ])('answers %s with %i', async (path, status) => {
    expect((await call(path)).status).toBe(status)
  })

  it('does not take a misspelt filter to mean all', async () => {
    expect(await call('items/redrive', { id: '1' })).toMatchObject({ status: 400, code: 'INVALID_DATA' })
  })

  it('counts what needs attention', async () => {
    const { data } = await call('overview')
    expect(['runs', 'deliveries', 'items', 'jobs'].map((kind) => data[kind].backlog.needsAttention)).toEqual([
      1, 1, 1, 0,
    ])
  })

  it('masks secret fields and passwords wherever they were written', async () => {
    const [run, item, event] = await Promise.all(
      ['runs?status=needs_attention', 'items', 'events?name=parcel.paid'].map(first),
    )
    for (const path of [`runs/${run.id}`, `items/${item.id}`, `events/${event.metadata.id}`, 'events', 'deliveries']) {
      const shown = JSON.stringify(await call(path))
      expect(shown).toContain('[redacted]')
      expect(shown).not.toMatch(/4711-pin|hunter2/)
    }
  })

  it('follows cause and effect from the last command back to the first, and down again', async () => {
    const { data } = await call(`chain/run/${(await first('runs?name=record-tracking')).id}`)
    const paths = ({ name, effects }) =>
      effects.length ? effects.flatMap(paths).map((path) => `${name} > ${path}`) : [name]
    expect(paths(data)).toEqual(
      expect.arrayContaining([
        'checkout > parcel.paid > book-courier > record-tracking > parcel.updated',
        'checkout > parcel.created > stamp-new-parcels > stamp-parcel > stamp.created',
      ]),
    )
  })

  it('adds the edges that were seen to the declared ones', async () => {
    expect((await call('graph')).data.edges).toEqual(
      expect.arrayContaining([
        { from: 'slice:book-courier', to: 'external:Courier' },
        { from: 'command:checkout', to: 'event:parcel.paid', observed: true },
        { from: 'subscriber:stamp-new-parcels', to: 'command:stamp-parcel', observed: true },
      ]),
    )
  })
})

it.skipIf(!findProgram('chromium'))('lets an operator find what failed, read why, and mend it', async () => {
  const browser = await chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-background-networking'],
  })
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const faults = []
  page.on('pageerror', (error) => faults.push(error))
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()))
  const click = (role, name) => page.getByRole(role, { name }).first().click()
  const headingSays = (text) => page.getByRole('heading', { level: 1 }).getByText(text).waitFor()

  await page.goto(`${url}/_console#token=${token}`)
  await click('link', 'Runs that need attention')
  expect(page.url()).not.toContain(token)
  await click('link', 'checkout')
  await page.getByRole('alert').getByText('The card stolen was declined').waitFor()
  await page.getByRole('region', { name: 'Steps' }).getByText('Bank is closed').waitFor()
  await click('button', 'Retry')
  await headingSays('compensated')

  await click('link', 'Overview')
  await click('link', 'Abandoned items')
  await click('link', 'book-courier')
  await page.getByRole('alert').getByText(`Courier says ${MARKUP}`).waitFor()
  expect(await page.locator('img').count()).toBe(0)
  await click('button', 'Redrive')
  await headingSays('completed')

  await click('link', 'Overview')
  await click('link', 'Dead letters')
  await page.getByRole('checkbox').check()
  await click('button', 'Redrive 1 selected')
  await page.getByText('Nothing here.').waitFor()

  await click('link', 'Jobs')
  await click('button', 'Run now')
  await page.getByText('{"parcels":2}').waitFor()
  await click('link', 'Event graph')
  await page.locator('.node.external').getByText('Courier').waitFor()
  await click('link', 'Overview')
  await page.getByText('Nothing needs attention.').waitFor()
  expect(faults).toEqual([])

  const { rows } = await app.operations.runs.list({ kind: 'operator' })
  expect(rows.map(({ name, actor }) => `${actor.id} ${name}`).reverse()).toEqual([
    'on-call runs.retry',
    'on-call items.redrive',
    'on-call deliveries.redrive',
    'on-call jobs.runNow',
  ])
})
