import type { ServerResponse } from 'node:http'
import type { FastifyInstance } from 'fastify'

/** The kernel takes a shorter answer whole, so no reader can hold it in this process. */
const LONG_ANSWER = 8 * 1024
const SWEEP_MS = 25

/** Ends connections that would hold memory, or a closing server, for good. It ends none whose answer is being read. */
export function manageConnections(fastify: FastifyInstance, closeGraceMs: number): void {
  const { server } = fastify
  const sending = new Set<ServerResponse>()

  fastify.addHook('onSend', (_request, { raw }, payload, done) => {
    const { socket } = raw
    const isShort = typeof payload === 'string' && payload.length < LONG_ANSWER
    if (isShort || !socket || socket.destroyed) return done()
    sending.add(raw.once('close', () => sending.delete(raw)))
    // Neither Node nor Fastify limits the wait for a reader. A stream with nothing to say is not waiting for one.
    raw.setTimeout(server.requestTimeout, () => socket.writableLength > 0 && socket.destroy())
    done()
  })

  // Node takes a connection for idle once its answer is written, though most of that may be unsent. `close` calls this.
  const closeIdle = server.closeIdleConnections.bind(server)
  server.closeIdleConnections = () => {
    if (![...sending].some(({ writableEnded }) => writableEnded)) closeIdle()
  }

  fastify.addHook('preClose', async () => {
    if (!server.listening) return
    // Node closes only the connections that are idle at the moment when closing begins.
    const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS).unref()
    const deadline = setTimeout(() => server.closeAllConnections(), closeGraceMs).unref()
    server.once('close', () => {
      clearInterval(sweep)
      clearTimeout(deadline)
    })
  })
}
