import type { Telemetry } from '@tessaline/core'
import type { FastifyReply, FastifyRequest } from 'fastify'

export type Handler<Request> = (request: Request, reply: FastifyReply) => Promise<unknown>

/** Runs one route's handler in a span that continues the caller's trace. */
export function traced<Request extends FastifyRequest>(
  telemetry: Telemetry,
  handler: Handler<Request>,
): Handler<Request> {
  // The route's pattern, since callers could make any number of names out of addresses.
  let pattern: string | undefined
  return (request, reply) => {
    pattern ??= request.routeOptions.url
    const given = request.headers.traceparent
    const traceparent = typeof given === 'string' ? given : undefined
    return telemetry.trace('request', `${request.method} ${pattern}`, { traceparent }, () => handler(request, reply))
  }
}
