// Offers ten times the server's capacity at a fixed rate, whatever it answers. Each command holds a database
// connection for 40 ms, so the pool sets the capacity, and the load generator can keep up on the same cores.
import { Agent, request } from 'node:http'
import { setTimeout } from 'node:timers/promises'
import { waitFor } from '@tessaline/dev-servers'
import { percentile, throughput } from '../harness/throughput.ts'
import { withOrderServer } from './_with-order-server.ts'

const SECONDS = 20
const BODY = JSON.stringify({ padding: 'x'.repeat(2000) })

await withOrderServer(0, async ({ url }, report) => {
  const agent = new Agent({ keepAlive: true, maxFreeSockets: 10_000 })
  const options = { agent, method: 'POST', headers: { 'content-type': 'application/json' } }
  const send = () =>
    new Promise<string>((resolve) => {
      request(`${url}/api/store/command/occupy`, options, (response) => {
        const { statusCode, headers } = response
        response.resume().on('end', () => resolve(`${statusCode}${headers['retry-after'] ? ' shed' : ''}`))
      })
        .on('error', ({ message }) => resolve(message))
        .end(BODY)
    })
  const measureCapacity = () =>
    throughput({ callers: 32, seconds: 2 }, async () => {
      const outcome = await send()
      if (outcome !== '200') throw new Error(`Within its capacity, the server answered ${outcome}`)
    })

  const capacity = await measureCapacity()
  const memory = [await report()]
  const delays = new Map<string, number[]>()
  const started = performance.now()
  let sent = 0
  let answered = 0
  async function offer(): Promise<void> {
    const sentAt = performance.now()
    sent++
    const outcome = await send()
    answered++
    if (!delays.has(outcome)) delays.set(outcome, [])
    delays.get(outcome)?.push(performance.now() - sentAt)
  }
  const watching = (async () => {
    for (let quarter = 0; quarter < 4; quarter++) {
      await setTimeout(SECONDS * 245)
      memory.push(await report())
    }
  })()
  for (let seconds = 0; seconds < SECONDS; seconds = (performance.now() - started) / 1000) {
    while (sent < seconds * capacity * 10) void offer()
    await setTimeout(2)
  }
  const ended = performance.now()
  await waitFor(() => answered === sent)
  const drainedMs = Math.round(performance.now() - ended)
  await watching
  const capacityAfter = await measureCapacity()
  agent.destroy()
  await setTimeout(1000)
  memory.push(await report())

  console.log({
    capacity: Math.round(capacity),
    offeredPerSecond: Math.round(sent / SECONDS),
    drainedMs,
    capacityAfter: Math.round(capacityAfter),
    heapMbBeforeDuringAfter: memory.map(({ heapMb }) => Math.round(heapMb)).join(' '),
    rssMbBeforeDuringAfter: memory.map(({ rssMb }) => Math.round(rssMb)).join(' '),
  })
  for (const [outcome, times] of delays) {
    const [p50Ms, p99Ms] = [0.5, 0.99].map((fraction) => Math.round(percentile(times, fraction)))
    console.log(outcome, { count: times.length, p50Ms, p99Ms })
  }
})
