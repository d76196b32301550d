import { writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { createPostgresDatabase, startPostgres, startProxy, startRedis } from '@tessaline/dev-servers'
import { chart } from './harness/chart.ts'
import { contest, type Result } from './harness/contest.ts'
import { loadScenarios } from './harness/load-scenarios.ts'
import { nodeFor } from './harness/node-for.ts'
import { report } from './harness/report.ts'
import type { DataSet, Scenario, Servers } from './harness/scenario.ts'

const { values: options } = parseArgs({
  options: {
    json: { type: 'string' },
    chart: { type: 'string' },
    only: { type: 'string' },
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '2' },
    hosted: { type: 'boolean', default: false },
    profile: { type: 'boolean', default: false },
  },
})

const all = await loadScenarios()
const chosen = (options.only?.split(',') ?? all.map(({ scenario }) => scenario.key)).map((key) => {
  const found = all.find(({ scenario }) => scenario.key === key)
  if (found) return found
  throw new Error(`There is no benchmark "${key}". Choose from ${all.map(({ scenario }) => scenario.key).join(', ')}`)
})

const slowCommits = { commit_delay: 1000, commit_siblings: 0 }
const postgres = await startPostgres({ durable: true, settings: options.hosted ? slowCommits : {} })
const proxy = options.hosted ? Object.assign(await startProxy(postgres.url), { delayMs: 1 }) : undefined
const running: { stop(): Promise<void> }[] = [postgres, ...(proxy ? [proxy] : [])]
const loaded = new Map<DataSet, string>()

async function serversFor({ dataSet, needsRedis }: Scenario): Promise<Servers> {
  const url = new URL((dataSet && loaded.get(dataSet)) ?? (await createPostgresDatabase(postgres.url)))
  if (dataSet && !loaded.has(dataSet)) {
    console.error('Loading the data set')
    await dataSet.load(url.href)
    loaded.set(dataSet, url.href)
  }
  if (proxy) url.port = new URL(proxy.url).port
  const redis = needsRedis ? await startRedis() : undefined
  if (redis) running.push(redis)
  return { databaseUrl: url.href, redisUrl: redis?.url ?? '', seconds: Number(options.seconds) }
}

const results: Result[] = []
try {
  for (const found of chosen) {
    const { key, work, peerName, peerNeedsNode } = found.scenario
    const node = nodeFor(peerNeedsNode)
    if (!node) {
      console.error(`Skipped ${key}: ${peerName} needs Node ${peerNeedsNode} or later, or micromamba to install it`)
      continue
    }
    console.error(`${key}: ${work}`)
    const serversForSide = (): Promise<Servers> => serversFor(found.scenario)
    results.push(
      await contest(found, {
        rounds: Number(options.rounds),
        node,
        profile: options.profile,
        serversForSide,
        progress: console.error,
      }),
    )
  }
} finally {
  await Promise.all(running.map((server) => server.stop()))
  console.log(report(results))
  // npm runs a script in its package's folder, and says in INIT_CWD where the user was.
  const save = (file: string, text: string) => writeFile(resolve(process.env.INIT_CWD ?? '.', file), text)
  if (options.json) await save(options.json, `${JSON.stringify(results, null, 2)}\n`)
  if (options.chart) await save(options.chart, chart(results))
}
