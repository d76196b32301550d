import { once } from 'node:events'
import { createServer, type RequestListener, type ServerResponse } from 'node:http'
import { setTimeout } from 'node:timers/promises'
import { type Address, urlOnceListening } from './address.ts'

/** Owns the port while apps come and go behind it, so that a reload refuses no connection and drops no request. */
export class FrontDoor {
  #listener: RequestListener | undefined
  readonly #held: Parameters<RequestListener>[] = []
  readonly #inFlight = new Set<ServerResponse>()
  readonly #server = createServer((request, response) => this.#admit(request, response))

  #admit(...[request, response]: Parameters<RequestListener>): void {
    if (response.destroyed) return
    if (!this.#listener) return void this.#held.push([request, response])
    this.#inFlight.add(response)
    response.once('close', () => this.#inFlight.delete(response))
    this.#listener(request, response)
  }

  listen(address: Address): Promise<string> {
    return urlOnceListening(this.#server, address, once(this.#server.listen(address), 'listening'))
  }

  /** Passes the held requests, and all later ones, to `listener`. */
  open(listener: RequestListener): void {
    this.#listener = listener
    for (const exchange of this.#held.splice(0)) this.#admit(...exchange)
  }

  /** Makes new requests wait for `open`. */
  hold(): void {
    this.#listener = undefined
  }

  /** Answers every request with the reason why there is no app. */
  refuse(detail: string): void {
    this.open((_request, response) => {
      response.writeHead(503, { 'content-type': 'application/problem+json' })
      response.end(JSON.stringify({ title: 'Service Unavailable', status: 503, code: 'UNAVAILABLE', detail }))
    })
  }

  async drain(graceMs: number): Promise<void> {
    const ended = [...this.#inFlight].map((response) => new Promise((resolve) => response.once('close', resolve)))
    await Promise.race([Promise.all(ended), setTimeout(graceMs, undefined, { ref: false })])
  }

  close(): void {
    this.#server.close().closeAllConnections()
  }
}
