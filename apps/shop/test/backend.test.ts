import { execFile } from 'node:child_process'
import { randomBytes, randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { findProgram, postgresAvailable, waitFor } from '@tessaline/dev-servers'
import { Webhook } from 'standardwebhooks'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import type { LedgerEntry } from '../stand-ins/payments.ts'
import { startStandIns } from '../stand-ins/server.ts'
import { type Caller, callerOf } from './_caller.ts'
import { openShop, type Shop } from './_shop.ts'

const PASSWORD = 'plum-kettle-4417'
const webhookSecret = randomBytes(32).toString('base64')

for (const kind of ['embedded', 'postgres'] as const) {
  describe.skipIf(kind === 'postgres' && !postgresAvailable)(`the shop on the ${kind} database`, () => {
    let standIns: Awaited<ReturnType<typeof startStandIns>>
    let shop: Shop
    let admin: Caller
    let visitor: Caller
    let buyer: Caller
    let other: Caller
    const tokens: string[] = []

    async function signUp(name: string): Promise<Caller> {
      const input = { name, email: `${name}@example.com`, password: PASSWORD }
      const { body } = await visitor.send('command/sign-up', input, { 'idempotency-key': randomUUID() })
      tokens.push(body.data.token)
      return callerOf(shop.url, 'store', body.data.token)
    }

    async function createProduct(stock: number, status = 'active'): Promise<string> {
      const sku = `T-${randomUUID().toUpperCase()}`
      const { id } = await admin.command('create-product', { sku, title: 'Test Cup', priceCents: 1500, status })
      if (stock > 0) await admin.command('receive-stock', { productId: id, quantity: stock })
      return id
    }

    const checkout = (caller: Caller, productId: string, paymentMethod: string, headers?: Record<string, string>) =>
      caller.send(
        'command/checkout',
        { lines: [{ productId, quantity: 2 }], address: '1 Test Street, Lisbon', paymentMethod },
        headers,
      )
    const stockOf = async (id: string) =>
      (await admin.graph({ entity: 'inventory_item', filters: { product_id: id } }))[0]?.available
    const ordersOf = (id: string) =>
      admin.graph({ entity: 'order', fields: ['*', 'shipment.*'], filters: { 'lines.product_id': id } })
    const ledger = async () => (await standIns.server.inject('/payments/charges')).json<LedgerEntry[]>()
    const setFlakiness = (body: object) => standIns.server.inject({ method: 'PUT', url: '/flakiness', body })

    beforeAll(async () => {
      standIns = await startStandIns({ webhookSecret, paceMs: 200 })
      shop = await openShop(kind, { STAND_INS_URL: standIns.url, PAYMENTS_WEBHOOK_SECRET: webhookSecret })
      admin = callerOf(shop.url, 'admin', shop.adminToken)
      visitor = callerOf(shop.url, 'store')
      buyer = await signUp('buyer')
      other = await signUp('other')
    }, 120_000)

    afterAll(async () => {
      await shop?.close()
      await standIns?.server.close()
    })

    it('lists the catalog by search and by category', async () => {
      const titles = async (params: string) =>
        (await visitor.query(`catalog?${params}`)).products.map(({ title }: { title: string }) => title)
      expect(await titles('search=MUG')).toEqual(['Morning Mug', 'Night Mug'])
      expect(await titles('search=mug&category=Gifts')).toEqual(['Morning Mug'])
      expect(await titles('search=%25')).toEqual([])
    })

    it('gives a new product an inventory item through a subscriber, and hides it until it is published', async () => {
      const input = { sku: 'NEW-1', title: 'Saucer Set', priceCents: 900, categories: ['Kitchen', 'Table'] }
      const { id } = await admin.command('create-product', input)
      await waitFor(async () => (await stockOf(id)) === 0)
      expect(await admin.query('list-products?search=saucer+set')).toMatchObject({
        count: 1,
        products: [{ id, categories: [{ name: 'Kitchen' }, { name: 'Table' }], inventory_item: { available: 0 } }],
      })
      expect(await visitor.graph({ entity: 'product', filters: { id } })).toEqual([])
      expect((await checkout(buyer, id, 'card')).status).toBe(404)
      await admin.command('publish-product', { id })
      expect(await visitor.graph({ entity: 'product', filters: { id } })).toHaveLength(1)
    })

    if (kind === 'embedded')
      it.skipIf(!findProgram('curl'))('prints curl commands that work', async () => {
        const script = /^ {2}# Search the catalog.*?inventory_item\.\*"\]\}'/ms.exec(shop.output())?.[0] ?? 'false'
        const { stdout } = await promisify(execFile)('sh', ['-ec', script.replaceAll('curl ', `curl -fsS -w '\\n' `)])
        const [search, created, listed, graph] = stdout
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line).data)
        expect(search.count).toBe(2)
        expect(listed.products).toMatchObject([{ id: created.id }])
        expect(graph).toMatchObject([{ title: created.title, categories: [{ name: 'Kitchen' }] }])
      })

    it('refuses bad input, duplicates and the wrong callers', async () => {
      const product = { sku: 'MUG-CLAY', title: 'Again', priceCents: 100 }
      const invalid = await admin.send('command/create-product', { ...product, priceCents: -1 })
      expect([invalid.status, JSON.stringify(invalid.body)]).toEqual([400, expect.stringContaining('priceCents')])
      expect((await admin.send('command/create-product', product)).status).toBe(409)
      expect((await callerOf(shop.url, 'admin').send('list-products')).status).toBe(401)
      expect((await callerOf(shop.url, 'admin', tokens[0]).send('list-products')).status).toBe(403)
      expect((await checkout(visitor, await createProduct(2), 'card')).status).toBe(401)
      expect((await buyer.send('command/settle-payment', { runId: 'any', paid: true })).status).toBe(404)
    })

    it('signs in with the right password only, and shows its hash to nobody', async () => {
      const signIn = (email: string, password: string) =>
        visitor.send('command/sign-in', { email, password }, { 'idempotency-key': randomUUID() })
      expect((await signIn('buyer@example.com', `${PASSWORD}!`)).status).toBe(401)
      expect((await signIn('nobody@example.com', PASSWORD)).status).toBe(401)
      const { token } = (await signIn(' Buyer@Example.com', PASSWORD)).body.data
      tokens.push(token)
      const profiles = await callerOf(shop.url, 'store', token).graph({ entity: 'customer' })
      expect(profiles).toMatchObject([{ email: 'buyer@example.com' }])
      expect(profiles[0]).not.toHaveProperty('password_hash')
      expect((await admin.send('graph', { entity: 'customer', fields: ['password_hash'] })).status).toBe(400)
      const again = await visitor.send('command/sign-up', { name: 'b', email: 'BUYER@example.com', password: PASSWORD })
      expect(again.status).toBe(409)
    })

    it('charges once for a repeated checkout, then books the courier, geocodes and mails', async () => {
      const id = await createProduct(5)
      const key = { 'idempotency-key': randomUUID() }
      const { data: receipt } = (await checkout(buyer, id, 'card', key)).body
      expect((await checkout(buyer, id, 'card', key)).body.data).toEqual(receipt)
      expect(await stockOf(id)).toBe(3)
      expect((await ledger()).filter(({ metadata }) => metadata.orderId === receipt.id)).toMatchObject([
        { status: 'succeeded', amountCents: 3000 },
      ])
      const mail = await waitFor(() => readFile(join(shop.directory, 'mail', `tracking-${receipt.id}.eml`), 'utf8'))
      await waitFor(async () => (await ordersOf(id))[0].shipment.geocoding === 'found')
      const orders = await ordersOf(id)
      expect(orders).toMatchObject([{ status: 'shipped', shipment: { latitude: 38.72, longitude: -9.14 } }])
      expect(mail).toContain('To: buyer@example.com')
      expect(mail).toContain(orders[0].shipment.tracking_code)
      expect(await admin.query('sales-summary')).toMatchObject([{ status: 'shipped', orders: 1 }])
    })

    it.each([
      ['declined_card', 400, 'declined'],
      ['flagged_card', 403, 'refunded'],
    ])('undoes a checkout with a %s', async (method, status, chargeStatus) => {
      const id = await createProduct(5)
      expect((await checkout(buyer, id, method)).status).toBe(status)
      expect([await stockOf(id), await ordersOf(id)]).toEqual([5, []])
      expect((await ledger()).at(-1)).toMatchObject({ method, status: chargeStatus })
    })

    it('sells the last items once', async () => {
      const id = await createProduct(5)
      const answers = await Promise.all(
        [buyer, other, buyer, other, buyer].map((caller) => checkout(caller, id, 'card')),
      )
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409, 409])
      expect(await stockOf(id)).toBe(1)
    })

    it.each([
      ['transfer', 'succeeded', 3],
      ['returned_transfer', 'compensated', 5],
    ])('waits for the webhook of a %s, and ends as %s', async (method, status, stock) => {
      const id = await createProduct(5)
      const { runId, data } = (await checkout(buyer, id, method)).body
      expect(data).toHaveProperty('number')
      await waitFor(async () => (await buyer.query(`runs/${runId}`)).status === status)
      expect(await stockOf(id)).toBe(stock)
      expect((await other.send(`runs/${runId}`)).status).toBe(404)
    })

    it('takes a webhook only with a fresh signature of its very body', async () => {
      const charge = {
        id: 'ch_1',
        status: 'succeeded',
        risk: 'normal',
        metadata: { orderId: 'o', runId: randomUUID() },
      }
      const body = JSON.stringify({ data: charge })
      async function post(sent: string, secret: string, time = new Date()) {
        const headers = {
          'content-type': 'application/json',
          'webhook-id': 'msg_1',
          'webhook-timestamp': String(Math.floor(time.getTime() / 1000)),
          'webhook-signature': new Webhook(secret).sign('msg_1', time, body),
        }
        return (await fetch(`${shop.url}/webhooks/payments`, { method: 'POST', headers, body: sent })).status
      }
      expect(await post(body, randomBytes(32).toString('base64'))).toBe(401)
      expect(await post(`${body} `, webhookSecret)).toBe(401)
      expect(await post(body, webhookSecret, new Date(Date.now() - 3_600_000))).toBe(401)
      expect(await post(body, webhookSecret)).toBe(204)
    })

    it('shows two buyers of one product nothing of each other', async () => {
      const id = await createProduct(9)
      const mine = (await checkout(buyer, id, 'card')).body.data
      const theirs = (await checkout(other, id, 'card')).body.data
      const fields = ['order_lines.$count', 'order_lines.order.number', 'order_lines.order.customer.name']
      expect(await buyer.graph({ entity: 'product', fields, filters: { id } })).toEqual([
        { order_lines_count: 1, order_lines: [{ order: { number: mine.number, customer: { name: 'buyer' } } }] },
      ])
      expect(await buyer.graph({ entity: 'order', filters: { id: theirs.id } })).toEqual([])
      expect(await buyer.graph({ entity: 'shipment', filters: { order_id: theirs.id } })).toEqual([])
      expect(await buyer.graph({ entity: 'product', filters: { 'order_lines.order.number': theirs.number } })).toEqual(
        [],
      )
      expect((await visitor.send('graph', { entity: 'order' })).status).toBe(401)
    })

    it('reads view counts from the analytics service, in both directions', async () => {
      const [often, once] = [await createProduct(1), await createProduct(1)]
      for (const id of [often, once, often]) await visitor.command('view-product', { id })
      const products = { entity: 'product', fields: ['stats.views'], filters: { id: [often, once] } }
      await expect
        .poll(() => visitor.graph(products), { timeout: 20_000 })
        .toEqual([{ stats: { views: 2 } }, { stats: { views: 1 } }])
      const top = { entity: 'product_stat', fields: ['product.id'], sort: { views: 'desc' }, pagination: { limit: 1 } }
      expect(await admin.graph(top)).toEqual([{ product: { id: often } }])
      expect((await admin.send('graph', { entity: 'product_stat', filters: { views: 2 } })).status).toBe(400)
    })

    it('charges each order once while the payment service loses answers', async () => {
      const id = await createProduct(20)
      const before = (await ledger()).length
      await setFlakiness({ seed: 1, failureRate: 0.3 })
      const answers = await Promise.all(Array.from({ length: 8 }, () => checkout(buyer, id, 'card')))
      await setFlakiness({})
      expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(200))
      expect((await ledger()).length - before).toBe(8)
    })

    it('finishes a waiting checkout and delivers its events after kill -9', async () => {
      const id = await createProduct(5)
      await checkout(buyer, id, 'transfer')
      const draft = await createProduct(0, 'draft')
      await shop.stop('SIGKILL')
      await shop.start()
      await waitFor(async () => (await ordersOf(id))[0].status !== 'awaiting_payment', { timeoutMs: 40_000 })
      await waitFor(async () => (await stockOf(draft)) === 0, { timeoutMs: 40_000 })
      expect(await stockOf(id)).toBe(3)
    }, 120_000)

    it('keeps passwords and tokens out of the log and of every table', async () => {
      const dump = await shop.dump()
      expect(dump.get('public.customer')).toContain('scrypt$')
      expect([...dump].filter(([name, text]) => name.startsWith('tessaline.') && text.includes('sign-in'))).not.toEqual(
        [],
      )
      for (const [place, text] of [...dump, ['the log', shop.output()] as const]) {
        for (const secret of [PASSWORD, ...tokens]) expect(text.includes(secret), place).toBe(false)
        if (place !== 'public.customer') expect(text.includes('scrypt$'), place).toBe(false)
      }
    })
  })
}
