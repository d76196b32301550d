import { DefinitionError, type HttpOptions } from '@tessaline/core'
import type { FastifyInstance } from 'fastify'
import { ENTITIES_HEADER } from '../routes/entity-tags.ts'

export function allowedOrigins(cors: HttpOptions['cors']): string[] {
  return cors ? [cors.origin].flat() : []
}

export async function registerCors(fastify: FastifyInstance, cors: HttpOptions['cors']): Promise<void> {
  if (!cors) return
  const origins = allowedOrigins(cors)
  for (const origin of origins) {
    if (typeof origin !== 'string' || !/^(\*|[a-z][\w+.-]*:\/\/[^/*]+)$/.test(origin)) {
      throw new DefinitionError(`http.cors.origin "${origin}" is not an origin`, {
        fix: `write it with no path or final slash, as in 'https://shop.example', or '*'`,
      })
    }
  }
  if (cors.credentials && origins.includes('*')) {
    throw new DefinitionError('http.cors cannot allow credentials from every origin', { fix: 'list the origins' })
  }
  await fastify.register(import('@fastify/cors'), {
    origin: origins,
    credentials: cors.credentials ?? false,
    methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['x-request-id', 'retry-after', 'location', ENTITIES_HEADER],
    maxAge: 7200,
  })
}
