import { Webhook } from 'standardwebhooks'
import * as z from 'zod'
import { type CallOptions, call, webhookSecret } from './connection.ts'

/** The stand-in's test methods. A real shop would take a provider's token here, and never a card number. */
export const PaymentMethod = z.enum(['card', 'declined_card', 'flagged_card', 'transfer', 'returned_transfer'])

const Charge = z.object({
  id: z.string(),
  status: z.enum(['pending', 'succeeded', 'declined', 'refunded']),
  risk: z.enum(['normal', 'high']),
  metadata: z.object({ orderId: z.string(), runId: z.string() }),
})

export type Charge = z.infer<typeof Charge>

interface ChargeRequest {
  readonly amountCents: number
  readonly method: z.infer<typeof PaymentMethod>
  readonly metadata: Charge['metadata']
}

export const payments = {
  charge: (request: ChargeRequest, options: CallOptions) =>
    call('/payments/charges', Charge, { body: request, ...options }),

  /** Also cancels a transfer that has not arrived yet. A declined charge stays as it is. */
  refund: (id: string, options: CallOptions) =>
    call(`/payments/charges/${id}/refund`, Charge, { body: {}, ...options }),

  registerWebhook: (url: string) => call('/payments/webhook-endpoints', z.unknown(), { body: { url } }),

  /** The charge that a webhook is about, or `undefined` unless the provider signed these very bytes just now. */
  readWebhook(body: string, headers: Headers): Charge | undefined {
    try {
      const event = new Webhook(webhookSecret).verify(body, Object.fromEntries(headers))
      return z.object({ data: Charge }).parse(event).data
    } catch {
      return undefined
    }
  },
}
