import { once } from 'node:events'
import { messageOf, toWireJson } from '@tessaline/core'
import { Webhook } from 'standardwebhooks'
import { type Done, err, type Failed, ok } from '../translation.ts'
import { type AddressOptions, allowedAddresses, PrivateAddressError } from './addresses.ts'
import { post } from './post.ts'
import { parseRetryAfter } from './retry-after.ts'

export interface WebhookRequest extends AddressOptions {
  readonly url: string
  /** `whsec_` and base64. With several, as during a rotation, the message is signed with each. */
  readonly secret: string | readonly string[]
  /** Sent as `webhook-id`, by which the receiver tells a repeat. Pass the item's `idempotencyKey`. */
  readonly id: string
  /** Sent as JSON. */
  readonly payload: unknown
  /** They cannot replace the signature's own. */
  readonly headers?: Readonly<Record<string, string>> | undefined
  readonly signal?: AbortSignal | undefined
  /** The default is 15,000. */
  readonly timeoutMs?: number | undefined
}

const GONE = 410

/**
 * Posts a message signed by the Standard Webhooks specification, and gives what `translate` should return.
 *
 * Only a 2xx answer is `ok`, and redirects are not followed. A 410, a private address, and a URL or secret that cannot
 * be used are permanent failures. Messages name the host alone, since a URL's path may be a credential.
 */
export async function sendWebhook(request: WebhookRequest): Promise<Done | Failed> {
  const { timeoutMs = 15_000 } = request
  const url = URL.canParse(request.url) ? new URL(request.url) : undefined
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    return err('The webhook URL is not an http or https URL', { permanent: true })
  }
  const body = toWireJson(request.payload)
  let headers: Record<string, string>
  try {
    headers = signedHeaders(request, body)
  } catch (error) {
    return err(`The webhook cannot be signed: ${messageOf(error)}`, { permanent: true })
  }

  const deadline = new AbortController()
  const timer = setTimeout(() => deadline.abort(new Error(`no answer within ${timeoutMs} ms`)), timeoutMs)
  const signal = request.signal ? AbortSignal.any([request.signal, deadline.signal]) : deadline.signal
  try {
    signal.throwIfAborted()
    const addresses = await Promise.race([allowedAddresses(url.hostname, request), whenAborted(signal)])
    const { statusCode = 0, headers: answered } = await post({ url, addresses, headers, body, signal })
    if (statusCode >= 200 && statusCode < 300) return ok()
    const note = statusCode >= 300 && statusCode < 400 ? ', and redirects are not followed' : ''
    return err(`${url.host} answered ${statusCode}${note}`, {
      permanent: statusCode === GONE,
      retryAfterMs: parseRetryAfter(answered['retry-after'], Date.now()),
    })
  } catch (error) {
    const reason = messageOf(signal.aborted ? signal.reason : error)
    return err(`Could not call ${url.host}: ${reason}`, { permanent: error instanceof PrivateAddressError })
  } finally {
    clearTimeout(timer)
  }
}

function signedHeaders({ secret, id, headers }: WebhookRequest, body: string): Record<string, string> {
  const secrets = [secret].flat()
  if (!id || secrets.length === 0) throw new Error('it needs an id and a secret')
  const now = new Date()
  const signed = new Headers({ 'content-type': 'application/json', 'user-agent': 'Tessaline' })
  for (const [name, value] of Object.entries(headers ?? {})) signed.set(name, value)
  signed.set('webhook-id', id)
  signed.set('webhook-timestamp', String(Math.floor(now.getTime() / 1000)))
  signed.set('webhook-signature', secrets.map((each) => new Webhook(each).sign(id, now, body)).join(' '))
  for (const framing of ['host', 'content-length', 'transfer-encoding']) signed.delete(framing)
  return Object.fromEntries(signed)
}

async function whenAborted(signal: AbortSignal): Promise<never> {
  await once(signal, 'abort')
  throw signal.reason
}
