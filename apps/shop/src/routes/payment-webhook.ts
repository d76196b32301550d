import { defineRoute } from '@tessaline/app'
import { payments } from '../../services/payments.ts'

export default defineRoute({
  method: 'POST',
  path: '/webhooks/payments',
  handler: async (request, { command }) => {
    const charge = payments.readWebhook(await request.text(), request.headers)
    if (!charge) return new Response('The signature is missing or wrong', { status: 401 })
    // The provider may send an event twice. The key makes the second one do nothing.
    await command.settlePayment(
      { runId: charge.metadata.runId, paid: charge.status === 'succeeded' },
      { idempotencyKey: `settle:${charge.id}` },
    )
    return new Response(null, { status: 204 })
  },
})
