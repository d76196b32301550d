import { readFile } from 'node:fs/promises'
import {
  type Actor,
  AppError,
  bearerToken,
  type Catalog,
  type EventGraph,
  type IAuthPort,
  type IOperationsPort,
  secretFieldNames,
  toWireJson,
} from '@tessaline/core'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { consoleActions } from './actions.ts'
import { createMasks } from './masks.ts'
import { consoleReads } from './reads.ts'

/** The parts of an app that the console uses. */
export interface ConsoleApp {
  readonly operations: IOperationsPort
  readonly auth: IAuthPort
  readonly catalog: Catalog
  readonly graph: EventGraph
}

const PAGE_FILES = {
  '': ['index.html', 'text/html'],
  '/': ['index.html', 'text/html'],
  '/console.js': ['console.js', 'text/javascript'],
  '/console.css': ['console.css', 'text/css'],
}

const PAGE_POLICY =
  "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// The page is built into dist/, whether this file runs from there or from src/.
const PAGE_FOLDER = new URL(import.meta.url.endsWith('.ts') ? '../dist/web/' : './web/', import.meta.url)

/**
 * Serves the page at `/_console` and its API under `/_console/api`. The page holds no data, and every call to the API
 * needs a bearer token of type `operator`. Failures are thrown as `AppError`s, for the server's error handler.
 */
export async function consolePlugin(fastify: FastifyInstance, { app }: { app: ConsoleApp }): Promise<void> {
  const { operations } = app

  async function operatorOf({ headers }: FastifyRequest): Promise<Actor> {
    const token = bearerToken(headers)
    if (!token) throw new AppError('UNAUTHORIZED', 'The console needs a bearer token of type "operator"')
    const { sub, type } = await app.auth.verify(token)
    if (type !== 'operator' || typeof sub !== 'string')
      throw new AppError('FORBIDDEN', 'The console is for callers of type "operator"')
    return { id: sub, type }
  }

  for (const [path, [file, type]] of Object.entries(PAGE_FILES)) {
    fastify.get(`/_console${path}`, async (_request, reply) => {
      const bytes = await readFile(new URL(file as string, PAGE_FOLDER))
      return reply
        .headers({ 'content-security-policy': PAGE_POLICY, 'cache-control': 'no-cache' })
        .type(`${type}; charset=utf-8`)
        .send(bytes)
    })
  }

  const endpoints = {
    GET: consoleReads(operations, app.graph, createMasks(secretFieldNames(app.catalog))),
    POST: consoleActions(operations),
  }
  for (const method of ['GET', 'POST'] as const) {
    for (const [path, answer] of Object.entries(endpoints[method])) {
      fastify.route({
        method,
        url: `/_console/api/${path}`,
        async handler(request, reply) {
          const actor = await operatorOf(request)
          const given = method === 'GET' ? request.query : request.body
          const data = await answer(Object.assign({}, given, request.params), actor)
          if (data === undefined) throw new AppError('NOT_FOUND', 'There is no such record, or it was pruned')
          return reply.header('cache-control', 'no-store').type('application/json').send(toWireJson({ data }))
        },
      })
    }
  }
}
