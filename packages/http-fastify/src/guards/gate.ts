import { createTelemetry, type HttpLimits } from '@tessaline/core'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { problemOf, sendProblem } from '../problem.ts'
import { type Handler, traced } from '../traced.ts'

/** Smaller bodies are bounded by the number of requests, so large uploads cannot crowd them out. */
const LARGE_BODY_BYTES = 16 * 1024

/** Sheds load with 503 before any work is done, so that memory stays bounded and a refused call is safe to repeat. */
export interface Gate {
  isClosing(): boolean
  /** Traces the handler, and counts it until it ends, even when its caller has hung up. */
  guard<Request extends FastifyRequest>(handler: Handler<Request>): Handler<Request>
  /** An `onRequest` hook that counts large bodies while they arrive. */
  admitBody(request: FastifyRequest, reply: FastifyReply, done: () => void): void
}

export function refuseAsBusy(reply: FastifyReply, detail: string): FastifyReply {
  return sendProblem(reply.header('retry-after', '1'), problemOf(503, 'UNAVAILABLE', detail, reply.request.id))
}

export function createGate(fastify: FastifyInstance, limits: HttpLimits): Gate {
  const telemetry = createTelemetry()
  let closing = false
  let working = 0
  let heldBytes = 0
  fastify.addHook('preClose', async () => {
    closing = true
  })

  return {
    isClosing: () => closing,

    guard: (untraced) => {
      const handler = traced(telemetry, untraced)
      return async (request, reply) => {
        if (closing) return refuseAsBusy(reply, 'The server is shutting down')
        if (working >= limits.concurrentRequests) return refuseAsBusy(reply, 'The server has too many requests')
        const { body } = request
        const bytes = typeof body === 'string' || body instanceof Uint8Array ? body.length : 0
        working++
        heldBytes += bytes
        try {
          return await handler(request, reply)
        } finally {
          working--
          heldBytes -= bytes
          // A kept-alive connection would hold the closing server open.
          if (closing && !reply.sent) reply.header('connection', 'close')
        }
      }
    },

    admitBody(request, reply, done) {
      const { headers } = request
      const bytes = headers['transfer-encoding'] ? limits.bodyBytes : Number(headers['content-length'] ?? 0)
      if (!(bytes > LARGE_BODY_BYTES) || bytes > limits.bodyBytes) return done()
      if (heldBytes > 0 && heldBytes + bytes > limits.bufferedBytes) {
        return void refuseAsBusy(reply, 'The server is receiving too many large requests')
      }
      let reserved = bytes
      heldBytes += reserved
      const release = () => {
        heldBytes -= reserved
        reserved = 0
      }
      // Neither event is certain: a refused body may never end, and a pipelined response may never start.
      request.raw.once('close', release)
      reply.raw.once('close', release)
      done()
    },
  }
}
