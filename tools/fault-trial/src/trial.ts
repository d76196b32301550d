import { rm } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { waitFor } from '@tessaline/dev-servers'
import { BREACHES } from './breaches.ts'
import { CHECKS, type CheckName } from './checks.ts'
import { countUnfinished, gatherEvidence } from './evidence.ts'
import { commitCutter, faultRunner, planFaults } from './faults.ts'
import { type Defer, startFleet } from './fleet.ts'
import { randomStream } from './random.ts'
import { copyShop } from './shop-copy.ts'
import { openTraffic } from './traffic.ts'

const SHOPPERS = 24

export interface TrialOptions {
  /** Decides the checkouts and the faults. How they interleave is up to the machine. */
  readonly seed: number
  readonly checkouts: number
  readonly faults: number
  readonly transport: 'outbox' | 'bullmq'
  readonly leaseMs: number
  /** How long the shop has to finish its work once the last fault is lifted. */
  readonly settleMs: number
  readonly breaches?: readonly CheckName[]
  readonly onProgress?: (line: string) => void
}

export type Report = Awaited<ReturnType<typeof conductTrial>>

/** Runs the trial on servers of its own, and stops them all whatever happens. */
export async function runTrial(options: TrialOptions): Promise<Report> {
  const cleanUps: (() => Promise<unknown>)[] = []
  try {
    return await conductTrial(options, (cleanUp) => cleanUps.unshift(cleanUp))
  } finally {
    for (const cleanUp of cleanUps) await cleanUp()
  }
}

async function conductTrial(options: TrialOptions, defer: Defer) {
  const { seed, checkouts, transport, leaseMs, settleMs, onProgress } = options
  const breaches = (options.breaches ?? []).map((name) => BREACHES[name])
  const root = await copyShop(
    leaseMs,
    breaches.flatMap(({ edit }) => edit ?? []),
  )
  defer(() => rm(root, { recursive: true, force: true }))
  const fleet = await startFleet(root, transport === 'bullmq', defer)
  const cutter = commitCutter(fleet.proxy)
  const { diary, shop } = await openTraffic(fleet, seed)
  for (const { sql } of breaches) if (sql) await fleet.sql(sql)

  // Each fault has its share of the checkouts, and strikes halfway through them, so that none meets an idle shop.
  const plan = planFaults(fleet, cutter, options)
  const runner = faultRunner()
  const shopping = new Set<Promise<void>>()
  const failures: unknown[] = []
  const pacing = randomStream(seed, 'pacing')
  let struck = 0
  for (let number = 0; number < checkouts && failures.length === 0; number++) {
    const fault = plan[struck]
    const share = checkouts / plan.length
    if (fault && number >= struck * share) await runner.readyFor(fault)
    if (fault && number >= (struck + 0.5) * share) {
      await sleep(pacing.between(0, 150))
      runner.begin(fault)
      struck++
      onProgress?.(`${number} checkouts, fault ${struck}: ${fault.name} (${fault.target})`)
    }
    while (shopping.size >= SHOPPERS) await Promise.race(shopping)
    const visit: Promise<void> = shop(number)
      .catch((error) => void failures.push(error))
      .finally(() => shopping.delete(visit))
    shopping.add(visit)
  }
  await Promise.all([runner.allLifted(), ...shopping])
  if (failures.length > 0) throw failures[0]

  const settling = Date.now()
  // Work that is still unfinished after this is for the checks to report.
  await waitFor(async () => (await countUnfinished(fleet)) === 0, { timeoutMs: settleMs, intervalMs: 250 }).catch(
    () => {},
  )
  const settledInMs = Date.now() - settling
  const evidence = await gatherEvidence(fleet, diary)
  const processes = fleet.nodes.flatMap((node) => node.processes)
  return {
    violations: Object.fromEntries(
      Object.entries(CHECKS).map(([name, check]) => [name, [...check(evidence)]]),
    ) as Record<CheckName, string[]>,
    counts: {
      checkouts: diary.checkouts.length,
      faults: struck,
      commitsCut: cutter.cuts(),
      retries: diary.retries,
      serverErrors: diary.serverErrors,
      processExits: processes.filter(({ child }) => child.exitCode !== null).length,
      orders: evidence.orders.length,
      refunds: evidence.charges.filter(({ status }) => status === 'refunded').length,
      events: evidence.events.length,
      items: evidence.items.length,
      abandonedItems: evidence.items.filter(({ state, is_finished }) => is_finished && state !== 'done').length,
      rowsRead: diary.rowsRead,
      settledInMs,
    },
    log: fleet.nodes.flatMap(({ name, processes }) => processes.map((each) => `# ${name}\n${each.output()}`)).join(''),
  }
}
