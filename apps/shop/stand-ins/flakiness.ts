import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod'

const Flakiness = z.object({
  seed: z.int().default(0),
  /** The share of requests that fail: half before they take effect, and half after, when only the answer is lost. */
  failureRate: z.number().min(0).max(1).default(0),
  maxDelayMs: z.number().min(0).max(60_000).default(0),
})

/** `PUT /flakiness` makes every stand-in slow and unreliable, and `{}` makes them well again. */
export function flakiness(server: FastifyInstance): void {
  let settings = Flakiness.parse({})
  let draws = 0
  const draw = () => createHash('sha256').update(`${settings.seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32
  const isExempt = (url: string) => url === '/flakiness' || url.endsWith('/webhook-endpoints')

  server.put('/flakiness', async (request) => {
    settings = Flakiness.parse(request.body)
    return settings
  })

  server.addHook('preHandler', async (request, reply) => {
    if (isExempt(request.url)) return
    if (settings.maxDelayMs > 0) await sleep(draw() * settings.maxDelayMs)
    if (draw() < settings.failureRate / 2) return reply.code(503).send({ message: 'The stand-in is being flaky' })
  })

  server.addHook('onSend', async (request) => {
    if (!isExempt(request.url) && draw() < settings.failureRate / 2) request.socket.destroy()
  })
}
