import { buildCatalog, defineLink, defineModel, field, many, place } from '@tessaline/core'
import pg from 'pg'
import type { Contestant, Servers } from '../harness/scenario.ts'
import { throughput } from '../harness/throughput.ts'

const CALLERS = 64
const PRODUCTS = 5000
const STOCK = 1_000_000

export const models = place({ module: 'shop' }, [
  defineModel('Product', { title: field.text(), stock: field.integer() }),
  defineModel('Order', { customer: field.text(), total: field.decimal() }),
  defineModel('Line', { quantity: field.integer() }),
  defineLink('order', many('line')),
  defineLink('product', many('line')),
])

export interface Purchase {
  readonly customer: string
  readonly productId: string
  readonly quantity: number
}

/** Inserts an order and its line, lowers the product's stock, and records one event. */
export interface OrderSystem {
  placeOrder(purchase: Purchase): Promise<unknown>
  countEvents(): Promise<number>
  close(): Promise<void>
}

/** Both sides get the same tables, with their keys and indexes. */
async function prepareTables(url: string): Promise<void> {
  const { postgresDatabase } = await import('@tessaline/adapter-postgres')
  const { syncSchema } = await import('@tessaline/migrations')
  const database = postgresDatabase({ url })
  await syncSchema({ database, catalog: buildCatalog(models) })
  const text = `
    insert into product (id, title, stock) select 'product-' || n, 'Product ' || n, ${STOCK} from generate_series(0, ${PRODUCTS - 1}) n;
    insert into "order" (id, customer, total) select '0-' || n, 'earlier', 0 from generate_series(1, 20000) n;
    create table outbox (id bigint generated always as identity primary key, name text not null, data jsonb not null);
    analyze product, "order"`
  await database.query({ text, script: true })
  await database.close()
}

export async function count(connectionString: string, text: string): Promise<number> {
  const client = new pg.Client({ connectionString })
  await client.connect()
  return client
    .query(text)
    .then(({ rows }) => Number(rows[0].count))
    .finally(() => client.end())
}

export const countOutbox = (url: string): Promise<number> => count(url, 'select count(*) from outbox')

export async function placingOrders(servers: Servers, open: () => Promise<OrderSystem>): Promise<Contestant> {
  await prepareTables(servers.databaseUrl)
  const system = await open()
  let placed = 0
  const purchase = (n: number): Purchase => ({
    customer: `customer-${n % 1000}`,
    productId: `product-${(n * 37) % PRODUCTS}`,
    quantity: 1,
  })
  const each = async (text: string) => (await count(servers.databaseUrl, text)) / placed
  return {
    round: () =>
      throughput({ callers: CALLERS, seconds: servers.seconds }, () => system.placeOrder(purchase(placed++))),
    evidence: async () => ({
      orders: await each(`select count(*) from "order" where customer <> 'earlier'`),
      lines: await each('select count(*) from line'),
      sold: await each(`select sum(${STOCK} - stock) as count from product`),
      events: (await system.countEvents()) / placed,
    }),
    close: () => system.close(),
  }
}

/** Runs three durable steps in turn, each of which calls `effect` with what the one before gave. */
export interface SagaSystem {
  run(n: number): Promise<number>
  countFinished(): Promise<number>
  close(): Promise<void>
}

export async function runningSagas(
  { seconds }: Servers,
  open: (effect: (n: number) => Promise<number>) => Promise<SagaSystem>,
): Promise<Contestant> {
  const tally = { runs: 0, effects: 0, right: 0 }
  const system = await open(async (n) => {
    tally.effects++
    return n + 1
  })
  async function run(n: number): Promise<void> {
    tally.runs++
    if ((await system.run(n)) === n + 3) tally.right++
  }
  return {
    round: () => throughput({ callers: CALLERS, seconds }, run),
    evidence: async () => [tally.effects, tally.right, await system.countFinished()].map((total) => total / tally.runs),
    close: () => system.close(),
  }
}
