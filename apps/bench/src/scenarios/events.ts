import { type EventSystem, emitThenDrain, publishToHandler } from '../events/work.ts'
import type { Contestant, Scenario, Servers } from '../harness/scenario.ts'

type Open = (servers: Servers) => Promise<EventSystem>

const tessaline: Open = async (servers) => (await import('../events/tessaline.ts')).tessalineEvents(servers)
const bullmq: Open = async (servers) => (await import('../events/bullmq.ts')).bullmqEvents(servers)
const graphile =
  (batched: boolean): Open =>
  async (servers) =>
    (await import('../events/graphile-worker.ts')).graphileEvents(servers, { batched })

function sides(peer: Open, measure: (system: EventSystem) => Contestant | Promise<Contestant>) {
  return {
    ours: async (servers: Servers) => measure(await tessaline(servers)),
    peer: async (servers: Servers) => measure(await peer(servers)),
  }
}

const drain = (system: EventSystem): Contestant => emitThenDrain(system, 'drain')
const emit = (system: EventSystem): Contestant => emitThenDrain(system, 'emit')
const GRAPHILE = { peerName: 'Graphile Worker, batched', peerNeedsNode: 22, target: 2 }
const BULLMQ = { peerName: 'BullMQ', needsRedis: true }

export default [
  { key: 'event-drain', work: '20,000 no-op deliveries', ...GRAPHILE, ...sides(graphile(true), drain) },
  { key: 'event-emit', work: '20,000 events, emitted 1,000 at a time', ...GRAPHILE, ...sides(graphile(true), emit) },
  {
    key: 'event-latency',
    work: 'idle, from publishing to the handler, median',
    unit: 'ms',
    ...GRAPHILE,
    peerName: 'Graphile Worker',
    target: 1,
    ...sides(graphile(false), publishToHandler),
  },
  { key: 'event-drain-bullmq', work: 'event-drain, with the BullMQ transport on', ...BULLMQ, ...sides(bullmq, drain) },
  { key: 'event-emit-bullmq', work: 'event-emit, with the BullMQ transport on', ...BULLMQ, ...sides(bullmq, emit) },
  {
    key: 'event-latency-bullmq',
    work: 'event-latency, through the BullMQ transport',
    unit: 'ms',
    ...BULLMQ,
    ...sides(bullmq, publishToHandler),
  },
] satisfies Scenario[]
