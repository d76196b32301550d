import { createHmac } from 'node:crypto'
import { defineCommand, defineQuery, defineQueryGraph } from '@tessaline/app'
import { AppError, defineLink, defineModel, defineRoute, field, listParams, many, place } from '@tessaline/core'
import * as z from 'zod'

export const contexts = { store: { public: true, actor: 'customer', mcp: true }, admin: {} }
export const sign = (body: Uint8Array) => createHmac('sha256', 'webhook').update(body).digest('hex')

const Category = z.object({
  name: z.string(),
  get children() {
    return z.array(Category).optional()
  },
})

const Echo = z
  .object({
    flag: z.boolean(),
    count: z.number(),
    text: z.string().nullable(),
    at: z.date(),
    big: z.bigint(),
    tags: z.array(z.string()),
    either: z.union([z.string(), z.number()]),
    nested: z.object({ since: z.date(), sizes: z.array(z.int()) }),
    category: Category,
    anything: z.unknown(),
  })
  .partial()

/** Names the type of each value, since JSON would hide a date that had stayed text. */
const typesOf = (input: object) =>
  Object.fromEntries(Object.entries(input).map(([key, value]) => [key, value?.constructor.name ?? null]))

/** A small shop. Calls of `hold` wait in `held` until the test lets them go. */
export function createDefinitions(held: (() => void)[] = []) {
  const hold = () => new Promise<void>((resolve) => held.push(resolve))
  const store = [
    defineQueryGraph({
      product: true,
      customer: (auth) => ({ id: auth.id }),
      order: (auth) => ({ customer_id: auth.id, 'customer.blocked': false }),
    }),
    defineQuery({
      name: 'echo',
      description: 'Gives back its input <b>as text</b>',
      input: Echo,
      handler: async (input) => ({ input, types: typesOf(input) }),
    }),
    defineQuery({
      name: 'list-products',
      description: 'Lists products',
      input: z.object({ sku: z.string().optional(), ...listParams() }),
      handler: ({ sku, limit }, { query, log }) => {
        log.info('Listing products')
        return query.graph({ entity: 'product', fields: ['sku'], filters: sku ? { sku } : {}, pagination: { limit } })
      },
    }),
    defineQuery({ name: 'me', input: z.object({}), handler: async (_input, { auth }) => auth?.id }),
    defineQuery({ name: 'hold', input: z.object({}), handler: hold }),
    defineQuery({
      name: 'fail',
      input: z.object({ code: z.string().optional() }),
      async handler({ code }) {
        if (code) throw new AppError(code, 'As asked')
        throw Object.assign(new Error('The key is sk_123'), { code: 'card_error', statusCode: 402 })
      },
    }),
    defineCommand({
      name: 'echo',
      input: Echo,
      workflow: async (input) => ({ input, types: typesOf(input) }),
    }),
    defineCommand({
      name: 'hold',
      input: z.object({}),
      workflow: (_input, { step }) => step.action('hold', { run: hold }),
    }),
    defineCommand({
      name: 'add-product',
      description: 'Adds a product',
      input: z.object({ sku: z.string(), units: z.bigint().default(1n) }),
      output: z.object({ id: z.string(), sku: z.string() }),
      async workflow(input, { step }) {
        const { id, sku } = await step.service.catalog.create(input)
        return { id, sku }
      },
    }),
    defineCommand({
      name: 'place-order',
      input: z.object({ note: z.string(), pay: z.boolean().optional() }),
      async workflow({ note, pay }, { step, auth }) {
        await step.service.sales.upsertCustomers({ id: auth.id })
        await step.service.sales.createOrders({ note, customer_id: auth.id })
        if (pay && !(await step.waitFor('paid', { timeoutMs: 60_000 }))) throw new AppError('CONFLICT', 'Declined')
        return { note }
      },
    }),
  ]
  const admin = [
    defineQuery({ name: 'ping', input: z.object({}), handler: async () => 'pong' }),
    defineCommand({
      name: 'settle-payment',
      input: z.object({ runId: z.string(), paid: z.boolean() }),
      workflow: ({ runId, paid }, { step }) => step.signal(runId, 'paid', paid),
    }),
    defineCommand({
      name: 'block',
      input: z.object({ id: z.string() }),
      workflow: ({ id }, { step }) => step.service.sales.updateCustomers({ id, blocked: true }),
    }),
  ]
  return [
    ...place({ module: 'catalog' }, [
      defineModel('Product', {
        sku: field.text().unique(),
        units: field.bigint(),
        cost: field.integer().nullable().secret(),
      }),
    ]),
    ...place({ module: 'sales' }, [
      defineModel('Customer', { blocked: field.boolean().default(false) }),
      defineModel('Order', { note: field.text() }),
      defineModel('Ledger', { total: field.decimal() }),
    ]),
    defineLink('customer', many('order')),
    ...place({ context: 'store' }, store),
    ...place({ context: 'admin' }, admin),
    defineRoute({
      method: 'POST',
      path: '/webhooks/:source',
      async handler(request, { command, params }) {
        const body = new Uint8Array(await request.arrayBuffer())
        if (request.headers.get('signature') !== sign(body)) throw new AppError('UNAUTHORIZED', 'Bad signature')
        const sku = new URL(request.url).searchParams.get('sku')
        if (sku) await command.addProduct({ sku })
        const headers = [
          ['set-cookie', 'a=1'],
          ['set-cookie', 'b=2'],
        ]
        return Response.json({ source: params.source, bytes: body.length }, { status: 201, headers })
      },
    }),
  ]
}
