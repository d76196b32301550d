import type pg from 'pg'

type Sender = { query(config: pg.QueryConfig<unknown[]>): Promise<pg.QueryResult> }

const prepared =
  <Values extends unknown[]>(name: string, text: string) =>
  (sender: Sender, ...values: Values) =>
    sender.query({ name, text, values: values as unknown[] })

/** The work as prepared statements, for peers that leave SQL to their user. */
export const statements = {
  addOrder: prepared<[id: string, customer: string]>(
    'order',
    `insert into "order" (id, customer, total) values ($1, $2, 19.90) returning *`,
  ),
  removeOrder: prepared<[id: string | undefined]>('unorder', 'delete from "order" where id = $1'),
  addLine: prepared<[id: string, orderId: string, productId: string, quantity: number]>(
    'line',
    'insert into line (id, order_id, product_id, quantity) values ($1, $2, $3, $4)',
  ),
  removeLine: prepared<[id: string | undefined]>('unline', 'delete from line where id = $1'),
  changeStock: prepared<[id: string | undefined, by: number]>(
    'stock',
    'update product set stock = stock + $2, updated_at = now() where id = $1',
  ),
  emit: prepared<[data: { id: string }]>('emit', `insert into outbox (name, data) values ('order.placed', $1)`),
}
