import { createStep, createWorkflow, StepResponse, WorkflowResponse } from '@medusajs/workflows-sdk'
import { newId } from '@tessaline/core'
import pg from 'pg'
import type { Servers } from '../harness/scenario.ts'
import { count, type OrderSystem, type Purchase } from './work.ts'

/** The workflow engine alone, in memory. Each step is one prepared statement, with none of Medusa's ORM. */
export function medusaOrders({ databaseUrl }: Servers): OrderSystem {
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 10 })
  const send = (name: string, text: string, ...values: unknown[]) => pool.query({ name, text, values })
  const changeStock = (id: string | undefined, by: number) =>
    send('stock', 'update product set stock = stock + $2, updated_at = now() where id = $1', id, by)

  const createOrder = createStep(
    'create-order',
    async ({ customer }: Purchase) => {
      const { rows } = await send(
        'order',
        'insert into "order" (id, customer, total) values ($1, $2, $3) returning *',
        newId(),
        customer,
        '19.90',
      )
      return new StepResponse<{ id: string }, string>(rows[0], rows[0].id)
    },
    async (id) => void (await send('unorder', 'delete from "order" where id = $1', id)),
  )
  const createLine = createStep(
    'create-line',
    async ({ orderId, purchase }: { orderId: string; purchase: Purchase }) => {
      const id = newId()
      await send(
        'line',
        'insert into line (id, order_id, product_id, quantity) values ($1, $2, $3, $4)',
        id,
        orderId,
        purchase.productId,
        purchase.quantity,
      )
      return new StepResponse(id)
    },
    async (id) => void (await send('unline', 'delete from line where id = $1', id)),
  )
  const lowerStock = createStep(
    'lower-stock',
    async (purchase: Purchase) => {
      await changeStock(purchase.productId, -purchase.quantity)
      return new StepResponse(purchase)
    },
    async (purchase) => void (await changeStock(purchase?.productId, purchase?.quantity ?? 0)),
  )
  const emit = createStep('emit', async (id: string) => {
    await send('emit', 'insert into outbox (name, data) values ($1, $2)', 'order.placed', { id })
  })
  const workflow = createWorkflow('place-order', (purchase: Purchase) => {
    const order = createOrder(purchase)
    createLine({ orderId: order.id, purchase })
    lowerStock(purchase)
    emit(order.id)
    return new WorkflowResponse(order)
  })
  return {
    placeOrder: (input) => workflow().run({ input }),
    countEvents: () => count(databaseUrl, 'select count(*) from outbox'),
    close: () => pool.end(),
  }
}
