import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { get, type IncomingMessage, maxHeaderSize } from 'node:http'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { defineQuery } from '@tessaline/app'
import { defineRoute, place } from '@tessaline/core'
import { waitFor } from '@tessaline/dev-servers'
import { createServer } from '@tessaline/http-fastify'
import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { useApp } from './_http/served-app.ts'

/** More than the kernel's buffers take. */
const LARGE = 40 * 2 ** 20
const signals: AbortSignal[] = []
let feed: ReadableStreamDefaultController<Uint8Array>

const suite = useApp(async () => ({
  definitions: [
    ...place({ context: 'store' }, [
      defineQuery({ name: 'large', input: z.object({}), handler: async () => 'x'.repeat(LARGE) }),
      defineQuery({ name: 'echo', input: z.object({ text: z.string() }), handler: async ({ text }) => text }),
    ]),
    defineRoute({
      method: 'GET',
      path: '/verify/:token',
      handler: (_request, { params }) => new Response(params.token, { status: 201, headers: { etag: '"1"' } }),
    }),
    defineRoute({
      method: 'GET',
      path: '/feed',
      handler({ signal }) {
        signals.push(signal)
        const start = (controller: typeof feed) => {
          feed = controller
          feed.enqueue(Buffer.from('first'))
        }
        return new Response(new ReadableStream({ start }))
      },
    }),
  ],
}))

/** The response with its body unread. */
async function open(target: string | object): Promise<IncomingMessage> {
  const [response] = await once(get(target as string), 'response')
  return response.on('error', () => {})
}

describe('plain routes', () => {
  it('take a path parameter as long as a token', async () => {
    const token = 't'.repeat(2000)
    expect((await (await suite.serve()).call(`/verify/${token}`)).text).toBe(token)
  })

  it('answer HEAD as they do GET, with no body', async () => {
    const { status, headers, text } = await (await suite.serve()).call('/verify/t', { method: 'HEAD' })
    expect([status, headers.get('etag'), text]).toEqual([201, '"1"', ''])
  })

  it('learn that their caller hung up before they began', async () => {
    const server = createServer({ api: suite.app.api })
    suite.later(() => server.close())
    server.addHook('preHandler', async (request, reply) => {
      request.socket.destroy()
      await once(reply.raw, 'close')
    })
    signals.length = 0
    await expect(fetch(`${await server.listen({ host: '127.0.0.1', port: 0 })}/feed`)).rejects.toThrow()
    expect((await waitFor(() => signals[0])).aborted).toBe(true)
  })

  it('log a stream that fails midway, but not a caller that leaves', async () => {
    const { url, server } = await suite.serve()
    const failures = () => suite.app.logs.filter(({ level }) => level === 'error').map(({ fields }) => fields.err)
    const arrived = once(server.server, 'request')
    const leaving = await open(`${url}/feed`)
    const left = once((await arrived)[1], 'close')
    leaving.destroy()
    await left
    const response = await open(`${url}/feed`)
    feed.error(new Error('The disk is gone'))
    await expect(text(response)).rejects.toThrow('aborted')
    expect(failures()).toEqual([new Error('The disk is gone')])
  })
})

describe('requests', () => {
  it('may have an address and headers of 16 KiB, and get a problem document past that', async () => {
    const { call } = await suite.serve()
    const send = (length: number) => call(`/api/store/echo?text=${'x'.repeat(length)}`)
    expect((await send(maxHeaderSize - 400)).status).toBe(200)
    expect((await send(maxHeaderSize)).body).toMatchObject({ status: 431, code: 'LIMIT_EXCEEDED' })
  })

  it('get a problem document when they are not HTTP', async () => {
    const { url } = await suite.serve()
    const [head, body = ''] = (await text(connect(Number(new URL(url).port), '127.0.0.1').end('hello\r\n'))).split(
      '\r\n\r\n',
    )
    expect(head).toContain('400 Bad Request\r\ncontent-type: application/problem+json')
    expect(JSON.parse(body)).toMatchObject({ status: 400, code: 'INVALID_DATA' })
  })

  it('must arrive in time', async () => {
    const server = createServer({ api: suite.app.api })
    suite.later(() => server.close())
    expect(server.server.requestTimeout).toBe(60_000)
    Object.assign(server.server, { requestTimeout: 20, headersTimeout: 20, connectionsCheckingInterval: 10 })
    const socket = connect(Number(new URL(await server.listen({ host: '127.0.0.1', port: 0 })).port), '127.0.0.1')
    socket.write(
      'POST /api/store/query/echo HTTP/1.1\r\nhost: a\r\ncontent-type: application/json\r\ncontent-length: 2\r\n\r\n{',
    )
    expect(await text(socket)).toContain('"status":408,"code":"INVALID_DATA"')
  })

  it('must be UTF-8', async () => {
    const { url } = await suite.serve()
    const send = async (encoding: BufferEncoding) => {
      const options = { method: 'POST', headers: { 'content-type': 'application/json' } }
      const body = Buffer.from('{"text":"café"}', encoding)
      return (await fetch(`${url}/api/store/query/echo`, { ...options, body })).json()
    }
    expect(await send('utf8')).toEqual({ data: 'café' })
    expect(await send('latin1')).toMatchObject({ status: 400, detail: 'The body is not valid UTF-8' })
  })

  it('are rate limited on a socket that has no address', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'socket-'))
    const server = createServer({ api: suite.app.api, rateLimit: { max: 1 } })
    suite.later(() => server.close().then(() => rm(folder, { recursive: true })))
    const socketPath = join(folder, 'http')
    await server.listen({ path: socketPath })
    const statusOf = async () => (await open({ socketPath, path: '/api/store/echo?text=a' })).resume().statusCode
    expect([await statusOf(), await statusOf()]).toEqual([200, 429])
  })
})

describe('readers', () => {
  it('are cut off when they stop reading, but not when a stream has nothing to say', async () => {
    const { url, server } = await suite.serve()
    server.server.requestTimeout = 50
    const quiet = await open(`${url}/feed`)
    const arrived = once(server.server, 'request')
    const stalled = open(`${url}/api/store/large`)
    await once((await arrived)[1], 'close')
    await expect(text(await stalled)).rejects.toThrow('aborted')
    feed.close()
    expect(await text(quiet)).toBe('first')
  })

  it('get the rest of a large answer while the server closes', async () => {
    const { url, server } = await suite.serve({ limits: { closeGraceMs: 600_000 } })
    const response = await open(`${url}/api/store/large`)
    const closed = server.close()
    await waitFor(() => !server.server.listening)
    expect((await text(response)).length).toBe(LARGE + '{"data":""}'.length)
    await closed
  })
})
