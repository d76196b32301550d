import { emitThenDrain } from '../events/work.ts'
import type { Scenario, Side } from '../harness/scenario.ts'

const peer: Side = async (servers) =>
  emitThenDrain((await import('../events/bullmq.ts')).bullmqEvents(servers), 'drain')
const BULLMQ = { peerName: 'BullMQ', needsRedis: true, peer }

export default [
  {
    key: 'outbound',
    work: '20,000 collected items, no-op translate, a durable record each',
    target: 1.5,
    ...BULLMQ,
    ours: async (servers) =>
      emitThenDrain(await (await import('../outbound/tessaline.ts')).collectedItems(servers), 'drain'),
  },
  {
    key: 'outbound-from-events',
    work: 'outbound, and also the delivery and the collect of an event for each item',
    ...BULLMQ,
    ours: async (servers) =>
      emitThenDrain(await (await import('../outbound/tessaline.ts')).itemsFromEvents(servers), 'drain'),
  },
] satisfies Scenario[]
