import { randomUUID } from 'node:crypto'
import { createServer, type TessalinePluginOptions } from '@tessaline/http-fastify'
import { createClient } from '@tessaline/sdk'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { createTestApp } from '../index.ts'
import { contexts, createDefinitions } from './definitions.ts'

interface CallOptions {
  token?: string
  headers?: Record<string, string>
  /** Text is sent as it is. With a body, the call is a POST. */
  body?: unknown
  method?: string
}

export async function call(url: string, { token, headers, body, method }: CallOptions = {}) {
  const response = await fetch(url, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  })
  const text = await response.text()
  const isJson = response.headers.get('content-type')?.includes('json')
  return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined }
}

/** One app for the suite. Whatever a test serves or watches ends with that test. */
export function useApp(config: () => Promise<object> = async () => ({})) {
  const held: (() => void)[] = []
  const cleanUps: (() => unknown)[] = []
  const suite = {
    app: undefined as unknown as Awaited<ReturnType<typeof createTestApp>>,
    held,
    release() {
      for (const resolve of held.splice(0)) resolve()
    },
    later: (cleanUp: () => unknown) => void cleanUps.push(cleanUp),

    async serve(options: Partial<TessalinePluginOptions> = {}, port = 0) {
      const server = createServer({ api: suite.app.api, ...options })
      suite.later(() => server.close())
      const url = await server.listen({ host: '127.0.0.1', port })
      return { server, url, call: (path: string, given?: CallOptions) => call(url + path, given) }
    },

    token: (id: string = randomUUID(), type = 'customer', expiresIn?: number) =>
      suite.app.auth.issue({ id, type, expiresIn }),

    /** A client of a new customer. */
    async customer(baseUrl: string, options: object = {}) {
      const id = randomUUID()
      const token = await suite.token(id)
      return { id, token, client: createClient({ baseUrl, context: 'store', getToken: () => token, ...options }) }
    },
  }
  beforeAll(async () => {
    suite.app = await createTestApp({ definitions: createDefinitions(held), contexts, ...(await config()) })
  })
  afterEach(async () => {
    suite.release()
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp()
  })
  afterAll(() => suite.app?.stop())
  return suite
}
