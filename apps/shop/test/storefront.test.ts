import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findProgram } from '@tessaline/dev-servers'
import { type Browser, chromium, type Locator, type Page } from 'playwright-core'
import { build, defaultClientConditions } from 'vite'
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest'
import { callerOf } from './_caller.ts'
import { openShop, ROOT, type Shop } from './_shop.ts'

const executablePath = findProgram('chromium')
const PASSWORD = 'cobalt-linen-9052'
const DESKTOP = { width: 1280, height: 860 }
const PHONE = { width: 360, height: 740 }

describe.skipIf(!executablePath)('the storefront in Chromium', () => {
  let outDir: string
  let shop: Shop
  let browser: Browser
  const faults: string[] = []

  async function visit(path: string): Promise<Page> {
    const page = await browser.newPage({ viewport: DESKTOP, baseURL: shop.url })
    page.setDefaultTimeout(20_000)
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()))
    page.on('request', (request) => request.url().startsWith(shop.url) || faults.push(`Loaded ${request.url()}`))
    await page.goto(path)
    return page
  }

  /** Checks that the page fits both widths. With SCREENSHOTS set to a folder, it keeps a picture of each. */
  async function inspect(page: Page, name: string): Promise<void> {
    for (const [device, size] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
      await page.setViewportSize(size)
      expect(await page.evaluate('document.documentElement.scrollWidth'), `${name} on a ${device}`).toBeLessThanOrEqual(
        size.width,
      )
      const folder = process.env.SCREENSHOTS
      if (folder) await page.screenshot({ path: join(folder, `${name}-${device}.png`), fullPage: true })
    }
  }

  async function signUp(page: Page, name: string): Promise<void> {
    await page.getByLabel('Name').fill(name)
    await page.getByLabel('Email address').fill(`${name}@example.com`)
    await page.getByLabel('Password').fill(PASSWORD)
    await page.getByRole('button', { name: 'Create an account' }).click()
    await page.getByRole('button', { name: 'Sign out' }).waitFor()
  }

  async function addToCart(page: Page, sku: string): Promise<void> {
    await page.goto(`/products/${sku}`)
    await page.getByRole('button', { name: 'Add to cart' }).click()
    await page.getByRole('link', { name: 'Go to cart' }).click()
  }

  async function pay(page: Page, method: string): Promise<void> {
    await page.getByLabel('Street address').fill('1 Test Street')
    await page.getByLabel('City and postcode').fill('Lisbon 1100')
    await page.getByLabel(method).check()
    await page.getByRole('button', { name: /^Pay/ }).click()
  }

  const shows = (page: Page, text: string) => page.getByText(text, { exact: true }).first().waitFor()
  const ordersOn = (page: Page) => page.getByRole('heading', { name: /^Order / }).allTextContents()

  beforeAll(async () => {
    outDir = await mkdtemp(join(tmpdir(), 'tessaline-storefront-'))
    const conditions = ['@tessaline/source', ...defaultClientConditions]
    await build({ root: join(ROOT, 'storefront'), logLevel: 'error', resolve: { conditions }, build: { outDir } })
    shop = await openShop('embedded', { STOREFRONT_DIR: outDir, STAND_INS_PACE_MS: '2000' })
    browser = await chromium.launch({ executablePath })
  }, 120_000)

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect(faults.splice(0)).toEqual([])
  })

  afterAll(async () => {
    await browser?.close()
    await shop?.close()
    await rm(outDir, { recursive: true, force: true })
  })

  it('browses, filters and searches', async () => {
    const page = await visit('/')
    await shows(page, '12 products')
    await inspect(page, 'catalog')
    await page.getByRole('link', { name: 'Desk', exact: true }).click()
    await shows(page, '4 products')
    await page.getByRole('searchbox').pressSequentially('linen note')
    await shows(page, '1 product')
    await page.reload()
    await shows(page, 'Linen Notebook')
    await page.getByRole('searchbox').fill('<b>anvil')
    await shows(page, 'No products match')
    await inspect(page, 'no-match')
    await page.goto('/products/VAS-ROSE')
    expect(await page.getByRole('button', { name: 'Sold out' }).isDisabled()).toBe(true)
    await page.goto('/products/NO-SUCH')
    await shows(page, 'Not found')
    await inspect(page, 'not-found')
    await page.goto('/cart')
    await shows(page, 'Your cart is empty')
  })

  it('shows that it is loading, then that it failed, and recovers', async () => {
    const page = await visit('/cart')
    let fail = (): void => {}
    const failing = new Promise<void>((resolve) => {
      fail = resolve
    })
    await page.route('**/api/store/catalog*', (route) =>
      failing.then(() => route.fulfill({ status: 500, json: { code: 'INTERNAL', detail: 'Broken' } })),
    )
    await page.getByRole('link', { name: 'Shop', exact: true }).click()
    await page.getByRole('status', { name: 'Loading products' }).waitFor()
    await inspect(page, 'loading')
    fail()
    await shows(page, 'The products did not load')
    await inspect(page, 'failure')
    await page.unrouteAll()
    await page.getByRole('button', { name: 'Try again' }).click()
    await shows(page, '12 products')
  })

  it('undoes a declined card, follows an order live, and keeps two customers apart', async () => {
    const first = await visit('/products/TEA-MOSS')
    await first.getByRole('button', { name: 'Add to cart' }).click()
    await inspect(first, 'product')
    await addToCart(first, 'CND-PLUM')
    await first.getByRole('link', { name: 'Sign in to check out' }).waitFor()
    await inspect(first, 'cart')
    await first.getByRole('link', { name: 'Create an account' }).click()
    await inspect(first, 'sign-up')
    await signUp(first, 'first')

    const second = await visit('/sign-up?next=/orders')
    await signUp(second, 'second')
    await shows(second, 'No orders yet')
    await inspect(second, 'no-orders')

    await pay(first, 'Declined card')
    await shows(first, 'Your card was declined. No order was placed.')
    await shows(first, 'Only 3 left')
    await inspect(first, 'declined')

    const watcher = await visit('/products/CND-PLUM')
    await shows(watcher, 'Only 3 left')
    await pay(first, 'Test bank transfer')
    for (const status of ['Awaiting payment', 'Paid', 'Shipped']) await shows(first, status)
    await shows(watcher, 'Only 2 left')
    await shows(first, 'Near 38.72, -9.14')
    await inspect(first, 'orders')
    await shows(second, 'No orders yet')

    await addToCart(second, 'CND-PLUM')
    await pay(second, 'Test card')
    await shows(second, 'Shipped')
    const [ofFirst, ofSecond] = [await ordersOn(first), await ordersOn(second)]
    expect([ofFirst.length, ofSecond.length]).toEqual([1, 1])
    expect(ofFirst).not.toEqual(ofSecond)

    // The second customer now signs in at the first one's browser, with no reload in between.
    await first.getByRole('button', { name: 'Sign out' }).click()
    await first.getByRole('link', { name: 'Sign in' }).click()
    await first.getByLabel('Email address').fill('second@example.com')
    await first.getByLabel('Password').fill('not the password')
    await first.keyboard.press('Enter')
    await shows(first, 'The email address or the password is wrong.')
    await inspect(first, 'sign-in')
    await first.getByLabel('Password').fill(PASSWORD)
    await first.keyboard.press('Enter')
    await first.getByRole('link', { name: 'My orders' }).click()
    await shows(first, 'Shipped')
    expect(await ordersOn(first)).toEqual(ofSecond)
    expect(shop.output()).not.toContain(PASSWORD)
  }, 120_000)

  it('sells by keyboard alone, to a demo account', async () => {
    const page = await visit('/')
    async function tabTo(target: Locator, keys = ''): Promise<void> {
      await target.waitFor()
      for (let presses = 0; !(await target.evaluate((element) => element.matches(':focus'))); presses++) {
        if (presses === 40) throw new Error(`Tab does not reach ${target}`)
        await page.keyboard.press('Tab')
      }
      await page.keyboard.type(keys)
    }
    await tabTo(page.getByRole('link', { name: /Morning Mug/ }), '\n')
    await tabTo(page.getByRole('button', { name: 'Add to cart' }), ' ')
    await tabTo(page.getByRole('link', { name: 'Go to cart' }), '\n')
    await tabTo(page.getByRole('link', { name: 'Sign in to check out' }), '\n')
    await tabTo(page.getByLabel('Email address'), 'demo-a@example.com')
    await tabTo(page.getByLabel('Password'), 'demo-password\n')
    await tabTo(page.getByLabel('Street address'), '2 Test Street')
    await tabTo(page.getByLabel('City and postcode'), 'Nowhere\n')
    await page.getByText('Thank you').waitFor()
    expect(await ordersOn(page)).toHaveLength(1)
  })

  it('signs out a customer whose token is no longer good', async () => {
    const page = await visit('/')
    await page.evaluate(`localStorage.setItem('session', '{ "token": "stale", "name": "Stale" }')`)
    await page.reload()
    await page.getByRole('link', { name: 'Sign in' }).waitFor()
    await shows(page, '12 products')
  })

  it('shows markup in a title as text', async () => {
    const title = '<img src=x onerror=alert(1)>'
    await callerOf(shop.url, 'admin', shop.adminToken).command('create-product', {
      sku: 'MARKUP',
      title,
      priceCents: 100,
      status: 'active',
    })
    const page = await visit('/products/MARKUP')
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(title)
  })
})
