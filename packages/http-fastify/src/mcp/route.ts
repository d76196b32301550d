import { AppError } from '@tessaline/core'
import type { FastifyInstance } from 'fastify'
import { parseBody } from '../input/json.ts'
import { problemOf, sendProblem } from '../problem.ts'
import type { ContextParts } from '../routes/context-routes.ts'
import { toWebRequest } from '../routes/web-request.ts'

/** The levels that a JSON-RPC message puts around a tool's arguments. */
const ENVELOPE_DEPTH = 2

/** Stateless MCP over HTTP. The MCP SDK is loaded by the first call, which keeps it out of the boot. */
export function addMcpRoute(fastify: FastifyInstance, parts: ContextParts, origins: readonly string[]): void {
  const { calls, gate, limits } = parts

  fastify.post(
    '/mcp',
    gate.guard(async (request, reply) => {
      // MCP asks for this check, against pages that point a name of their own at a local server.
      const { origin } = request.headers
      if (origin !== undefined && !origins.includes(origin) && !origins.includes('*')) {
        throw new AppError('FORBIDDEN', 'Pages of this origin may not use MCP; list it in http.cors.origin')
      }
      const caller = await calls.authenticate(request)
      const message = parseBody(request.body, limits.jsonDepth + ENVELOPE_DEPTH)
      // A batch would pass the limits on requests as one.
      if (Array.isArray(message)) throw new AppError('INVALID_DATA', 'Send one MCP message in each request')
      const { answerMcp } = await import('./server.ts')
      return answerMcp(toWebRequest(request, reply), message, { ...parts, caller, reply })
    }),
  )

  fastify.route({
    method: ['GET', 'DELETE'],
    url: '/mcp',
    handler(request, reply) {
      const problem = problemOf(405, 'INVALID_DATA', 'This MCP endpoint is stateless, and takes only POST', request.id)
      sendProblem(reply.header('allow', 'POST'), problem)
    },
  })
}
