import { randomUUID } from 'node:crypto'
import { defineCommand, defineQuery } from '@tessaline/app'
import { place } from '@tessaline/core'
import { waitFor } from '@tessaline/dev-servers'
import { expect, it } from 'vitest'
import * as z from 'zod'
import { useApp } from './_http/served-app.ts'

class Basket {
  toJSON() {
    return new Set([1])
  }
}

const RESULTS: Record<string, () => unknown> = {
  collections: () => ({
    tags: new Set(['a', 1n]),
    bySku: new Map<unknown, unknown>([
      ['__proto__', new Set()],
      [7, [new Map([[new Date(0), new Date(0)]])]],
    ]),
    empty: {},
  }),
  root: () => new Map([['a', 1]]),
  behindToJson: () => new Basket(),
  objectKeys: () => ({ totals: new Map([[{ id: 1 }, 1]]) }),
  clashingKeys: () => ({ totals: new Map<unknown, number>().set(1, 1).set('1', 2) }),
  unawaited: () => ({ rows: Promise.resolve([1]) }),
}
const COLLECTIONS = JSON.parse(
  '{"tags":["a","1"],"bySku":{"7":[{"1970-01-01T00:00:00.000Z":"1970-01-01T00:00:00.000Z"}],"__proto__":[]},"empty":{}}',
)

const input = z.object({ name: z.string(), wait: z.boolean().optional() })
const suite = useApp(async () => ({
  definitions: place({ context: 'store' }, [
    defineQuery({ name: 'read', input, handler: async ({ name }) => RESULTS[name]?.() }),
    defineCommand({
      name: 'write',
      input,
      async workflow({ name, wait }, { step }) {
        if (wait) await step.sleep('a while', 60_000)
        return RESULTS[name]?.()
      },
    }),
  ]),
}))

it.each([
  ['collections', COLLECTIONS],
  ['root', { a: 1 }],
  ['behindToJson', [1]],
])('gives a Set as a list and a Map as an object on every interface: %s', async (name, expected) => {
  const { call } = await suite.serve()
  const token = await suite.token()
  const command = { token, body: { name }, headers: { 'idempotency-key': randomUUID() } }
  const tool = async (tool: string, input: object) => {
    const body = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: tool, arguments: input } }
    const headers = { accept: 'application/json, text/event-stream' }
    return JSON.parse((await call('/api/store/mcp', { token, body, headers })).body.result.content[0].text).data
  }
  const { runId } = (await call('/api/store/command/write', { token, body: { name, wait: true } })).body
  const run = async () => (await call(`/api/store/runs/${runId}`, { token })).body.data
  await suite.app.clock.advance(60_000)
  await waitFor(async () => (await run()).status === 'succeeded')

  expect([
    (await call(`/api/store/read?name=${name}`)).body.data,
    (await call('/api/store/query/read', { body: { name } })).body.data,
    (await call('/api/store/command/write', command)).body.data,
    (await call('/api/store/command/write', command)).body.data,
    (await run()).result,
    await tool('read', { name }),
    await tool('write', { name }),
    (await tool('get_run', { runId })).result,
  ]).toEqual(Array(8).fill(expected))
})

it.each([
  ['objectKeys', 'a Map under "totals" whose keys are not distinct as text'],
  ['clashingKeys', 'a Map under "totals" whose keys are not distinct as text'],
  ['unawaited', 'a Promise under "rows"'],
])('fails, and logs why, on what JSON cannot hold: %s', async (name, message) => {
  const { status, body } = await (await suite.serve()).call(`/api/store/read?name=${name}`)
  expect(status).toBe(500)
  expect(String(suite.app.logs.find(({ fields }) => fields.requestId === body.requestId)?.fields.err)).toContain(
    message,
  )
})
