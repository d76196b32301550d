import { type HttpOptions, type IApiPort, type IClockPort, systemClock } from '@tessaline/core'
import type { FastifyInstance } from 'fastify'
import { createContextCalls } from './context-calls.ts'
import { allowedOrigins, registerCors } from './guards/cors.ts'
import { createGate } from './guards/gate.ts'
import { createRateLimits } from './guards/rate-limit.ts'
import { protectData, protectPages } from './guards/security-headers.ts'
import { createLiveRoutes } from './live/route.ts'
import { addMcpRoute } from './mcp/route.ts'
import { addOpenApiRoutes } from './openapi/routes.ts'
import { notFoundHandler, problemHandler } from './problem.ts'
import { addContextRoutes } from './routes/context-routes.ts'
import { addDefinedRoutes } from './routes/defined-routes.ts'
import { addProbes } from './routes/probes.ts'
import { addStaticFiles } from './routes/static-files.ts'
import { DEFAULT_HTTP_LIMITS, DEFAULT_LIVE_SETTINGS, withDefaults } from './settings.ts'

export interface TessalinePluginOptions extends HttpOptions {
  readonly api: IApiPort
  /** Times live queries. */
  readonly clock?: IClockPort | undefined
  /** Adds routes or plugins that share the problem documents, request ids, security headers and rate limit. */
  readonly extend?: ((fastify: FastifyInstance) => unknown) | undefined
}

/** Serves an app. Its hooks, body parsers and error handler stay inside it, so the host's own routes are untouched. */
export async function tessalinePlugin(fastify: FastifyInstance, options: TessalinePluginOptions): Promise<void> {
  const { api, extend, securityHeaders, clock = systemClock } = options
  const limits = withDefaults('limits', DEFAULT_HTTP_LIMITS, options.limits)
  const live = withDefaults('live', DEFAULT_LIVE_SETTINGS, options.live)
  const gate = createGate(fastify, limits, api.logger)

  fastify.setErrorHandler(problemHandler(api.logger))
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id)
    done()
  })
  if (options.probes !== false) {
    fastify.register(async (scope) => {
      protectData(scope, securityHeaders)
      addProbes(scope, api, gate)
    })
  }
  if (options.probesOnly) return

  await registerCors(fastify, options.cors)
  const rateLimits = await createRateLimits(fastify, api, options.rateLimit)
  const addLiveRoute = createLiveRoutes(fastify, api, live, clock)

  for (const context of api.contexts) {
    const parts = { api, gate, limits, calls: createContextCalls(api, context, limits, rateLimits) }
    const serveContext = async (scope: FastifyInstance) => {
      protectData(scope, securityHeaders)
      rateLimits.protect(scope)
      scope.addHook('onRequest', gate.admitBody)
      scope.addHook('onRoute', (route) => {
        route.bodyLimit = limits.bodyBytes
      })
      // JSON alone, which a form on another site cannot send. It is not parsed until the caller is known.
      scope.removeAllContentTypeParsers()
      scope.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, body, done) => done(null, body))
      scope.setNotFoundHandler(notFoundHandler)
      addContextRoutes(scope, parts)
      addLiveRoute(scope, parts)
      addOpenApiRoutes(scope, parts)
      if (context.mcp) addMcpRoute(scope, parts, allowedOrigins(options.cors))
    }
    fastify.register(serveContext, { prefix: `/api/${context.name}` })
  }

  if (api.routes.length === 0 && !extend && options.static === undefined) return
  fastify.register(async (pages) => {
    await protectPages(pages, securityHeaders)
    pages.register(async (scope) => {
      rateLimits.protect(scope)
      scope.register(async (raw) => addDefinedRoutes(raw, api, gate, limits))
      await extend?.(scope)
    })
    if (options.static !== undefined) await addStaticFiles(pages, options.static, api.logger)
  })
}
