import { and, defineRelations, eq, getColumns, gte, sql } from 'drizzle-orm'
import { drizzle } from 'drizzle-orm/node-postgres'
import { integer, numeric, pgTable, text, timestamp } from 'drizzle-orm/pg-core'
import pg from 'pg'
import type { ReadName } from './work.ts'

const common = () => ({
  id: text().primaryKey(),
  created_at: timestamp({ withTimezone: true, precision: 3 }).notNull(),
  updated_at: timestamp({ withTimezone: true, precision: 3 }).notNull(),
})

const category = pgTable('category', { ...common(), name: text() })
const product = pgTable('product', {
  ...common(),
  title: text(),
  sku: text(),
  status: text(),
  price: numeric(),
  stock: integer(),
  category_id: text(),
})
const customer = pgTable('customer', { ...common(), name: text(), email: text() })
const address = pgTable('address', { ...common(), street: text(), city: text() })
const order = pgTable('order', { ...common(), status: text(), total: numeric(), customer_id: text() })
const line = pgTable('line', {
  ...common(),
  quantity: integer(),
  price: numeric(),
  order_id: text(),
  product_id: text(),
})
const link = pgTable('customer_addresses_link', { customer_id: text(), address_id: text() })

const relations = defineRelations({ category, product, customer, address, order, line, link }, (r) => ({
  product: { category: r.one.category({ from: r.product.category_id, to: r.category.id }) },
  customer: {
    orders: r.many.order({ from: r.customer.id, to: r.order.customer_id }),
    addresses: r.many.address({
      from: r.customer.id.through(r.link.customer_id),
      to: r.address.id.through(r.link.address_id),
    }),
  },
  order: { lines: r.many.line({ from: r.order.id, to: r.line.order_id }) },
  line: { product: r.one.product({ from: r.line.product_id, to: r.product.id }) },
}))

/** Prepared statements and JIT row mappers, with the SQL-like builder wherever one join is enough. */
export function openDrizzle(connectionString: string) {
  // PostgreSQL's own JIT is off on both sides.
  const client = new pg.Pool({ connectionString, max: 10, options: '-c jit=off' })
  const db = drizzle({ client, relations, jit: true })
  const argument = sql.placeholder('argument')
  const isActive = eq(product.status, 'active')
  // A bound LIMIT would have PostgreSQL plan each run anew, so the limits are written into the SQL.
  const fixed = (limit: number) => sql.raw(String(limit)) as unknown as number
  const customers = { where: { id: { gte: argument } }, orderBy: { id: 'asc' }, limit: fixed(50) } as const
  const statements = {
    'by-id': db
      .select()
      .from(product)
      .where(and(eq(product.id, argument), isActive))
      .prepare('by_id'),
    list: db
      .select({ ...getColumns(product), category })
      .from(product)
      .leftJoin(category, eq(category.id, product.category_id))
      .where(and(isActive, gte(product.price, argument)))
      .orderBy(product.price, product.id)
      .limit(fixed(20))
      .prepare('list'),
    nested: db.query.customer
      .findMany({
        ...customers,
        with: {
          orders: {
            orderBy: { created_at: 'desc', id: 'asc' },
            limit: fixed(5),
            with: { lines: { orderBy: { id: 'asc' }, with: { product: { where: { status: 'active' } } } } },
          },
        },
      })
      .prepare('nested'),
    pivot: db.query.customer
      .findMany({ ...customers, with: { addresses: { orderBy: { id: 'asc' } } } })
      .prepare('pivot'),
    flat: db.select().from(order).where(gte(order.id, argument)).orderBy(order.id).limit(fixed(1000)).prepare('flat'),
  }
  return {
    read: (name: ReadName, argument: string): Promise<unknown[]> => statements[name].execute({ argument }),
    close: () => client.end(),
  }
}
