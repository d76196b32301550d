import { maxHeaderSize, STATUS_CODES } from 'node:http'
import type { Socket } from 'node:net'
import { AppError, type ErrorCode, type ILoggerPort, type Issue, toAppError } from '@tessaline/core'
import type { FastifyReply, FastifyRequest } from 'fastify'

/** An RFC 9457 problem document. */
export interface Problem {
  readonly type: 'about:blank'
  readonly title: string
  readonly status: number
  readonly code: ErrorCode | 'INTERNAL'
  readonly detail: string
  readonly issues?: readonly Issue[] | undefined
  readonly requestId?: string | undefined
}

export const STATUS_OF_CODE: Readonly<Record<ErrorCode, number>> = {
  INVALID_DATA: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
}

const PROBLEM_TYPE = 'application/problem+json; charset=utf-8'
const CODES = Object.keys(STATUS_OF_CODE) as ErrorCode[]

/** What a caller may see of an error. Anything but an `AppError` or a known database failure shows no internals. */
export function toProblem(thrown: unknown, requestId?: string): Problem {
  const error = toAppError(thrown)
  if (error instanceof AppError && CODES.includes(error.code)) {
    return { ...problemOf(STATUS_OF_CODE[error.code], error.code, error.message, requestId), issues: error.issues }
  }
  return problemOf(500, 'INTERNAL', 'The server could not complete the request', requestId)
}

const WARN_EVERY_MS = 1000

/** By logger, so by app. In an outage every request fails for the same reason. */
const warnedAt = new WeakMap<ILoggerPort, number>()

/** The same, and logs the errors that the caller is told nothing about. */
export function reportProblem(error: unknown, logger: ILoggerPort, requestId?: string): Problem {
  const problem = toProblem(error, requestId)
  if (problem.status === 500) logger.error('A request failed', { err: error, requestId })
  if (problem.status === 503 && performance.now() - (warnedAt.get(logger) ?? -Infinity) >= WARN_EVERY_MS) {
    warnedAt.set(logger, performance.now())
    const err = error instanceof AppError ? (error.cause ?? error) : error
    logger.warn('Requests are failing as unavailable', { err, detail: problem.detail, requestId })
  }
  return problem
}

export function problemOf(status: number, code: Problem['code'], detail: string, requestId?: string): Problem {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail, requestId }
}

export function sendProblem(reply: FastifyReply, problem: Problem): FastifyReply {
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer')
  return reply.code(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem))
}

/** A Fastify error handler that answers with problem documents. */
export function problemHandler(logger: ILoggerPort) {
  return (error: unknown, request: FastifyRequest, reply: FastifyReply): void => {
    sendProblem(reply, refusalByFastify(error, request) ?? reportProblem(error, logger, request.id))
  }
}

export function notFoundHandler(request: FastifyRequest, reply: FastifyReply): void {
  const detail = `There is no route ${request.method} ${pathOf(request)}`
  sendProblem(reply, problemOf(404, 'NOT_FOUND', detail, request.id))
}

const UNREADABLE: Readonly<Record<string, Problem>> = {
  HPE_HEADER_OVERFLOW: problemOf(
    431,
    'LIMIT_EXCEEDED',
    `The address and headers are larger than ${maxHeaderSize} bytes`,
  ),
  ERR_HTTP_REQUEST_TIMEOUT: problemOf(408, 'INVALID_DATA', 'The request took too long to arrive'),
}

/** Answers what Node could not read as a request, and so never gave to Fastify. */
export function refuseUnreadable({ code }: { code: string }, socket: Socket): void {
  const problem = UNREADABLE[code] ?? problemOf(400, 'INVALID_DATA', 'The request is not valid HTTP')
  const body = JSON.stringify(problem)
  const head = `content-type: ${PROBLEM_TYPE}\r\ncontent-length: ${body.length}\r\nconnection: close`
  if (socket.writable) socket.write(`HTTP/1.1 ${problem.status} ${problem.title}\r\n${head}\r\n\r\n${body}`)
  socket.destroy()
}

export function pathOf({ url }: FastifyRequest): string {
  const end = url.indexOf('?')
  return end < 0 ? url : url.slice(0, end)
}

// Only Fastify's own errors are trusted with a status: a payment library's 401 is not this caller's 401.
function refusalByFastify(error: unknown, request: FastifyRequest): Problem | undefined {
  if (!(error instanceof Error && 'code' in error && 'statusCode' in error)) return undefined
  const { statusCode: status } = error
  if (typeof status !== 'number' || status < 400 || status >= 500) return undefined
  // A caller that hangs up while sending its body is no failure of the server.
  if (!String(error.code).startsWith('FST_') && error !== request.raw.errored) return undefined
  const code = CODES.find((candidate) => STATUS_OF_CODE[candidate] === status) ?? 'INVALID_DATA'
  if (status === 413) {
    return problemOf(status, code, `The body is larger than ${request.routeOptions.bodyLimit} bytes`, request.id)
  }
  const detail = status === 415 ? 'Send the body as JSON, with "Content-Type: application/json"' : error.message
  return problemOf(status, code, detail, request.id)
}
