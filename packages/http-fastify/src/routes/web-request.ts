import { AppError } from '@tessaline/core'
import type { FastifyReply, FastifyRequest } from 'fastify'

/** The request as a web `Request`. Its signal fires if the caller hangs up before the answer is sent. */
export function toWebRequest(request: FastifyRequest, reply: FastifyReply, body?: Uint8Array): Request {
  const address = `${request.protocol}://${request.host || 'localhost'}${request.url}`
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (!url || url.username || url.password) throw new AppError('INVALID_DATA', 'The Host header is not a host')
  const headers = new Headers()
  for (const [name, value = []] of Object.entries(request.headers)) {
    if (!name.startsWith(':')) for (const item of [value].flat()) headers.append(name, item)
  }
  const hangUp = new AbortController()
  if (reply.raw.destroyed) hangUp.abort()
  reply.raw.once('close', () => {
    if (!reply.raw.writableEnded) hangUp.abort()
  })
  return new Request(url, { method: request.method, headers, body, signal: hangUp.signal })
}
