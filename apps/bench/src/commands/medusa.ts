import { createStep, createWorkflow, StepResponse, WorkflowResponse } from '@medusajs/workflows-sdk'
import { newId } from '@tessaline/core'
import pg from 'pg'
import type { Servers } from '../harness/scenario.ts'
import { statements } from './statements.ts'
import { countOutbox, type OrderSystem, type Purchase } from './work.ts'

/** The workflow engine alone, in memory. Each step is one prepared statement, with none of Medusa's ORM. */
export function medusaOrders({ databaseUrl }: Servers): OrderSystem {
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 10 })
  const createOrder = createStep(
    'create-order',
    async ({ customer }: Purchase) => {
      const { rows } = await statements.addOrder(pool, newId(), customer)
      return new StepResponse<{ id: string }, string>(rows[0], rows[0].id)
    },
    async (id) => void (await statements.removeOrder(pool, id)),
  )
  const createLine = createStep(
    'create-line',
    async ({ orderId, purchase }: { orderId: string; purchase: Purchase }) => {
      const id = newId()
      await statements.addLine(pool, id, orderId, purchase.productId, purchase.quantity)
      return new StepResponse(id)
    },
    async (id) => void (await statements.removeLine(pool, id)),
  )
  const lowerStock = createStep(
    'lower-stock',
    async (purchase: Purchase) => {
      await statements.changeStock(pool, purchase.productId, -purchase.quantity)
      return new StepResponse(purchase)
    },
    async (purchase) => void (await statements.changeStock(pool, purchase?.productId, purchase?.quantity ?? 0)),
  )
  const emit = createStep('emit', async (id: string) => {
    await statements.emit(pool, { id })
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
    countEvents: () => countOutbox(databaseUrl),
    close: () => pool.end(),
  }
}
