import { fork } from 'node:child_process'
import { once } from 'node:events'
import type { Contestant, Scenario } from '../harness/scenario.ts'
import { dataSet } from '../reads/data-set.ts'
import type { Load } from '../reads/http-load.ts'
import { CALLERS, READS, type ReadName, sample } from '../reads/work.ts'

interface Served {
  readonly origin: string
  /** A request with a body is a POST. */
  request(argument: string): { path: string; body?: string }
  close(): Promise<void>
}

function underLoad(name: ReadName, seconds: number, { origin, request, close }: Served): Contestant {
  const generator = fork(new URL('../reads/http-load.ts', import.meta.url), {
    execArgv: process.execArgv.filter((flag) => !flag.startsWith('--cpu-prof')),
  })
  const requests = Array.from({ length: 500 }, (_, n) => {
    const { path, body = '' } = request(READS[name].argument(n))
    const bodyHeaders = body && `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}\r\n`
    return `${body ? 'POST' : 'GET'} ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\n${bodyHeaders}\r\n${body}`
  })
  generator.on('exit', (code) => code && process.exit(code))
  return {
    async round() {
      generator.send({ port: Number(new URL(origin).port), callers: CALLERS, seconds, requests } satisfies Load)
      return (await once(generator, 'message'))[0]
    },
    evidence: () =>
      sample(name, async (argument) => {
        const { path, body } = request(argument)
        const post = body === undefined ? {} : { method: 'POST', body, headers: { 'content-type': 'application/json' } }
        return ((await (await fetch(origin + path, post)).json()) as { data: unknown }).data
      }),
    close() {
      generator.disconnect()
      return close()
    },
  }
}

/** The JSON Schema of a value, from which Fastify compiles its fastest serializer. */
function schemaOf(value: unknown): object {
  if (value instanceof Date) return { type: 'string', format: 'date-time' }
  if (Array.isArray(value)) return { type: 'array', items: schemaOf(value[0]) }
  if (typeof value !== 'object' || value === null) return { type: typeof value }
  const properties = Object.fromEntries(Object.entries(value).map(([key, each]) => [key, schemaOf(each)]))
  return { type: 'object', nullable: true, properties }
}

const scenario = (name: ReadName, target: number): Scenario => ({
  key: `http-${name}`,
  work: `${READS[name].work}, over HTTP`,
  target,
  peerName: 'Fastify + Drizzle 1.0 rc',
  dataSet,
  async ours({ databaseUrl, seconds }) {
    const app = await (await import('../reads/tessaline-app.ts')).openShop(databaseUrl)
    const server = (await import('@tessaline/http-fastify')).createServer({ api: app.api })
    return underLoad(name, seconds, {
      origin: await server.listen({ host: '127.0.0.1', port: 0 }),
      request: (argument) => ({ path: '/api/store/graph', body: JSON.stringify(READS[name].request(argument)) }),
      close: () => server.close().then(() => app.stop()),
    })
  },
  async peer({ databaseUrl, seconds }) {
    const { read, close } = (await import('../reads/drizzle.ts')).openDrizzle(databaseUrl)
    const server = (await import('fastify')).default()
    const schema = { response: { 200: schemaOf({ data: await read(name, READS[name].argument(0)) }) } }
    server.get<{ Params: { argument: string } }>('/:argument', { schema }, async ({ params }) => ({
      data: await read(name, params.argument),
    }))
    return underLoad(name, seconds, {
      origin: await server.listen({ host: '127.0.0.1', port: 0 }),
      request: (argument) => ({ path: `/${argument}` }),
      close: () => server.close().then(close),
    })
  },
})

export default [scenario('list', 2), scenario('nested', 1.6)]
