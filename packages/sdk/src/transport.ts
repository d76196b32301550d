import { fromProblem, networkError, type Problem, TessalineError } from './error.ts'

type Token = string | null | undefined

export interface TransportOptions {
  /** The server's origin, with the plugin's prefix if it has one. The default is the page's own origin. */
  readonly baseUrl?: string | undefined
  readonly context: string
  /** Called for each request. After a 401 it is called once with `refresh: true`, and a new token is tried. */
  readonly getToken?: ((request: { refresh: boolean }) => Token | Promise<Token>) | undefined
  readonly headers?: Readonly<Record<string, string>> | undefined
  readonly fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined
}

export interface Call {
  /** JSON text. With it the request is a POST. */
  readonly body?: string
  readonly headers?: Readonly<Record<string, string>>
  readonly signal?: AbortSignal | undefined
}

export interface Answer<Body> {
  readonly body: Body
  /** Opaque tags of the entities that the call read or wrote, where the server knows them. */
  readonly entities: readonly string[] | undefined
}

export interface Transport {
  /** Gives a successful response with its body unread, and throws a `TessalineError` for any other. */
  open(path: string, call: Call): Promise<Response>
  json<Body>(path: string, call: Call): Promise<Answer<Body>>
}

/** JSON would turn these into `null` or `{}`, which a server may well accept and store. */
const isLostInJson = (value: unknown): boolean =>
  value instanceof Map || ((typeof value === 'number' || value instanceof Date) && !Number.isFinite(Number(value)))

export function toJson(value: unknown): string {
  return JSON.stringify(value ?? {}, function (this: Record<string, unknown>, key, item) {
    // A date is already text, or null, in `item`.
    if (isLostInJson(this[key])) {
      throw new TessalineError('INVALID_DATA', `"${key}" is ${this[key]}, which JSON cannot hold`)
    }
    return typeof item === 'bigint' ? String(item) : item instanceof Set ? [...item] : item
  })
}

/** JSON would drop an `undefined` or a function inside a filter, and the query would match more rows than meant. */
export function graphJson(config: object): string {
  const check = (value: unknown, path: string, inFilter: boolean): void => {
    if (inFilter && (value === undefined || typeof value === 'function')) {
      throw new TessalineError('INVALID_DATA', `${path} is ${value && 'a function'}`)
    }
    if (typeof value !== 'object' || value === null) return
    for (const [key, item] of Object.entries(value)) {
      check(item, path ? `${path}.${key}` : key, inFilter || /(^|\.)filters$/.test(path))
    }
  }
  check(config, '', false)
  return toJson(config)
}

export function createTransport(options: TransportOptions): Transport {
  const { getToken } = options
  const base = `${(options.baseUrl ?? '').replace(/\/+$/, '')}/api/${options.context}/`
  let refreshing: Promise<Token> | undefined

  async function send(path: string, { body, headers, signal }: Call, token: Token): Promise<Response> {
    try {
      return await (options.fetch ?? fetch)(base + path, {
        method: body ? 'POST' : 'GET',
        body,
        signal,
        headers: {
          ...options.headers,
          ...headers,
          ...(body && { 'content-type': 'application/json' }),
          ...(token && { authorization: `Bearer ${token}` }),
        },
      })
    } catch (cause) {
      signal?.throwIfAborted()
      throw networkError(cause)
    }
  }

  async function refresh(refused: Token): Promise<Token> {
    // Calls that fail together share one refresh, and a late one takes the token that it left.
    const current = await (refreshing ?? getToken?.({ refresh: false }))
    if (current !== refused) return current
    refreshing ??= Promise.resolve(getToken?.({ refresh: true })).finally(() => {
      refreshing = undefined
    })
    return refreshing
  }

  async function open(path: string, call: Call): Promise<Response> {
    const token = await getToken?.({ refresh: false })
    let response = await send(path, call, token)
    if (response.status === 401) {
      const fresh = await refresh(token)
      if (fresh && fresh !== token) {
        void response.body?.cancel().catch(() => {})
        response = await send(path, call, fresh)
      }
    }
    if (response.ok) return response
    const { status, headers } = response
    const problem = (await response.json().catch(() => undefined)) as Problem | undefined
    if (problem?.code && problem.detail !== undefined) {
      throw fromProblem(problem, Number(headers.get('retry-after')) * 1000 || undefined)
    }
    // Something other than the app answered, such as a proxy.
    throw new TessalineError(status > 501 ? 'NETWORK' : 'INTERNAL', `The server answered ${status}`, { status })
  }

  return {
    open,
    async json<Body>(path: string, call: Call) {
      const response = await open(path, call)
      try {
        const body = (await response.json()) as Body
        return { body, entities: response.headers.get('tessaline-entities')?.split(',') }
      } catch (cause) {
        call.signal?.throwIfAborted()
        throw networkError(cause)
      }
    },
  }
}
