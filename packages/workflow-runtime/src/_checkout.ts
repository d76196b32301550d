import { AppError, type IDatabasePort } from '@tessaline/core'
import { command, select } from './_shop.ts'

/** A payment provider that keeps its own books, and honours idempotency keys. */
export const PROVIDER_TABLE =
  'create table payment (key text primary key, buyer text not null, amount integer not null)'

export type Stage = 'charge' | 'charged' | 'refund'

/** The buyer's name is also the id of the product. `at` lets a test hold the process up. */
export function checkout(provider: IDatabasePort, at: (stage: Stage, buyer: string) => unknown = () => {}) {
  const book = (key: string, buyer: string, amount: number) =>
    select(provider, 'insert into payment values ($1, $2, $3) on conflict do nothing', key, buyer, amount)
  return command('checkout', async ({ step }, { buyer, ends = 'well', sleepMs }) => {
    await step.service.catalog.update(buyer, { stock: { $inc: -1 } })
    const order = await step.service.sales.createOrders({ buyer })
    await step.action('charge', {
      async run({ idempotencyKey }) {
        await at('charge', buyer)
        if (ends === 'declined') throw new Error('Declined')
        await book(idempotencyKey, buyer, 10)
        await at('charged', buyer)
      },
      async undo(_charge, { idempotencyKey }) {
        await at('refund', buyer)
        await book(idempotencyKey, buyer, -10)
      },
    })
    if (sleepMs) await step.sleep('cool-off', sleepMs)
    await step.service.sales.updateOrders({ id: order.id, status: 'paid' })
    await step.emit('order.placed', { id: order.id })
    if (ends === 'badly') throw new AppError('CONFLICT', 'No courier')
    return order.id
  })
}
