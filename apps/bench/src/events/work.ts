import { setTimeout } from 'node:timers/promises'
import type { Contestant } from '../harness/scenario.ts'
import { percentile } from '../harness/throughput.ts'

const EVENTS = 20_000
const AT_A_TIME = 1000
const LATENCY_SAMPLES = 100
const IDLE_MS = 10

/** What the event scenarios need of Tessaline and of each peer. Every event is `{ n }`, and has one handler. */
export interface EventSystem {
  /** Durably stores the events `from` to `from + count - 1`, in one call. */
  emit(from: number, count: number): Promise<unknown>
  /** Starts a worker. Gives a function that stops it. */
  work(handle: (n: number) => void): Promise<() => Promise<void>>
  /** Whether every delivery is recorded as finished. */
  isDrained(): Promise<boolean>
  close(): Promise<void>
}

async function emitAll(system: EventSystem): Promise<number> {
  const started = performance.now()
  for (let from = 0; from < EVENTS; from += AT_A_TIME) await system.emit(from, AT_A_TIME)
  return (EVENTS * 1000) / (performance.now() - started)
}

/** Timed from the first handler's call, so that no side pays for connecting, until the last outcome is stored. */
async function drainAll(system: EventSystem, seen: { count: number; sum: number }): Promise<number> {
  const { promise: handled, resolve } = deferred<void>()
  let left = EVENTS
  let started = 0
  const stop = await system.work((n) => {
    started ||= performance.now()
    seen.count++
    seen.sum += n
    if (--left === 0) resolve()
  })
  await handled
  while (!(await system.isDrained())) await setTimeout(1)
  const perSecond = (EVENTS * 1000) / (performance.now() - started)
  await stop()
  return perSecond
}

function deferred<Value>() {
  let resolve = (_value: Value): void => {}
  const promise = new Promise<Value>((given) => {
    resolve = given
  })
  return { promise, resolve }
}

/** Each round emits with no worker running and then drains, and reports one of the two. */
export function emitThenDrain(system: EventSystem, reported: 'emit' | 'drain'): Contestant {
  const seen = { count: 0, sum: 0 }
  return {
    round: async () => ({ emit: await emitAll(system), drain: await drainAll(system, seen) })[reported],
    evidence: async () => seen,
    close: system.close,
  }
}

/** The median time from just before one event is published to its handler's call, in one process. */
export async function publishToHandler(system: EventSystem): Promise<Contestant> {
  let arrival = deferred<number>()
  let sum = 0
  const stop = await system.work((n) => {
    sum += n
    arrival.resolve(performance.now())
  })
  return {
    async round() {
      const times: number[] = []
      for (let n = 0; n < LATENCY_SAMPLES; n++) {
        await setTimeout(IDLE_MS)
        arrival = deferred()
        const started = performance.now()
        await system.emit(n, 1)
        times.push((await arrival.promise) - started)
      }
      return percentile(times, 0.5)
    },
    evidence: async () => sum,
    close: () => stop().then(system.close),
  }
}

export const numbers = (from: number, count: number): number[] => Array.from({ length: count }, (_, n) => from + n)
