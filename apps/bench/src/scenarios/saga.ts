import { runningSagas } from '../commands/work.ts'
import type { Scenario } from '../harness/scenario.ts'

export default {
  key: 'saga',
  work: '3 durable steps; 64 callers',
  target: 8,
  peerName: 'DBOS',
  ours: (servers) =>
    runningSagas(servers, async (effect) => (await import('../commands/tessaline.ts')).tessalineSagas(servers, effect)),
  peer: (servers) =>
    runningSagas(servers, async (effect) => (await import('../commands/dbos.ts')).dbosSagas(servers, effect)),
} satisfies Scenario
