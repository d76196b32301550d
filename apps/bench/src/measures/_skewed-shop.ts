// Data that the reads were not tuned to: one customer has a third of the orders, and most have a few.
import { defineQueryGraph } from '@tessaline/app'
import { defineLink, defineModel, field, many, place } from '@tessaline/core'

const wideColumns = Array.from({ length: 170 }, (_, at) => `f${at}`)

export const definitions = [
  ...place({ module: 'shop' }, [
    defineModel('Tenant', { plan: field.text() }),
    defineModel('Customer', { name: field.text().searchable(), email: field.text().searchable() }),
    defineModel('Product', { title: field.text() }),
    defineModel('Order', {
      total: field.decimal(),
      status: field.text(),
      placed: field.integer(),
      rating: field.integer().nullable(),
    })
      .index(['placed'])
      .index(['rating']),
    defineModel('Line', { quantity: field.integer() }),
    defineModel('Sheet', Object.fromEntries(wideColumns.map((name) => [name, field.text()]))),
    defineLink('tenant', many('customer')),
    defineLink('customer', many('order')),
    defineLink('order', many('line')),
    defineLink('product', many('line')),
  ]),
  defineQueryGraph('*', { context: 'admin' }),
  defineQueryGraph({
    context: 'tenant',
    product: true,
    customer: (auth) => ({ tenant_id: auth.id }),
    order: (auth) => ({ 'customer.tenant_id': auth.id }),
    line: (auth) => ({ 'order.customer.tenant_id': auth.id }),
  }),
]

/** At scale 1: 1,000 customers, 10,000 orders and 30,000 lines. */
export function fillScript(scale: number): string {
  const series = (count: number): string => `from generate_series(0, ${count * scale - 1}) n;`
  return `
    set local session_replication_role = replica;
    insert into tenant (id, plan) select 't' || n, 'basic' ${series(20)}
    insert into product (id, title) select 'p' || n, 'Product ' || n ${series(500)}
    insert into customer (id, name, email, tenant_id)
      select 'c' || n, 'Name ' || md5(n::text), n || '@example.com', 't' || n / 50 ${series(1000)}
    insert into "order" (id, total, status, placed, rating, customer_id)
      select 'o' || n, n % 997, 's' || n % 5, n, nullif(n % 1000, 0), 'c' || case when n % 3 = 0 then 0 else n / 10 end
      ${series(10_000)}
    insert into line (id, quantity, order_id, product_id)
      select 'l' || n, n % 7, 'o' || n / 3, 'p' || n * 37 % ${500 * scale} ${series(30_000)}
    insert into sheet (id, ${wideColumns}) select 's' || n, ${wideColumns.map((name) => `'${name}-' || n`)} ${series(200)}`
}
