import type { Contestant, Scenario } from '../harness/scenario.ts'
import { throughput } from '../harness/throughput.ts'
import { dataSet } from '../reads/data-set.ts'
import { CALLERS, READS, type ReadName, sample } from '../reads/work.ts'

function reader(
  name: ReadName,
  seconds: number,
  read: (argument: string) => Promise<unknown>,
  close: () => Promise<void>,
): Contestant {
  const { argument } = READS[name]
  return {
    round: () => throughput({ callers: CALLERS, seconds }, (n) => read(argument(n))),
    evidence: () => sample(name, read),
    close,
  }
}

/** The target for the geometric mean of the five. */
export const MEAN_TARGET = 2

export default (Object.keys(READS) as ReadName[]).map(
  (name): Scenario => ({
    key: `read-${name}`,
    work: READS[name].work,
    target: 1.2,
    peerName: 'Drizzle 1.0 rc, prepared + jit',
    dataSet,
    async ours({ databaseUrl, seconds }) {
      const app = await (await import('../reads/tessaline-app.ts')).openShop(databaseUrl)
      const caller = await app.api.authenticate('store', {})
      return reader(
        name,
        seconds,
        (argument) => app.api.runQuery(caller, name, { argument }),
        () => app.stop(),
      )
    },
    async peer({ databaseUrl, seconds }) {
      const { read, close } = (await import('../reads/drizzle.ts')).openDrizzle(databaseUrl)
      return reader(name, seconds, (argument) => read(name, argument), close)
    },
  }),
)
