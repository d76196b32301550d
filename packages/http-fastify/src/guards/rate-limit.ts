import { AppError, DefinitionError, type HttpOptions, type IApiPort, nameKey, type RateLimit } from '@tessaline/core'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'

/** Counts one call, and throws `RATE_LIMITED` past the limit. */
export type Limiter = (reply: FastifyReply) => Promise<void>

export interface RateLimits {
  /** Applies the general limit to a scope's routes. */
  protect(scope: FastifyInstance): void
  forCommand(name: string): Limiter | undefined
}

export async function createRateLimits(
  fastify: FastifyInstance,
  api: IApiPort,
  options: HttpOptions['rateLimit'],
): Promise<RateLimits> {
  const plugin = options && (await import('@fastify/rate-limit'))
  if (plugin) await fastify.register(plugin.default, { global: false })
  // The plugin's own key throws on a socket with no address: a Unix socket, or one whose caller has hung up.
  const keyGenerator = ({ ip }: FastifyRequest): string => (ip && plugin ? plugin.normalizeIP(ip) : '')

  function limiter({ max, windowMs = 60_000 }: RateLimit): Limiter {
    if (!(Number.isSafeInteger(max) && max > 0 && Number.isSafeInteger(windowMs) && windowMs > 0)) {
      throw new DefinitionError(`A rate limit of ${max} in ${windowMs} ms is not usable`, {
        fix: 'give max and windowMs as whole numbers above 0',
      })
    }
    const count = fastify.createRateLimit({ max, timeWindow: windowMs, keyGenerator })
    return async (reply) => {
      const state = await count(reply.request)
      if (state.isAllowed) return
      reply.header('x-ratelimit-limit', max).header('x-ratelimit-remaining', state.remaining)
      if (!state.isExceeded) return
      reply.header('retry-after', state.ttlInSeconds)
      throw new AppError('RATE_LIMITED', `Too many requests; try again in ${state.ttlInSeconds} s`)
    }
  }

  const served = api.contexts.flatMap(({ commands }) => commands.map(({ name }) => name))
  const byCommand = new Map<string, Limiter>()
  for (const [name, limit] of Object.entries(options?.commands ?? {})) {
    if (!served.some((candidate) => nameKey(candidate) === nameKey(name))) {
      throw new DefinitionError(`http.rateLimit.commands names "${name}", which no context serves`, {
        fix: `use one of ${served.join(', ')}`,
      })
    }
    byCommand.set(nameKey(name), limiter(limit))
  }
  const general = options?.max === undefined ? undefined : limiter({ max: options.max, windowMs: options.windowMs })

  return {
    protect(scope) {
      if (general) scope.addHook('onRequest', (_request, reply) => general(reply))
    },
    forCommand: (name) => byCommand.get(nameKey(name)),
  }
}
