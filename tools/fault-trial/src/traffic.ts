import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Fleet } from './fleet.ts'
import { type Random, randomStream } from './random.ts'

const CUSTOMERS = 6
const PRODUCTS = 8
const CALL_TIMEOUT_MS = 4000
const GIVE_UP_MS = 180_000
// Each run of ten checkouts has every method.
const METHODS = [
  'card',
  'declined_card',
  'transfer',
  'card',
  'flagged_card',
  'card',
  'returned_transfer',
  'card',
  'transfer',
  'card',
]

interface Answer<Data> {
  readonly status: number
  readonly body: { data?: Data; runId?: string; detail?: string }
}

export interface Checkout {
  /** Unique to this checkout, so it finds the order even when no answer named one. */
  readonly address: string
  readonly customerId: string
  readonly method: string
  readonly status: number
  readonly detail: string | undefined
  readonly orderId: string | undefined
}

/** What the callers sent and were told. The checks hold the database to it. */
export interface Diary {
  readonly checkouts: Checkout[]
  /** Product id to the units whose receipt was acknowledged. */
  readonly received: Map<string, number>
  readonly foreignRows: string[]
  rowsRead: number
  retries: number
  serverErrors: number
}

export async function openTraffic({ nodes, adminToken }: Fleet, seed: number) {
  const diary: Diary = { checkouts: [], received: new Map(), foreignRows: [], rowsRead: 0, retries: 0, serverErrors: 0 }
  const routing = randomStream(seed, 'routing')

  /** Sends one call, with one idempotency key, to one process after another until the answer is final. */
  async function call<Data>(path: string, token: string | undefined, input: object): Promise<Answer<Data>> {
    const headers = {
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
      ...(token && { authorization: `Bearer ${token}` }),
    }
    let last: unknown
    for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; diary.retries++) {
      try {
        const request = {
          method: 'POST',
          headers,
          body: JSON.stringify(input),
          signal: AbortSignal.timeout(CALL_TIMEOUT_MS),
        }
        const response = await fetch(`${routing.pick(nodes).url}/api/${path}`, request)
        const answer = { status: response.status, body: JSON.parse(await response.text()) }
        if (answer.status < 500 && answer.status !== 202 && answer.status !== 429) return answer
        if (answer.status === 500) diary.serverErrors++
        last = answer
      } catch (error) {
        last = String(error)
      }
      await sleep(150)
    }
    return { status: 0, body: { detail: `no final answer, and the last was ${JSON.stringify(last)}` } }
  }

  async function succeed<Data>(path: string, token: string | undefined, input: object): Promise<Data> {
    const { status, body } = await call<Data>(path, token, input)
    if (body.data === undefined) throw new Error(`${path} answered ${status}: ${body.detail}`)
    return body.data
  }

  async function receiveStock(productId: string, quantity: number): Promise<void> {
    await succeed('admin/command/receive-stock', adminToken, { productId, quantity })
    diary.received.set(productId, (diary.received.get(productId) ?? 0) + quantity)
  }

  const products: string[] = []
  for (let index = 0; index < PRODUCTS; index++) {
    const input = { sku: `TRIAL-${index}`, title: `Product ${index}`, priceCents: 101 * (index + 1), status: 'active' }
    const { id } = await succeed<{ id: string }>('admin/command/create-product', adminToken, input)
    // The first product is scarce, so that checkouts race for its last units.
    await receiveStock(id, index === 0 ? 10 : 1_000_000)
    products.push(id)
  }

  const customers = await Promise.all(
    Array.from({ length: CUSTOMERS }, async (_, index) => {
      const input = { name: `Trial ${index}`, email: `trial-${index}@example.com`, password: randomUUID() }
      const { token } = await succeed<{ token: string }>('store/command/sign-up', undefined, input)
      const id: string = JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString()).sub
      return { id, token }
    }),
  )

  /** Reads orders directly and through a product that all customers buy, and notes any that are another's. */
  async function lookAround({ id, token }: { id: string; token: string }, random: Random): Promise<void> {
    type Order = { id: string; customer_id: string }
    const newest = { sort: { id: 'desc' }, take: 10 }
    const orders = await succeed<Order[]>('store/graph', token, {
      entity: 'order',
      sort: newest.sort,
      pagination: { take: 10 },
    })
    const [product] = await succeed<{ order_lines: { id: string; order: Order | null }[] }[]>('store/graph', token, {
      entity: 'product',
      fields: ['order_lines.id', 'order_lines.order.*'],
      filters: { id: random.pick(products) },
      relPagination: { order_lines: newest },
    })
    for (const row of [...orders.map((order) => ({ id: order.id, order })), ...(product?.order_lines ?? [])]) {
      diary.rowsRead++
      if (row.order?.customer_id !== id) diary.foreignRows.push(`Customer ${id} read the row ${row.id} of another`)
    }
  }

  /** The seed and the number decide what is bought, by whom and how. */
  async function shop(number: number): Promise<void> {
    const random = randomStream(seed, `checkout ${number}`)
    const customer = random.pick(customers)
    const method = METHODS[number % METHODS.length] ?? 'card'
    const address = `${number} Trial Street, ${random.pick(['Lisbon', 'Tokyo', 'Nowhere'])}`
    const basket = random.shuffle(products).slice(0, random.between(1, 3))
    const lines = basket.map((productId) => ({ productId, quantity: random.between(1, 3) }))
    const { status, body } = await call<{ id: string }>('store/command/checkout', customer.token, {
      lines,
      address,
      paymentMethod: method,
    })
    diary.checkouts.push({
      address,
      customerId: customer.id,
      method,
      status,
      detail: body.detail,
      orderId: body.data?.id,
    })
    if (number % 4 === 0) await lookAround(customer, random)
    if (number % 7 === 0) await receiveStock(random.pick(products), random.between(1, 20))
  }

  return { diary, shop }
}
