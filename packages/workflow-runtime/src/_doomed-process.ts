// A process for tests to kill or freeze. It runs the checkouts that it is given, and prints how far each has come.
import { postgresDatabase } from '@tessaline/adapter-postgres'
import type { IDatabasePort, Statement, Transaction } from '@tessaline/core'
import { checkout, type Stage } from './_checkout.ts'
import { openShop } from './_shop.ts'

export interface Order {
  readonly buyer: string
  readonly ends?: 'well' | 'badly' | 'declined'
  readonly sleepMs?: number
  /** Hangs at this stage, until SIGUSR2. */
  readonly hangsAt?: Stage
  /** Hangs for good after this many SQL statements. */
  readonly statements?: number
}

const [url = '', leaseMs, plan = ''] = process.argv.slice(2)
const database = postgresDatabase({ url, poolSize: 80, poolTimeoutMs: 40_000 })
const released = new Promise((resolve) => process.once('SIGUSR2', resolve))
setInterval(() => {}, 1000)

/** Sends statements one at a time, so that it can stop after any of them. */
function hangingAfter({ buyer, statements = Number.POSITIVE_INFINITY }: Order): IDatabasePort {
  let left = statements
  const counted = async <Result>(sent: Promise<Result>): Promise<Result> => {
    const result = await sent
    if (--left > 0) return result
    console.log(`hung ${buyer}.`)
    return new Promise(() => {})
  }
  const begin: IDatabasePort['begin'] = () => {
    // Chance conflicts between the orders would make the count of statements vary.
    const inner = database.begin({ isolation: 'read committed' })
    const query: Transaction['query'] = (statement) => counted(inner.query(statement))
    const batch = async (all: readonly Statement[] = []) => {
      const results = []
      for (const statement of all) results.push(await query(statement))
      return results
    }
    return {
      query,
      batch,
      savepoint: (work) =>
        inner.savepoint((scope) =>
          work({
            query: (statement) => counted(scope.query(statement)),
            batch: scope.batch.bind(scope),
            savepoint: scope.savepoint.bind(scope),
          }),
        ),
      commit: async (last) => [await batch(last), await counted(inner.commit())][0] ?? [],
      rollback: () => inner.rollback(),
    }
  }
  return { ...database, begin }
}

for (const order of JSON.parse(plan) as Order[]) {
  const hang = (stage: Stage) => stage === order.hangsAt && Promise.all([console.log(`hung ${order.buyer}.`), released])
  const { call } = openShop(hangingAfter(order), [checkout(database, hang)], { settings: { leaseMs: Number(leaseMs) } })
  call('checkout', order, order.sleepMs ? { answerWithinMs: 1000 } : {}).then(
    (result) => console.log(`ended ${order.buyer}. ${JSON.stringify(result)}`),
    (error) => console.log(`ended ${order.buyer}. ${error.message}`),
  )
}
