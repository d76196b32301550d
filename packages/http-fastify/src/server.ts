import { randomBytes } from 'node:crypto'
import { maxHeaderSize } from 'node:http'
import Fastify, { type FastifyInstance, LogController } from 'fastify'
import { manageConnections } from './connections.ts'
import { OWN_SERVER } from './guards/gate.ts'
import { type TessalinePluginOptions, tessalinePlugin } from './plugin.ts'
import { notFoundHandler, problemHandler, refuseUnreadable } from './problem.ts'
import { DEFAULT_HTTP_LIMITS, withDefaults } from './settings.ts'

const USABLE_REQUEST_ID = /^[\w.:=-]{1,128}$/
const RECEIVE_WITHIN_MS = 60_000

/** A Fastify server that holds only the plugin. `close()` lets requests in flight end, for up to `closeGraceMs`. */
export function createServer(options: TessalinePluginOptions): FastifyInstance {
  const { trustProxy = false } = options
  const limits = withDefaults('limits', DEFAULT_HTTP_LIMITS, options.limits)
  const handleError = problemHandler(options.api.logger)
  const idPrefix = randomBytes(6).toString('hex')
  let requests = 0

  // Once an answer has begun, a failure of its stream reaches no error handler.
  const logController = new LogController()
  logController.streamError = (err, request) => {
    const hasHungUp = 'code' in err && err.code === 'ERR_STREAM_PREMATURE_CLOSE'
    if (!hasHungUp) options.api.logger.error('An answer failed while it was being sent', { err, requestId: request.id })
  }

  const fastify = Fastify({
    bodyLimit: limits.bodyBytes,
    requestTimeout: RECEIVE_WITHIN_MS,
    trustProxy: typeof trustProxy === 'object' ? [...trustProxy] : trustProxy,
    // The plugin refuses these itself, with a problem document.
    return503OnClosing: false,
    frameworkErrors: handleError,
    clientErrorHandler: refuseUnreadable,
    // The default of 100 would refuse a token in a route's path.
    routerOptions: { maxParamLength: maxHeaderSize },
    logController,
    genReqId({ headers: { 'x-request-id': given } }) {
      return typeof given === 'string' && USABLE_REQUEST_ID.test(given) ? given : `${idPrefix}-${++requests}`
    },
  })
  fastify.decorate(OWN_SERVER, true)
  fastify.setErrorHandler(handleError)
  fastify.setNotFoundHandler((request, reply) => notFoundHandler(request, reply.header('x-request-id', request.id)))
  manageConnections(fastify, limits.closeGraceMs)
  fastify.register(tessalinePlugin, options)
  return fastify
}
