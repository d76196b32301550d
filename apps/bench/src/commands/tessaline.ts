import { defineCommand, z } from '@tessaline/app'
import { openApp } from '../harness/open-app.ts'
import type { Servers } from '../harness/scenario.ts'
import { count, models, type OrderSystem, type SagaSystem } from './work.ts'

/** Besides the one event that is asked for, it stores three automatic ones and an audit row. */
export async function tessalineOrders({ databaseUrl }: Servers, { readsFirst = false } = {}): Promise<OrderSystem> {
  const placeOrder = defineCommand({
    name: 'place-order',
    input: z.object({ customer: z.string(), productId: z.string(), quantity: z.int().min(1) }),
    async workflow({ customer, productId, quantity }, { step }) {
      const { shop } = step.service
      if (readsFirst) await shop.retrieveProduct(productId)
      const order = await shop.createOrders({ customer, total: '19.90' })
      await shop.createLines({ order_id: order.id, product_id: productId, quantity })
      await shop.updateProducts({ id: productId, stock: { $inc: -quantity } })
      await step.emit('order.placed', { id: order.id })
      return order
    },
  })
  const app = await openApp(databaseUrl, { definitions: [...models, placeOrder] })
  return {
    placeOrder: async (purchase) => app.command.placeOrder?.(purchase),
    countEvents: () =>
      count(databaseUrl, `select count(*) from tessaline.event_batch, unnest(names) name where name = 'order.placed'`),
    close: () => app.stop(),
  }
}

export async function tessalineSagas(
  { databaseUrl }: Servers,
  effect: (n: number) => Promise<number>,
): Promise<SagaSystem> {
  const saga = defineCommand({
    name: 'saga',
    input: z.object({ n: z.number() }),
    async workflow({ n }, { step }) {
      const reserved = await step.action('reserve', { run: () => effect(n), undo() {} })
      const charged = await step.action('charge', { run: () => effect(reserved), undo() {} })
      return step.action('ship', { run: () => effect(charged), undo() {} })
    },
  })
  const app = await openApp(databaseUrl, { definitions: [saga] })
  return {
    run: async (n) => (await app.command.saga?.({ n })) as number,
    countFinished: () => count(databaseUrl, `select count(*) from tessaline.audit where status = 'succeeded'`),
    close: () => app.stop(),
  }
}
