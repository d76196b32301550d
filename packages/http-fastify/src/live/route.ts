import { AppError, type IApiPort, type IClockPort, type LiveSettings, parseInput } from '@tessaline/core'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { bodyBytes, refuseAsBusy } from '../guards/gate.ts'
import { parseBody } from '../input/json.ts'
import { type ContextParts, requireGraph } from '../routes/context-routes.ts'
import { createHub } from './hub.ts'
import { sharingKey } from './sharing-key.ts'
import { type LiveStream, openStream } from './stream.ts'

/** The levels that the request puts around each graph query. */
const ENVELOPE_DEPTH = 3

const LiveRequest = z.strictObject({
  subscriptions: z
    .array(z.strictObject({ id: z.string().max(64), graph: z.unknown(), hash: z.string().max(64).optional() }))
    .min(1),
})

/**
 * Gives the function that adds `POST /live` to a context. The request lists all of a client's subscriptions and the
 * answer is their stream, so the server holds nothing between connections, and any process can take the next one.
 */
export function createLiveRoutes(root: FastifyInstance, api: IApiPort, settings: LiveSettings, clock: IClockPort) {
  const hub = createHub(api, settings, clock)
  const streams = new Set<LiveStream>()
  let subscribed = 0
  let heldBytes = 0

  root.addHook('preClose', async () => {
    for (const stream of streams) stream.end('closing')
    await hub.close()
  })

  return (fastify: FastifyInstance, { calls, gate, limits }: ContextParts): void => {
    const handler = gate.guard(async (request, reply) => {
      const caller = await calls.authenticate(request)
      requireGraph(calls)
      const body = parseBody(request.body, limits.jsonDepth + ENVELOPE_DEPTH)
      const { subscriptions } = await parseInput(LiveRequest, body, 'live queries')
      if (subscriptions.length > settings.subscriptionsPerConnection) {
        const most = settings.subscriptionsPerConnection
        throw new AppError(
          'LIMIT_EXCEEDED',
          `One connection can hold ${most} live queries, not ${subscriptions.length}`,
        )
      }
      if (!gate.isClosing()) await hub.listen()
      if (gate.isClosing()) return refuseAsBusy(reply, 'The server is shutting down')
      const bytes = bodyBytes(request)
      if (subscribed + subscriptions.length > settings.subscriptions || heldBytes + bytes > limits.bufferedBytes) {
        return refuseAsBusy(reply, 'The server has too many live queries')
      }

      const out = reply.hijack().raw
      // With no socket of its own, it has hung up or is queued behind another response, and would never say "close".
      if (out.destroyed || !out.socket) return void out.destroy()
      for (const [name, value] of Object.entries(reply.getHeaders()))
        if (value !== undefined) out.setHeader(name, value)
      out.writeHead(200, {
        'content-type': 'text/event-stream; charset=utf-8',
        'cache-control': 'no-store, no-transform',
        'x-accel-buffering': 'no',
        connection: 'close',
      })
      out.write(':\n\n')

      const callerKey = sharingKey(caller)
      subscribed += subscriptions.length
      heldBytes += bytes
      const stream = openStream(out, {
        hub,
        clock,
        settings,
        expiresAt: caller.expiresAt,
        subscriptions: subscriptions.map(({ id, graph, hash }) => ({
          id,
          hash,
          key: `${callerKey} ${JSON.stringify(graph)}`,
          read: async () => calls.graph(caller, graph),
        })),
        onEnd() {
          streams.delete(stream)
          subscribed -= subscriptions.length
          heldBytes -= bytes
        },
      })
      streams.add(stream)
    })
    fastify.post('/live', handler)
  }
}
