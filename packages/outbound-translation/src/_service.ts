import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export interface Call {
  readonly path: string
  readonly headers: IncomingHttpHeaders
  readonly body: string
  readonly response: ServerResponse
}

/** An outside service on a free loopback port, for one test. A call that `answer` does not end hangs. */
export async function startService(
  answer: (call: Call, count: number) => unknown = ({ response }) => response.end('{}'),
) {
  const calls: Call[] = []
  const server = createServer(async (request, response) => {
    const call = {
      path: request.url ?? '',
      headers: request.headers,
      body: await text(request).catch(() => ''),
      response,
    }
    answer(call, calls.push(call))
  })
  let connections = 0
  server.on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
  })
  const { port } = server.address() as AddressInfo
  return { calls, port, url: `http://127.0.0.1:${port}`, connections: () => connections }
}
