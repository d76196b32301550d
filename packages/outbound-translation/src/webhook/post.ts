import { request as httpRequest, type IncomingMessage, type RequestOptions } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { isIP } from 'node:net'

export interface Post {
  readonly url: URL
  readonly addresses: readonly string[]
  readonly headers: Readonly<Record<string, string>>
  readonly body: string
  readonly signal: AbortSignal
}

/** Posts to one of `addresses`, with no second look-up, and gives the answer's head. Its body is never read. */
export function post({ url, addresses, headers, body, signal }: Post): Promise<IncomingMessage> {
  const found = addresses.map((address) => ({ address, family: isIP(address) }))
  const options: RequestOptions = {
    method: 'POST',
    headers,
    signal,
    // A pooled connection, or a proxy, would lead somewhere that was not checked for this call.
    agent: false,
    lookup(_hostname, { all }, answer) {
      setImmediate(() => (all ? answer(null, found) : answer(null, found[0]?.address ?? '', found[0]?.family)))
    },
  }
  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options, (response) => {
      resolve(response)
      response.destroy()
    })
    request.on('error', reject).on('close', () => reject(new Error('the connection closed with no answer')))
    request.end(body)
  })
}
