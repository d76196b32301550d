import type { FastifyInstance } from 'fastify'
import { asJson, type ContextParts } from '../routes/context-routes.ts'

/** The document is as closed as its context. The page holds no data, and asks its reader for a token. */
export function addOpenApiRoutes(fastify: FastifyInstance, { api, calls, gate }: ContextParts): void {
  const { context } = calls

  fastify.get(
    '/openapi.json',
    gate.guard(async (request, reply) => {
      const caller = await calls.authenticate(request)
      const { openApiDocument } = await import('./document.ts')
      const entities = context.hasGraph ? api.describeEntities(caller) : []
      return asJson(reply, JSON.stringify(openApiDocument(context, entities, fastify.prefix)))
    }),
  )

  fastify.get('/openapi.html', async (_request, reply) => {
    const { PAGE, PAGE_POLICY } = await import('./page.ts')
    return reply.type('text/html; charset=utf-8').header('content-security-policy', PAGE_POLICY).send(PAGE)
  })
}
