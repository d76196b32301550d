// The SDK beside plain fetch, one call at a time, in interleaved rounds.
import { createClient } from '@tessaline/sdk'
import { percentile, throughput } from '../harness/throughput.ts'
import { withOrderServer } from './_with-order-server.ts'

const ROUNDS = 7

await withOrderServer(1, async ({ url, tokens: [token] }) => {
  const client = createClient({ baseUrl: url, context: 'store', getToken: () => token })
  const authorization = `Bearer ${token}`
  const get = async (path: string) => (await fetch(`${url}/api/store/${path}`, { headers: { authorization } })).json()
  async function post(path: string, body: object, more?: object) {
    const headers = { authorization, 'content-type': 'application/json', ...more }
    return (await fetch(`${url}/api/store/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })).json()
  }
  const pairs = {
    query: [() => client.query('echo', { sku: '007' }), () => get('echo?sku=007')],
    graph: [() => client.graph({ entity: 'order' }), () => post('graph', { entity: 'order' })],
    command: [
      () => client.command('write', { stamp: 1 }),
      () => post('command/write', { stamp: 1 }, { 'idempotency-key': crypto.randomUUID() }),
    ],
  }

  for (const [name, calls] of Object.entries(pairs)) {
    const sides = calls.map((call) => ({ call, micros: [] as number[] }))
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { call, micros } of round % 2 ? sides : sides.toReversed()) {
        const perSecond = await throughput({ callers: 1, seconds: round === 0 ? 1.5 : 0.4 }, call)
        if (round > 0) micros.push(1e6 / perSecond)
      }
    }
    const [sdkMicros, fetchMicros] = sides.map(({ micros }) => Math.round(percentile(micros, 0.5)))
    console.log(name, { sdkMicros, fetchMicros })
  }
})
