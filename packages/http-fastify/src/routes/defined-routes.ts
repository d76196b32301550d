import { DefinitionError, type HttpLimits, type IApiPort, messageOf } from '@tessaline/core'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Gate } from '../guards/gate.ts'
import { RequestLog } from '../request-log.ts'
import { toWebRequest } from './web-request.ts'

type RawRequest = FastifyRequest<{ Params: Record<string, string>; Body: Buffer | undefined }>

/** The app's `defineRoute` handlers. They get the body byte for byte, so that they can check a signature over it. */
export function addDefinedRoutes(fastify: FastifyInstance, api: IApiPort, gate: Gate, limits: HttpLimits): void {
  fastify.removeAllContentTypeParsers()
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body))
  fastify.addHook('onRequest', gate.admitBody)

  for (const route of api.routes) {
    const { method, path } = route
    const handler = gate.guard(async (request: RawRequest, reply) => {
      const scope = api.routeScope(route, new RequestLog(api.logger, request.id))
      const params = { ...request.params }
      const response = await route.handler(toWebRequest(request, reply, request.body), { ...scope, params })
      if (!(response instanceof Response)) throw new Error(`The handler of ${method} ${path} must return a Response`)
      if (request.method !== 'HEAD') return response
      // Fastify's own handling of HEAD throws on a Response.
      response.body?.cancel().catch(() => {})
      return new Response(null, response)
    })
    try {
      fastify.route({
        method: method === 'GET' ? ['HEAD', 'GET'] : method,
        url: path,
        bodyLimit: limits.bodyBytes,
        handler,
      })
    } catch (cause) {
      throw new DefinitionError(`The route ${method} ${path} cannot be added: ${messageOf(cause)}`, {
        fix: 'give it a path of its own',
        file: route.origin?.file,
        cause,
      })
    }
  }
}
