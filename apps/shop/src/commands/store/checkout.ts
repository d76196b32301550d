import { randomBytes } from 'node:crypto'
import { AppError, defineCommand, z } from '@tessaline/app'
import { PaymentMethod } from '../../../services/payments.ts'

const TRANSFER_TIMEOUT_MS = 3 * 24 * 3600 * 1000

const Line = z.object({ productId: z.string(), quantity: z.int().min(1).max(10) })

// Any throw below undoes all that came before it, newest first: the refund, then the order, then the stock.
export default defineCommand({
  name: 'checkout',
  context: 'store',
  description: 'Reserves the stock, creates the order and takes the payment, or does none of it.',
  input: z.object({
    lines: z
      .array(Line)
      .min(1)
      .max(50)
      .refine((lines) => new Set(lines.map((line) => line.productId)).size === lines.length, 'List each product once'),
    address: z.string().trim().min(5, 'Enter a delivery address').max(300),
    paymentMethod: PaymentMethod,
  }),
  workflow: async (input, { step, auth, runId, capabilities: { payments } }) => {
    if (!auth) throw new AppError('UNAUTHORIZED', 'Sign in to check out')

    // The store's scope applies here too, so a draft cannot be bought.
    const products = await step.service.catalog.list({ id: input.lines.map(({ productId }) => productId) })
    const lines = input.lines.map(({ productId, quantity }) => {
      const product = products.find(({ id }) => id === productId)
      if (!product) throw new AppError('NOT_FOUND', 'A product in your cart is no longer sold')
      return { productId, quantity, title: product.title, unitCents: product.price_cents }
    })
    const amountCents = lines.reduce((sum, line) => sum + line.quantity * line.unitCents, 0)

    await step.workflow.inventory.reserveStock({ lines })

    const number = await step.value('number', () => randomBytes(5).toString('hex').toUpperCase())
    const order = await step.service.orders.create({ number, customer_id: auth.id, total_cents: amountCents })
    await step.service.orders.createShipments({ order_id: order.id, address: input.address })
    await step.service.orders.createOrderLines(
      lines.map(({ productId, title, quantity, unitCents }) => ({
        order_id: order.id,
        product_id: productId,
        title,
        quantity,
        unit_cents: unitCents,
      })),
    )

    const request = { amountCents, method: input.paymentMethod, metadata: { orderId: order.id, runId } }
    const charge = await step.action('charge', {
      run: ({ idempotencyKey, signal }) => payments.charge(request, { idempotencyKey, signal }),
      undo: ({ id }, { idempotencyKey, signal }) => payments.refund(id, { idempotencyKey, signal }),
      timeoutMs: 10_000,
      retries: 7,
    })
    if (charge.status === 'declined') throw new AppError('INVALID_DATA', 'Your card was declined')
    if (charge.risk === 'high') throw new AppError('FORBIDDEN', 'We could not accept this card, and have refunded it')

    const receipt = { id: order.id, number }
    if (charge.status === 'pending') {
      await step.respond(receipt)
      // Sent by the provider's webhook: see src/routes/payment-webhook.ts.
      const { paid } = await step.waitFor<{ paid: boolean }>('payment-settled', { timeoutMs: TRANSFER_TIMEOUT_MS })
      if (!paid) throw new AppError('INVALID_DATA', 'Your bank returned the transfer')
    }

    await step.service.orders.update(order.id, { status: 'paid', charge_id: charge.id })
    await step.emit('order.placed', { id: order.id })
    return receipt
  },
})
