import { randomBytes } from 'node:crypto'
import { OutcomeUnknown } from '@tessaline/app'
import type * as z from 'zod'
import { environment } from '../environment.ts'
import { startStandIns } from '../stand-ins/server.ts'

export interface CallOptions {
  readonly idempotencyKey?: string | undefined
  readonly signal?: AbortSignal | undefined
}

declare global {
  var ownStandIns: { readonly secret: string; url?: Promise<string> } | undefined
}

// `tessaline dev` runs this file afresh after each edit, and the stand-ins must not forget their charges then.
globalThis.ownStandIns ??= { secret: randomBytes(32).toString('base64') }
const own = globalThis.ownStandIns

export const webhookSecret = environment.PAYMENTS_WEBHOOK_SECRET ?? own.secret

/** The shared stand-ins if there are any, or else this process's own, which start on first use. */
export async function standInsUrl(): Promise<string> {
  if (environment.STAND_INS_URL) return environment.STAND_INS_URL
  own.url ??= startStandIns({ webhookSecret, paceMs: environment.STAND_INS_PACE_MS }).then(({ url, server }) => {
    server.server.unref().on('connection', (socket) => socket.unref())
    return url
  })
  return own.url
}

/** One HTTP call, whose answer is checked against a schema. It is a POST when it has a body. */
export async function call<Answer>(
  path: string,
  answer: z.ZodType<Answer>,
  { body, idempotencyKey, signal }: CallOptions & { body?: object },
): Promise<Answer> {
  const response = await fetch(new URL(path, await standInsUrl()), {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers: { 'content-type': 'application/json', ...(idempotencyKey && { 'idempotency-key': idempotencyKey }) },
    signal,
  })
  if (response.ok) return answer.parse(await response.json())
  const message = `${path.split('?')[0]} answered ${response.status}: ${await response.text()}`
  // A service that broke halfway may have done the work, so it is asked again with the same key.
  throw response.status >= 500 ? new OutcomeUnknown(message) : new Error(message)
}
