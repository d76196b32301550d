import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { oncePerKey } from './idempotency.ts'
import { type WebhookOptions, webhookSender } from './webhook-sender.ts'

/** Like a provider's test cards, each method has a fixed outcome. */
const METHODS = {
  card: { status: 'succeeded', risk: 'normal' },
  declined_card: { status: 'declined', risk: 'normal' },
  flagged_card: { status: 'succeeded', risk: 'high' },
  transfer: { status: 'pending', risk: 'normal' },
  returned_transfer: { status: 'pending', risk: 'normal' },
} as const

const ChargeRequest = z.object({
  amountCents: z.int().positive(),
  method: z.keyof(z.object(METHODS)),
  metadata: z.record(z.string(), z.string()),
})

export interface LedgerEntry extends z.infer<typeof ChargeRequest> {
  readonly id: string
  readonly risk: 'normal' | 'high'
  status: 'pending' | 'succeeded' | 'declined' | 'refunded'
}

export async function payments(server: FastifyInstance, options: WebhookOptions & { paceMs: number }) {
  const ledger = new Map<string, LedgerEntry>()
  const once = oncePerKey<LedgerEntry>()
  const sendWebhook = webhookSender(server, options)

  async function settleLater(charge: LedgerEntry): Promise<void> {
    await sleep(options.paceMs, undefined, { ref: false })
    if (charge.status !== 'pending') return
    charge.status = charge.method === 'transfer' ? 'succeeded' : 'declined'
    await sendWebhook({ type: 'charge.settled', data: { ...charge } })
  }

  server.post('/charges', async (request) =>
    once(request, () => {
      const input = ChargeRequest.parse(request.body)
      const charge: LedgerEntry = { id: `ch_${randomUUID()}`, ...input, ...METHODS[input.method] }
      ledger.set(charge.id, charge)
      if (charge.status === 'pending') void settleLater(charge)
      return { ...charge }
    }),
  )

  server.post<{ Params: { id: string } }>('/charges/:id/refund', async (request, reply) => {
    const charge = ledger.get(request.params.id)
    if (!charge) return reply.code(404).send({ message: 'No such charge' })
    if (charge.status !== 'declined') charge.status = 'refunded'
    return charge
  })

  server.get('/charges', async () => [...ledger.values()])
}
