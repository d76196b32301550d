import { type OrderSystem, placingOrders } from '../commands/work.ts'
import type { Scenario, Servers, Side } from '../harness/scenario.ts'

const side =
  (open: (servers: Servers) => Promise<OrderSystem>): Side =>
  (servers) =>
    placingOrders(servers, () => open(servers))

const tessaline = (readsFirst: boolean) =>
  side(async (servers) => (await import('../commands/tessaline.ts')).tessalineOrders(servers, { readsFirst }))
const drizzle = (readsFirst: boolean) =>
  side(async (servers) => (await import('../commands/drizzle.ts')).drizzleOrders(servers, { readsFirst }))

const SAME = { work: '2 inserts, 1 update and 1 event; 64 callers', ours: tessaline(false) }

export default [
  {
    key: 'command',
    ...SAME,
    target: 7,
    peerName: 'DBOS, one transaction',
    peer: side(async (servers) => (await import('../commands/dbos.ts')).dbosOrders(servers)),
  },
  {
    key: 'command-vs-medusa',
    ...SAME,
    target: 2,
    peerName: 'Medusa workflows, in memory',
    peerNeedsNode: 22,
    peer: side(async (servers) => (await import('../commands/medusa.ts')).medusaOrders(servers)),
  },
  { key: 'command-vs-drizzle', ...SAME, peerName: 'Drizzle, one transaction', peer: drizzle(false) },
  {
    key: 'command-reading',
    work: 'a read, and then the same writes, so that the command is SERIALIZABLE',
    peerName: 'Drizzle, with a row lock',
    ours: tessaline(true),
    peer: drizzle(true),
  },
] satisfies Scenario[]
