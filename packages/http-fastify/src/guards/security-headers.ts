import type { HttpOptions } from '@tessaline/core'
import type { FastifyInstance } from 'fastify'

type Options = HttpOptions['securityHeaders']

/** For pages and files: Helmet's headers. */
export async function protectPages(fastify: FastifyInstance, options: Options): Promise<void> {
  if (options === false) return
  const policy = options?.contentSecurityPolicy
  await fastify.register(import('@fastify/helmet'), {
    contentSecurityPolicy: policy !== false && {
      // Upgrading requests would break an app that is served over plain HTTP on a private network.
      directives: { 'upgrade-insecure-requests': null, 'img-src': ["'self'", 'data:', 'https:'], ...policy },
    },
  })
}

/** For JSON: the few headers that bear on it. Helmet's plugin rebuilds its whole set for each request. */
export function protectData(fastify: FastifyInstance, options: Options): void {
  fastify.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store')
    if (options !== false) {
      reply.header('x-content-type-options', 'nosniff')
      reply.header('content-security-policy', "default-src 'none'; frame-ancestors 'none'")
    }
    done()
  })
}
