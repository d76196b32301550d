import { newId } from '@tessaline/core'
import { eq, sql } from 'drizzle-orm'
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres'
import { integer, jsonb, numeric, pgTable, text, timestamp } from 'drizzle-orm/pg-core'
import pg from 'pg'
import type { Servers } from '../harness/scenario.ts'
import { countOutbox, type OrderSystem, type Purchase } from './work.ts'

const common = () => ({
  id: text().primaryKey(),
  created_at: timestamp({ withTimezone: true, precision: 3 }).defaultNow(),
  updated_at: timestamp({ withTimezone: true, precision: 3 }).defaultNow(),
})
const product = pgTable('product', { ...common(), title: text(), stock: integer() })
const order = pgTable('order', { ...common(), customer: text(), total: numeric() })
const line = pgTable('line', { ...common(), quantity: integer(), order_id: text(), product_id: text() })
const outbox = pgTable('outbox', { name: text(), data: jsonb() })

async function writeOrder(db: Pick<NodePgDatabase, 'insert' | 'update'>, { customer, productId, quantity }: Purchase) {
  const id = newId()
  const [created] = await db.insert(order).values({ id, customer, total: '19.90' }).returning()
  await db.insert(line).values({ id: newId(), order_id: id, product_id: productId, quantity })
  await db
    .update(product)
    .set({ stock: sql`${product.stock} - ${quantity}`, updated_at: sql`now()` })
    .where(eq(product.id, productId))
  await db.insert(outbox).values({ name: 'order.placed', data: { id } })
  return created
}

/** One transaction, with no validation, audit or retry. */
export function drizzleOrders({ databaseUrl }: Servers, { readsFirst = false } = {}): OrderSystem {
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 10 })
  const db = drizzle({ client: pool })
  return {
    placeOrder: (purchase) =>
      db.transaction(async (transaction) => {
        if (readsFirst)
          await transaction.select().from(product).where(eq(product.id, purchase.productId)).for('no key update')
        return writeOrder(transaction, purchase)
      }),
    countEvents: () => countOutbox(databaseUrl),
    close: () => pool.end(),
  }
}
