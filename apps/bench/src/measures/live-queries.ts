// 2,000 clients, each with its own connection and one live query, on one server process. A delay runs from just
// before the command is sent, so it includes the commit.
import { setTimeout } from 'node:timers/promises'
import { waitFor } from '@tessaline/dev-servers'
import { createClient } from '@tessaline/sdk'
import { percentile } from '../harness/throughput.ts'
import { withOrderServer } from './_with-order-server.ts'

const CLIENTS = 2000
const WRITES = 20
const BURST = 500
const BETWEEN_WRITES_MS = 400

await withOrderServer(CLIENTS, async ({ url: baseUrl, tokens }, report) => {
  const writer = createClient({ baseUrl, context: 'store' })
  await writer.graph({ entity: 'notice' })

  for (const entity of ['order', 'notice']) {
    const shared = entity === 'notice'
    const idle = await report()
    const newest: number[] = []
    const delays: number[] = []
    let results = 0
    const stops = tokens.map((token, at) =>
      createClient({ baseUrl, context: 'store', getToken: () => (shared ? undefined : token) }).watchGraph(
        { entity, sort: { stamp: 'desc' }, pagination: { limit: 5 } },
        ({ data }) => {
          results++
          const stamp = Number(data[0]?.stamp ?? 0)
          newest[at] = stamp
          if (stamp > 0) delays.push(performance.now() - stamp)
        },
      ),
    )
    await waitFor(() => results === CLIENTS)
    const subscribed = await report()

    async function write(at: number): Promise<number> {
      const stamp = performance.now()
      await writer.command('write', { stamp, customer: shared ? undefined : `customer-${at}` })
      return stamp
    }
    const arrival = (at: number, stamp: number) =>
      waitFor(() => (shared ? newest : [newest[at]]).every((seen) => seen === stamp))

    for (let count = 0; count < WRITES; count++) {
      const at = Math.floor(((count + 0.5) * CLIENTS) / WRITES)
      await arrival(at, await write(at))
      await setTimeout(BETWEEN_WRITES_MS)
    }
    const [p50Ms, p99Ms] = [0.5, 0.99].map((fraction) => Math.round(percentile(delays, fraction)))
    const samples = delays.length

    const before = await report()
    const stamps = await Promise.all(Array.from({ length: BURST }, () => write(0)))
    await arrival(0, Math.max(...stamps))
    await setTimeout(BETWEEN_WRITES_MS)
    const runs = (await report()).runs - before.runs

    console.log(
      shared ? 'One query shared by all; each write reaches all' : 'A scope for each; each write reaches one',
      {
        p50Ms,
        p99Ms,
        samples,
        addedHeapMb: Math.round(subscribed.heapMb - idle.heapMb),
        rssMb: Math.round(subscribed.rssMb),
        [`runsOfEachQueryFor${BURST}Writes`]: runs / (shared ? 1 : CLIENTS),
      },
    )
    for (const stop of stops) stop()
    await setTimeout(1000)
  }
})
