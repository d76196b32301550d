import { randomBytes } from 'node:crypto'
import Fastify, { type FastifyInstance } from 'fastify'
import { type TessalinePluginOptions, tessalinePlugin } from './plugin.ts'
import { notFoundHandler, problemHandler } from './problem.ts'
import { DEFAULT_HTTP_LIMITS, withDefaults } from './settings.ts'

const USABLE_REQUEST_ID = /^[\w.:=-]{1,128}$/
const RECEIVE_WITHIN_MS = 60_000
const SWEEP_MS = 25

/** A Fastify server that holds only the plugin. `close()` lets requests in flight end, for up to `closeGraceMs`. */
export function createServer(options: TessalinePluginOptions): FastifyInstance {
  const { trustProxy = false } = options
  const limits = withDefaults('limits', DEFAULT_HTTP_LIMITS, options.limits)
  const handleError = problemHandler(options.api.logger)
  const idPrefix = randomBytes(6).toString('hex')
  let requests = 0

  const fastify = Fastify({
    bodyLimit: limits.bodyBytes,
    requestTimeout: RECEIVE_WITHIN_MS,
    trustProxy: typeof trustProxy === 'object' ? [...trustProxy] : trustProxy,
    // The plugin refuses these itself, with a problem document.
    return503OnClosing: false,
    frameworkErrors: handleError,
    genReqId({ headers: { 'x-request-id': given } }) {
      return typeof given === 'string' && USABLE_REQUEST_ID.test(given) ? given : `${idPrefix}-${++requests}`
    },
  })
  fastify.setErrorHandler(handleError)
  fastify.setNotFoundHandler((request, reply) => notFoundHandler(request, reply.header('x-request-id', request.id)))
  fastify.register(tessalinePlugin, options)

  fastify.addHook('preClose', async () => {
    const { server } = fastify
    if (!server.listening) return
    // Node closes only the connections that are idle at the moment when closing begins.
    const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS).unref()
    const deadline = setTimeout(() => server.closeAllConnections(), limits.closeGraceMs).unref()
    server.once('close', () => {
      clearInterval(sweep)
      clearTimeout(deadline)
    })
  })
  return fastify
}
