import { deepStrictEqual, notStrictEqual } from 'node:assert'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import type { FoundScenario } from './load-scenarios.ts'
import type { Contestant, Servers } from './scenario.ts'
import type { Assignment } from './side-process.ts'
import { percentile } from './throughput.ts'

/** On two busy cores, V8 is still optimizing either side after one. */
const WARM_UP_ROUNDS = 2

export interface Result {
  readonly key: string
  readonly ours: number
  readonly peer: number
  readonly peerName: string
  /** Above 1, Tessaline is ahead. */
  readonly ratio: number
  readonly unit: string
  readonly target: number | undefined
  readonly rounds: { readonly ours: number[]; readonly peer: number[] }
}

async function startSide(assignment: Assignment, node: string, profile: boolean): Promise<Contestant> {
  const child = fork(new URL('./side-process.ts', import.meta.url), [JSON.stringify(assignment)], {
    execPath: node,
    execArgv: [...process.execArgv, ...(profile ? ['--cpu-prof', `--cpu-prof-name=${assignment.key}.cpuprofile`] : [])],
    stdio: ['ignore', 2, 2, 'ipc'],
  })
  const exited = once(child, 'exit')
  async function answer<Value>(method?: keyof Contestant): Promise<Value> {
    if (method) child.send(method)
    const crashed = exited.then(() =>
      Promise.reject(new Error(`${assignment.key}: the side "${assignment.side}" ended`)),
    )
    return (await Promise.race([once(child, 'message'), crashed]))[0].value
  }
  await answer()
  return {
    round: () => answer('round'),
    evidence: () => answer('evidence'),
    async close() {
      if (!child.connected) return
      await answer('close')
      child.disconnect()
      await exited
    },
  }
}

export interface ContestOptions {
  /** The program that runs both sides. */
  readonly node: string
  readonly rounds: number
  readonly profile: boolean
  serversForSide(): Promise<Servers>
  progress(text: string): void
}

/** Runs both sides in turn, a warm-up and then the rounds, and checks that they did the same work. */
export async function contest({ file, scenario }: FoundScenario, options: ContestOptions): Promise<Result> {
  const { key, peerName, target, unit = 'per s' } = scenario
  const start = async (side: Assignment['side']): Promise<Contestant> =>
    startSide(
      { file, key, side, servers: await options.serversForSide() },
      options.node,
      options.profile && side === 'ours',
    )
  const sides = { ours: await start('ours'), peer: await start('peer') }
  const rounds: Result['rounds'] = { ours: [], peer: [] }
  try {
    for (let round = 1 - WARM_UP_ROUNDS; round <= options.rounds; round++) {
      for (const side of round % 2 ? (['ours', 'peer'] as const) : (['peer', 'ours'] as const)) {
        const figure = await sides[side].round()
        options.progress(`${key} ${round > 0 ? `round ${round}` : 'warm-up'}, ${side}: ${figure.toFixed(1)} ${unit}`)
        if (round > 0) rounds[side].push(figure)
      }
    }
    const evidence = await sides.ours.evidence()
    notStrictEqual(evidence, undefined, `${key} gave no evidence of its work`)
    deepStrictEqual(evidence, await sides.peer.evidence())
  } finally {
    await Promise.all([sides.ours.close(), sides.peer.close()])
  }
  const [ours, peer] = [percentile(rounds.ours, 0.5), percentile(rounds.peer, 0.5)]
  return { key, ours, peer, peerName, ratio: unit === 'ms' ? peer / ours : ours / peer, unit, target, rounds }
}
