import { DBOS } from '@dbos-inc/dbos-sdk'
import { DrizzleDataSource } from '@dbos-inc/drizzle-datasource'
import type { NodePgDatabase } from 'drizzle-orm/node-postgres'
import type { Servers } from '../harness/scenario.ts'
import { countOutbox, writeOrder } from './drizzle.ts'
import { count, type OrderSystem, type Purchase, type SagaSystem } from './work.ts'

async function launch(systemDatabaseUrl: string): Promise<void> {
  DBOS.setConfig({ name: 'bench', systemDatabaseUrl, systemDatabasePoolSize: 10, logLevel: 'warn' })
  await DBOS.launch()
}

/** A workflow of one transaction, through DBOS's own Drizzle data source. */
export async function dbosOrders({ databaseUrl }: Servers): Promise<OrderSystem> {
  const source = new DrizzleDataSource<NodePgDatabase>('shop', { connectionString: databaseUrl, max: 10 })
  const write = source.registerTransaction((purchase: Purchase) => writeOrder(source.client, purchase), {
    name: 'write',
  })
  const placeOrder = DBOS.registerWorkflow((purchase: Purchase) => write(purchase), { name: 'placeOrder' })
  await launch(databaseUrl)
  return { placeOrder, countEvents: () => countOutbox(databaseUrl), close: () => DBOS.shutdown() }
}

export async function dbosSagas({ databaseUrl }: Servers, effect: (n: number) => Promise<number>): Promise<SagaSystem> {
  async function saga(n: number): Promise<number> {
    const reserved = await DBOS.runStep(() => effect(n), { name: 'reserve' })
    const charged = await DBOS.runStep(() => effect(reserved), { name: 'charge' })
    return DBOS.runStep(() => effect(charged), { name: 'ship' })
  }
  const run = DBOS.registerWorkflow(saga, { name: 'saga' })
  await launch(databaseUrl)
  return {
    run,
    countFinished: () => count(databaseUrl, `select count(*) from dbos.workflow_status where status = 'SUCCESS'`),
    close: () => DBOS.shutdown(),
  }
}
