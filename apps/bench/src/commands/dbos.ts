import { DBOS } from '@dbos-inc/dbos-sdk'
import { newId } from '@tessaline/core'
import pg from 'pg'
import type { Servers } from '../harness/scenario.ts'
import { statements } from './statements.ts'
import { count, countOutbox, type OrderSystem, type Purchase, type SagaSystem } from './work.ts'

async function launch(systemDatabaseUrl: string): Promise<void> {
  DBOS.setConfig({ name: 'bench', systemDatabaseUrl, systemDatabasePoolSize: 10, logLevel: 'warn' })
  await DBOS.launch()
}

/**
 * A workflow whose one step is a transaction of prepared statements. A DBOS data source would make that step run exactly
 * once, at the cost of two more statements.
 */
export async function dbosOrders({ databaseUrl }: Servers): Promise<OrderSystem> {
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 10 })
  async function write({ customer, productId, quantity }: Purchase): Promise<unknown> {
    const client = await pool.connect()
    const id = newId()
    await client.query('begin')
    const { rows } = await statements.addOrder(client, id, customer)
    await statements.addLine(client, newId(), id, productId, quantity)
    await statements.changeStock(client, productId, -quantity)
    await statements.emit(client, { id })
    await client.query('commit')
    client.release()
    return rows[0]
  }
  const workflow = (purchase: Purchase) => DBOS.runStep(() => write(purchase), { name: 'write' })
  const placeOrder = DBOS.registerWorkflow(workflow, { name: 'placeOrder' })
  await launch(databaseUrl)
  return {
    placeOrder: (purchase) => placeOrder(purchase),
    countEvents: () => countOutbox(databaseUrl),
    close: () => DBOS.shutdown().then(() => pool.end()),
  }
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
    run: (n) => run(n),
    countFinished: () => count(databaseUrl, `select count(*) from dbos.workflow_status where status = 'SUCCESS'`),
    close: () => DBOS.shutdown(),
  }
}
