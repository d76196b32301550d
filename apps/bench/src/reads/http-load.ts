// The load generator, in a process of its own. It only counts bytes, since it shares the cores with the server.
import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { throughput } from '../harness/throughput.ts'

export interface Load {
  readonly port: number
  readonly callers: number
  readonly seconds: number
  /** Whole HTTP requests, sent in turn. */
  readonly requests: readonly string[]
}

const buffer = Buffer.alloc(2 ** 20)

async function openConnection(port: number): Promise<{ socket: Socket; send(request: Buffer): Promise<void> }> {
  let missing = 0
  let done = (): void => {}
  function callback(length: number): boolean {
    if (missing === 0) {
      const head = buffer.toString('latin1', 0, buffer.indexOf('\r\n\r\n') + 4)
      const size = /content-length: (\d+)/i.exec(head)?.[1]
      if (!head.startsWith('HTTP/1.1 200') || !size) throw new Error(`The server answered ${head}`)
      missing = head.length + Number(size)
    }
    missing -= length
    if (missing === 0) done()
    return true
  }
  const socket = connect({ host: '127.0.0.1', port, noDelay: true, onread: { buffer, callback } })
  await once(socket, 'connect')
  const send = (request: Buffer): Promise<void> =>
    new Promise((resolve) => {
      done = resolve
      socket.write(request)
    })
  return { socket, send }
}

process.on('message', async ({ port, callers, seconds, requests }: Load) => {
  const encoded = requests.map((request) => Buffer.from(request))
  const idle = await Promise.all(Array.from({ length: callers }, () => openConnection(port)))
  const rate = await throughput({ callers, seconds }, async (n) => {
    const connection = idle.pop()
    if (!connection) throw new Error('There are more callers than connections')
    await connection.send(encoded[n % encoded.length] as Buffer)
    idle.push(connection)
  })
  for (const { socket } of idle) socket.destroy()
  process.send?.(rate)
})
