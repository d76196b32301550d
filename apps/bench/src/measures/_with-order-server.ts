import { fork } from 'node:child_process'
import { once } from 'node:events'
import { startPostgres } from '@tessaline/dev-servers'
import type { ServerReport } from './_order-server.ts'

/** Starts PostgreSQL and the server for one measure. `report` asks the server for its counters. */
export async function withOrderServer(
  customers: number,
  measure: (first: ServerReport, report: () => Promise<ServerReport>) => Promise<void>,
): Promise<void> {
  const postgres = await startPostgres({ durable: true })
  const server = fork(new URL('./_order-server.ts', import.meta.url), [postgres.url, String(customers)], {
    execArgv: [...process.execArgv, '--expose-gc'],
  })
  const ended = new AbortController()
  const exited = once(server, 'exit').then(() => ended.abort(new Error('The server ended')))
  const next = async (): Promise<ServerReport> => (await once(server, 'message', ended))[0]
  try {
    await measure(await next(), () => {
      server.send('report')
      return next()
    })
  } finally {
    server.kill()
    await exited
    await postgres.stop()
  }
}
