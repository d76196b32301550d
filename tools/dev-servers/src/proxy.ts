import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

/** `cut-before` drops the connection instead of passing the bytes on. `cut-after` passes them, and loses the answer. */
export type Verdict = 'pass' | 'cut-before' | 'cut-after'

export interface FaultProxy {
  /** The target's URL with the proxy's port. */
  readonly url: string
  /** Added to everything that a client sends. */
  delayMs: number
  /** Sees each write of a client. PostgreSQL's text of a statement is in it only when it is first prepared. */
  inspect: (bytes: Buffer) => Verdict
  cutAll(): void
  stop(): Promise<void>
}

/** A TCP proxy in front of a private server, for making its connections slow or broken. */
export async function startProxy(targetUrl: string): Promise<FaultProxy> {
  const target = new URL(targetUrl)
  const clients = new Set<Socket>()
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: target.hostname, port: Number(target.port), noDelay: true })
    clients.add(client)
    upstream.pipe(client)
    upstream.on('error', () => client.destroy())
    client.on('error', () => upstream.destroy())
    client.on('close', () => {
      clients.delete(client)
      upstream.unpipe(client).resume().end()
    })
    client.on('data', (bytes) => {
      const verdict = proxy.inspect(bytes)
      if (verdict === 'pass' && proxy.delayMs > 0) setTimeout(() => upstream.write(bytes), proxy.delayMs)
      else if (verdict !== 'cut-before') upstream.write(bytes)
      if (verdict !== 'pass') client.destroy()
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = new URL(targetUrl)
  url.port = String((server.address() as AddressInfo).port)
  const proxy: FaultProxy = {
    url: url.href,
    delayMs: 0,
    inspect: () => 'pass',
    cutAll() {
      for (const client of clients) client.destroy()
    },
    async stop() {
      proxy.cutAll()
      await new Promise((resolve) => server.close(resolve))
    },
  }
  return proxy
}
