import { createHash } from 'node:crypto'
import { buildCatalog, defineLink, defineModel, field, many, place } from '@tessaline/core'
import type { DataSet } from '../harness/scenario.ts'

export const CUSTOMERS = 10_000
export const PRODUCTS = 5000

export const models = place({ module: 'shop' }, [
  defineModel('Category', { name: field.text() }),
  defineModel('Product', {
    title: field.text(),
    sku: field.text(),
    status: field.enum(['draft', 'active']),
    price: field.decimal(),
    stock: field.integer(),
  }).index(['status', 'price']),
  defineModel('Customer', { name: field.text(), email: field.text() }),
  defineModel('Address', { street: field.text(), city: field.text() }),
  defineModel('Order', { status: field.text(), total: field.decimal() }).index(['customer_id', 'created_at']),
  defineModel('Line', { quantity: field.integer(), price: field.decimal() }),
  defineLink('category', many('product')),
  defineLink('customer', many('order')),
  defineLink('order', many('line')),
  defineLink('product', many('line')),
  defineLink(many('customer'), many('address')),
])

/** Ids are as long as UUIDs, and ordered as the rows were made, as Tessaline's own are. */
export function idOf(n: number): string {
  const random = createHash('md5').update(String(n)).digest('hex').slice(0, 12)
  return `${n.toString(16).padStart(8, '0')}-0000-7000-8000-${random}`
}

const id = (n: string): string => `lpad(to_hex(${n}), 8, '0') || '-0000-7000-8000-' || left(md5((${n})::text), 12)`

function fill(table: string, count: number, columns: Record<string, string>): string {
  const time = `timestamptz '2026-01-01 00:00Z' + n * interval '61.007 seconds'`
  const all = { id: id('n'), ...columns, created_at: time, updated_at: time }
  return `insert into "${table}" (${Object.keys(all)}) select ${Object.values(all)} from generate_series(0, ${count - 1}) n;`
}

const money = (factor: number): string => `((n::bigint * ${factor} % 20000 + 100) / 100.0)::numeric(12, 2)`

export const dataSet: DataSet = {
  async load(url) {
    const { postgresDatabase } = await import('@tessaline/adapter-postgres')
    const { syncSchema } = await import('@tessaline/migrations')
    const database = postgresDatabase({ url })
    await syncSchema({ database, catalog: buildCatalog(models) })
    const script = [
      // The rows are consistent by construction, and checking each foreign key would triple the time.
      'set local session_replication_role = replica;',
      fill('category', 50, { name: `'Category ' || n` }),
      fill('product', PRODUCTS, {
        title: `'Product number ' || n`,
        sku: `'SKU-' || n`,
        status: `case when n % 10 = 9 then 'draft' else 'active' end`,
        price: money(7919),
        stock: 'n % 200',
        category_id: id('n % 50'),
      }),
      fill('customer', CUSTOMERS, { name: `'Customer ' || n`, email: `'customer' || n || '@example.com'` }),
      fill('address', 20_000, { street: `n || ' Long Street'`, city: `'City ' || n % 300` }),
      fill('order', 100_000, { status: `'paid'`, total: money(104_729), customer_id: id(`n % ${CUSTOMERS}`) }),
      fill('line', 300_000, {
        quantity: 'n % 4 + 1',
        price: money(7919),
        order_id: id('n / 3'),
        product_id: id(`n * 37 % ${PRODUCTS}`),
      }),
      `insert into customer_addresses_link (customer_id, address_id)
       select ${id('n / 3')}, ${id('n % 20000')} from generate_series(0, 29999) n;`,
    ]
    await database.transaction((transaction) => transaction.query({ text: script.join('\n'), script: true }))
    await database.query({ text: 'vacuum analyze', script: true })
    await database.query({ text: 'checkpoint', script: true })
    await database.close()
  },
}
