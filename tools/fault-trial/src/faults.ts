import { setTimeout as sleep } from 'node:timers/promises'
import type { FaultProxy } from '@tessaline/dev-servers'
import type { Fleet } from './fleet.ts'
import { type Random, randomStream } from './random.ts'

type Verdict = ReturnType<FaultProxy['inspect']>

interface Fault {
  readonly name: string
  /** Faults with one target wait for each other. The rest overlap. */
  readonly target: string
  /** Resolves when the fault has been lifted. */
  strike(): Promise<void>
}

/**
 * Cuts connections at their COMMIT. A statement's text crosses the wire only when it is prepared, so this learns the
 * names that COMMIT is prepared under. It must be set up before the connections that it is to cut.
 */
export function commitCutter(proxy: FaultProxy) {
  const names = new Set<string>()
  const verdicts: Verdict[] = []
  let cuts = 0
  proxy.inspect = (bytes) => {
    const text = bytes.toString('latin1')
    const prepared = /([\w]+_\d+)\0commit\0/.exec(text)?.[1]
    if (prepared) names.add(prepared)
    if (verdicts.length === 0 || !text.split('\0').some((part) => names.has(part))) return 'pass'
    cuts++
    return verdicts.shift() ?? 'pass'
  }
  return { cuts: () => cuts, cutNext: (next: readonly Verdict[]) => void verdicts.push(...next) }
}

export type CommitCutter = ReturnType<typeof commitCutter>

/** The seed's faults, in order. Each kind comes once before any comes again. */
export function planFaults(
  fleet: Fleet,
  cutter: CommitCutter,
  { seed, faults, leaseMs }: { seed: number; faults: number; leaseMs: number },
): Fault[] {
  const { nodes, postgres, proxy, redis } = fleet

  async function setFlakiness(settings: object): Promise<void> {
    const request = { method: 'PUT', headers: { 'content-type': 'application/json' }, body: JSON.stringify(settings) }
    const response = await fetch(`${fleet.standInsUrl}/flakiness`, request)
    if (!response.ok) throw new Error(`The stand-ins refused: ${await response.text()}`)
  }

  const lasting = (name: string, target: string, ms: number, begin: () => unknown, end: () => unknown): Fault => ({
    name,
    target,
    async strike() {
      await begin()
      await sleep(ms)
      await end()
    },
  })

  const kinds: ((random: Random) => Fault)[] = [
    (random) => {
      const node = random.pick(nodes)
      return lasting('kill a process', node.name, random.between(0, 1000), node.kill, node.start)
    },
    (random) => {
      const { name, signal } = random.pick(nodes)
      const ms = leaseMs + random.between(1000, 3000)
      return lasting(
        'freeze a process past its lease',
        name,
        ms,
        () => signal('SIGSTOP'),
        () => signal('SIGCONT'),
      )
    },
    (random) => lasting('crash PostgreSQL', 'postgres', random.between(0, 1500), postgres.halt, postgres.restart),
    () => lasting('cut every connection', 'postgres', 200, proxy.cutAll, () => {}),
    (random) => {
      const verdicts = random.shuffle<Verdict>([
        'cut-before',
        'cut-before',
        'cut-after',
        'cut-after',
        'cut-after',
        'cut-after',
      ])
      return lasting(
        'cut connections at COMMIT',
        'commits',
        500,
        () => cutter.cutNext(verdicts),
        () => {},
      )
    },
    (random) => {
      const settings = { seed: random.between(1, 1e6), failureRate: 0.4, maxDelayMs: random.between(0, 1500) }
      return lasting(
        'make the stand-ins flaky',
        'stand-ins',
        random.between(1500, 4000),
        () => setFlakiness(settings),
        () => setFlakiness({}),
      )
    },
  ]
  if (redis)
    kinds.push((random) => lasting('lose all of Redis', 'redis', random.between(0, 2000), redis.halt, redis.restart))

  const random = randomStream(seed, 'faults')
  const plan: Fault[] = []
  while (plan.length < faults) plan.push(...random.shuffle(kinds).map((kind) => kind(random)))
  return plan.slice(0, faults)
}

/** Starts faults one at a time, so that each has its target to itself and at most two are in force. */
export function faultRunner() {
  const inForce = new Map<string, Promise<void>>()
  const failures: unknown[] = []
  return {
    async readyFor({ target }: Fault): Promise<void> {
      while (inForce.has(target) || inForce.size >= 2) await Promise.race(inForce.values())
      if (failures.length > 0) throw failures[0]
    },
    begin({ target, strike }: Fault): void {
      const lifted = strike().catch((error) => void failures.push(error))
      inForce.set(
        target,
        lifted.finally(() => inForce.delete(target)),
      )
    },
    async allLifted(): Promise<void> {
      await Promise.all(inForce.values())
      if (failures.length > 0) throw failures[0]
    },
  }
}
