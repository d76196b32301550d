import { createTelemetry, type HttpLimits, type ILoggerPort } from '@tessaline/core'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { problemOf, sendProblem } from '../problem.ts'
import { type Handler, traced } from '../traced.ts'
import { Backlog } from './backlog.ts'
import { createIntake } from './intake.ts'

const WARN_EVERY_MS = 10_000
/** Smaller bodies are bounded by the number of requests, so large uploads cannot crowd them out. */
const LARGE_BODY_BYTES = 16 * 1024

/** The decorator that marks a server as made for the plugin alone. */
export const OWN_SERVER = Symbol('tessaline.ownServer')

/** Sheds load with 503 before any work is done, so that memory stays bounded and a refused call is safe to repeat. */
export interface Gate {
  isClosing(): boolean
  /**
   * Traces the handler, and counts it until it ends, even when its caller has hung up. On a route that serves several
   * endpoints, `endpointOf` tells them apart, so that the overload of one does not refuse the others.
   */
  guard<Request extends FastifyRequest>(
    handler: Handler<Request>,
    endpointOf?: (request: Request) => string,
  ): Handler<Request>
  /** An `onRequest` hook that counts large bodies while they arrive. */
  admitBody(request: FastifyRequest, reply: FastifyReply, done: () => void): void
}

export const bodyBytes = ({ body }: FastifyRequest): number => (body instanceof Uint8Array ? body.length : 0)

export function refuseAsBusy(reply: FastifyReply, detail: string): FastifyReply {
  return sendProblem(reply.header('retry-after', '1'), problemOf(503, 'UNAVAILABLE', detail, reply.request.id))
}

export function createGate(fastify: FastifyInstance, limits: HttpLimits, logger: ILoggerPort): Gate {
  const telemetry = createTelemetry()
  const turnToStart = createIntake(fastify.hasDecorator(OWN_SERVER) ? fastify.server : undefined)
  let closing = false
  let working = 0
  let heldBytes = 0
  let warnedAt = -Infinity
  fastify.addHook('preClose', async () => {
    closing = true
  })

  function refuseAsOverloaded(reply: FastifyReply): FastifyReply {
    if (performance.now() - warnedAt >= WARN_EVERY_MS) {
      warnedAt = performance.now()
      const { routeOptions, id } = reply.request
      logger.warn('The server is overloaded, and refuses requests', { route: routeOptions.url, working, requestId: id })
    }
    return refuseAsBusy(reply, 'The server has too many requests')
  }

  return {
    isClosing: () => closing,

    guard(untraced, endpointOf = () => '') {
      const handler = traced(telemetry, untraced)
      // Idle endpoints are left out, so names that callers make up cannot fill it.
      const backlogs = new Map<string, Backlog>()
      return async (request, reply) => {
        if (closing) return refuseAsBusy(reply, 'The server is shutting down')
        const arrivedAt = performance.now()
        const endpoint = endpointOf(request)
        const backlog = backlogs.get(endpoint) ?? new Backlog(arrivedAt)
        if (!backlog.enter(arrivedAt, working < limits.concurrentRequests)) return refuseAsOverloaded(reply)
        const bytes = bodyBytes(request)
        backlogs.set(endpoint, backlog)
        working++
        heldBytes += bytes
        try {
          await turnToStart()
          if (backlog.isOverdue(arrivedAt)) return refuseAsOverloaded(reply)
          const answer = await handler(request, reply)
          backlog.answered(arrivedAt, performance.now())
          return answer
        } finally {
          working--
          heldBytes -= bytes
          backlog.leave()
          if (backlog.isIdle) backlogs.delete(endpoint)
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
