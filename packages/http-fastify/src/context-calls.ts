import {
  AppError,
  type AuthenticatedCaller,
  type Caller,
  type ContextDescription,
  type Endpoint,
  type GraphAnswer,
  type HttpLimits,
  type IApiPort,
  nameKey,
  type RequestHeaders,
  type RunAnswer,
} from '@tessaline/core'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { RateLimits } from './guards/rate-limit.ts'
import { queryStringReader } from './input/query-string.ts'
import { wireReader } from './input/wire-form.ts'
import { RequestLog } from './request-log.ts'

const LONGEST_KEY = 255

interface Served {
  readonly name: string
  readonly readWire: (value: unknown) => unknown
  readonly readSearch: (search: string) => unknown
}

/** One context's calls, with input in its wire form and the limits applied. Routes, MCP and live queries share them. */
export interface ContextCalls {
  readonly context: ContextDescription
  authenticate(request: FastifyRequest): Promise<AuthenticatedCaller>
  query(caller: Caller, name: string, input: { search: string } | { json: unknown }, id: string): Promise<unknown>
  graph(caller: Caller, request: unknown): Promise<GraphAnswer>
  command(caller: Caller, name: string, json: unknown, key: unknown, reply: FastifyReply): Promise<RunAnswer>
}

export function createContextCalls(
  api: IApiPort,
  context: ContextDescription,
  limits: HttpLimits,
  rateLimits: RateLimits,
): ContextCalls {
  const { statementTimeoutMs, answerWithinMs } = limits

  function finder(kind: string, endpoints: readonly Endpoint[]): (name: string) => Served {
    const byName = new Map<string, Served>()
    for (const { name, input } of endpoints) {
      const served = { name, readWire: wireReader(input), readSearch: queryStringReader(input, limits.jsonDepth) }
      byName.set(nameKey(name), served).set(name, served)
    }
    return (name) => {
      const served = byName.get(name) ?? byName.get(nameKey(name))
      if (!served) throw new AppError('NOT_FOUND', `The context "${context.name}" has no ${kind} "${name}"`)
      return served
    }
  }
  const findQuery = finder('query', context.queries)
  const findCommand = finder('command', context.commands)

  return {
    context,
    // Node joins repeated request headers into one text, all but Set-Cookie, which is no request header.
    authenticate: (request) => api.authenticate(context.name, request.headers as RequestHeaders),

    query(caller, name, input, requestId) {
      const query = findQuery(name)
      const value = 'search' in input ? query.readSearch(input.search) : query.readWire(input.json)
      return api.runQuery(caller, query.name, value, { log: new RequestLog(api.logger, requestId), statementTimeoutMs })
    },

    graph: (caller, request) => api.runGraph(caller, request, limits),

    async command(caller, name, json, key, reply) {
      const command = findCommand(name)
      const limiter = rateLimits.forCommand(command.name)
      if (limiter) await limiter(reply)
      return api.runCommand(command.name, command.readWire(json), {
        caller,
        idempotencyKey: readKey(key),
        answerWithinMs,
        log: new RequestLog(api.logger, reply.request.id),
      })
    },
  }
}

function readKey(given: unknown): string | undefined {
  if (given === undefined) return undefined
  // The header's standard form is a quoted string, and most clients send it bare.
  const key = typeof given === 'string' ? given.replace(/^"(.*)"$/, '$1') : ''
  if (key === '' || key.length > LONGEST_KEY) {
    throw new AppError('INVALID_DATA', `An Idempotency-Key must have 1 to ${LONGEST_KEY} characters`)
  }
  return key
}
