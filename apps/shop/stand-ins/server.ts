import fastify from 'fastify'
import { ZodError } from 'zod'
import { analytics } from './analytics.ts'
import { courier } from './courier.ts'
import { flakiness } from './flakiness.ts'
import { geocoder } from './geocoder.ts'
import { payments } from './payments.ts'
import type { WebhookOptions } from './webhook-sender.ts'

export interface StandInOptions extends WebhookOptions {
  readonly host?: string
  readonly port?: number
  /** How long a bank transfer takes to settle, and a courier to accept a parcel. */
  readonly paceMs: number
}

/**
 * Serves stand-ins for a payment provider, a courier, a geocoder and an analytics service, by default on loopback.
 * They speak real HTTP, move no money and no parcels, and keep what they know in memory.
 */
export async function startStandIns(options: StandInOptions) {
  const server = fastify({ forceCloseConnections: true })
  server.addHook('onRequest', async (_request, reply) => {
    reply.header('x-stand-in', 'true')
  })
  server.setErrorHandler((error, _request, reply) => {
    if (error instanceof ZodError) return reply.code(400).send({ issues: error.issues })
    return reply.send(error)
  })
  flakiness(server)
  await server.register(payments, { ...options, prefix: '/payments' })
  await server.register(courier, { ...options, prefix: '/courier' })
  await server.register(geocoder, { prefix: '/geocoder' })
  await server.register(analytics, { prefix: '/analytics' })
  const url = await server.listen({ host: options.host ?? '127.0.0.1', port: options.port ?? 0 })
  return { url, server }
}
