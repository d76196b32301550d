import { AppError, type HttpLimits, type IApiPort, toWireJson } from '@tessaline/core'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { ContextCalls } from '../context-calls.ts'
import type { Gate } from '../guards/gate.ts'
import { parseBody } from '../input/json.ts'
import { createEntityTagger, ENTITIES_HEADER } from './entity-tags.ts'

type Named = FastifyRequest<{ Params: { name: string } }>

const nameOf = ({ params }: Named): string => params.name

/** What the routes of one context are built from. */
export interface ContextParts {
  readonly api: IApiPort
  readonly calls: ContextCalls
  readonly gate: Gate
  readonly limits: HttpLimits
}

/** Marks text as the JSON that it already is, so that Fastify sends it untouched. */
export function asJson<Json extends string | Uint8Array>(reply: FastifyReply, json: Json): Json {
  reply.header('content-type', 'application/json; charset=utf-8')
  return json
}

export function requireGraph({ context }: ContextCalls): void {
  if (!context.hasGraph) throw new AppError('NOT_FOUND', `The context "${context.name}" has no query graph`)
}

/** Queries, the graph, commands and runs. A caller is authenticated before its input is parsed or a name is found. */
export function addContextRoutes(fastify: FastifyInstance, { api, calls, gate, limits }: ContextParts): void {
  const tagsOf = createEntityTagger()

  fastify.get(
    '/:name',
    gate.guard(async (request: Named, reply) => {
      const caller = await calls.authenticate(request)
      const start = request.url.indexOf('?')
      const search = start < 0 ? '' : request.url.slice(start + 1)
      const data = await calls.query(caller, request.params.name, { search }, request.id)
      return asJson(reply, `{"data":${toWireJson(data)}}`)
    }, nameOf),
  )

  fastify.post(
    '/query/:name',
    gate.guard(async (request: Named, reply) => {
      const caller = await calls.authenticate(request)
      const json = parseBody(request.body, limits.jsonDepth)
      const data = await calls.query(caller, request.params.name, { json }, request.id)
      return asJson(reply, `{"data":${toWireJson(data)}}`)
    }, nameOf),
  )

  fastify.post(
    '/graph',
    gate.guard(async (request, reply) => {
      const caller = await calls.authenticate(request)
      requireGraph(calls)
      const { bytes, entities } = await calls.graph(caller, parseBody(request.body, limits.jsonDepth))
      return asJson(reply.header(ENTITIES_HEADER, tagsOf(entities)), bytes)
    }),
  )

  fastify.post(
    '/command/:name',
    gate.guard(async (request: Named, reply) => {
      const caller = await calls.authenticate(request)
      const json = parseBody(request.body, limits.jsonDepth)
      const answer = await calls.command(caller, request.params.name, json, request.headers['idempotency-key'], reply)
      const { runId } = answer
      if (answer.pending) {
        reply.code(202).header('location', `${fastify.prefix}/runs/${runId}`)
        return asJson(reply, JSON.stringify({ runId, status: answer.status }))
      }
      if (answer.touched.length > 0) reply.header(ENTITIES_HEADER, tagsOf(answer.touched))
      return asJson(reply, toWireJson({ data: answer.data ?? null, runId }))
    }, nameOf),
  )

  fastify.get(
    '/runs/:name',
    gate.guard(async (request: Named, reply) => {
      const run = await api.getRun(await calls.authenticate(request), request.params.name)
      return asJson(reply, toWireJson({ data: run }))
    }),
  )
}
