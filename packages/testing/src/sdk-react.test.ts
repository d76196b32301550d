import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findProgram, waitFor } from '@tessaline/dev-servers'
import { build } from 'esbuild'
import { type Browser, chromium } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { useApp } from './_http/served-app.ts'

const executablePath = findProgram('chromium')

describe.skipIf(!executablePath)('the React hooks, in Chromium', () => {
  const suite = useApp()
  let browser: Browser
  let folder: string

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'hooks-'))
    await writeFile(join(folder, 'index.html'), '<!doctype html><div></div><script src="/page.js"></script>')
    const entryPoints = [join(import.meta.dirname, '_http/hooks-page.ts')]
    await build({ entryPoints, outfile: join(folder, 'page.js'), bundle: true, conditions: ['@tessaline/source'] })
    browser = await chromium.launch({ executablePath })
  })
  afterAll(async () => {
    await browser?.close()
    await rm(folder, { recursive: true })
  })

  async function open(expiresIn?: number) {
    const { url, server } = await suite.serve({ static: folder })
    const customer = await suite.customer(url)
    const page = await browser.newPage()
    suite.later(() => page.close())
    const seen = { streams: 0, productReads: 0 }
    server.server.on('request', (request, response) => {
      if (request.url?.endsWith('/live') && ++seen.streams) response.on('close', () => seen.streams--)
    })
    page.on('response', (response) => void (response.request().postData()?.includes('product') && seen.productReads++))
    await page.goto(`${url}/?token=${await suite.token(customer.id, 'customer', expiresIn)}`)
    const shows = (id: string, text: string) =>
      expect.poll(() => page.textContent(`#${id}`), { timeout: 20_000 }).toBe(text)
    const click = (name: string) => page.getByRole('button', { name }).click()
    await Promise.all(['orders', 'products', 'live'].map((id) => shows(id, '[]')))
    return { ...customer, page, seen, shows, click }
  }

  it('refresh the reads that a command affected, and no others', async () => {
    const { id, seen, shows, click } = await open()
    await shows('me', `"${id}"`)
    const before = seen.productReads
    await click('Order')
    await Promise.all([shows('run', 'success succeeded'), shows('orders', '[{"note":"now"}]'), shows('count', '1')])
    expect(seen.productReads).toBe(before)
  })

  it('show the status of a run that waits and is then undone', async () => {
    const { page, shows, click } = await open()
    await click('Pay')
    await Promise.all([shows('run', 'pending waiting'), shows('orders', '[{"note":"later"}]')])
    await suite.app.command.settlePayment({ runId: await page.getAttribute('#run', 'title'), paid: false })
    await Promise.all([shows('run', 'error compensated CONFLICT'), shows('orders', '[]'), shows('live', '[]')])
  })

  it('keep live rows current on one connection, for as long as a component shows them', async () => {
    const { client, seen, shows, click } = await open()
    await waitFor(() => seen.streams === 1)
    await click('Fewer')
    await client.command('place-order', { note: 'a' })
    await Promise.all([shows('live', '[{"note":"a"}]'), shows('orders', '[]')])
    await click('Fewer')
    await waitFor(() => seen.streams === 0)
    await client.command('place-order', { note: 'b' })
    await click('More')
    await shows('live', '[{"note":"a"},{"note":"b"}]')
  })

  it("drop the last caller's data on a reset", async () => {
    const { seen, shows, click } = await open()
    await click('Sign out')
    await Promise.all([shows('me', 'null'), shows('orders', 'UNAUTHORIZED'), shows('live', 'UNAUTHORIZED')])
    await waitFor(() => seen.streams === 0)
  })

  it('show the error that ended a live query', async () => {
    await (await open(4)).shows('live', 'UNAUTHORIZED')
  })
})
