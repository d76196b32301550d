import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'
import { Webhook } from 'standardwebhooks'
import * as z from 'zod'

const MAX_ATTEMPTS = 200

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]']

export interface WebhookOptions {
  readonly webhookSecret: string
  /** The one origin besides loopback that may be sent webhooks. */
  readonly shopUrl?: string | undefined
}

/** Adds `POST /webhook-endpoints`. Gives a function that offers an event to each endpoint in turn until one takes it. */
export function webhookSender(
  server: FastifyInstance,
  { webhookSecret, shopUrl }: WebhookOptions,
): (event: object) => Promise<void> {
  const signer = new Webhook(webhookSecret)
  const endpoints: string[] = []

  server.post('/webhook-endpoints', async (request, reply) => {
    const { url } = z.object({ url: z.url({ protocol: /^https?$/ }) }).parse(request.body)
    const { hostname, origin } = new URL(url)
    // Whoever reaches the stand-in may register an endpoint, so it must not call just anywhere.
    if (!LOOPBACK.includes(hostname) && !(shopUrl && origin === new URL(shopUrl).origin)) {
      return reply.code(400).send({ message: `Start the stand-ins with PUBLIC_URL=${origin} to allow this endpoint` })
    }
    if (!endpoints.includes(url)) endpoints.push(url)
    return { url }
  })

  async function offer(url: string, id: string, body: string): Promise<boolean> {
    const now = new Date()
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': signer.sign(id, now, body),
    }
    const request = { method: 'POST', headers, body, redirect: 'manual', signal: AbortSignal.timeout(3000) } as const
    const response = await fetch(url, request).catch(() => undefined)
    await response?.body?.cancel()
    return response?.ok ?? false
  }

  let turn = 0
  return async (event) => {
    const id = `msg_${randomUUID()}`
    const first = turn++
    for (let attempt = 0; attempt < MAX_ATTEMPTS && server.server.listening; attempt++) {
      const url = endpoints[(first + attempt) % endpoints.length]
      if (url && (await offer(url, id, JSON.stringify(event)))) return
      await sleep(Math.min(100 * 2 ** attempt, 3000), undefined, { ref: false })
    }
  }
}
