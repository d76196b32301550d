import type { Socket } from 'node:net'
import { setImmediate } from 'node:timers/promises'
import pg from 'pg'

/** One check can fail because this process stalled. */
const CHECKS = 2
const WORKING = `select pid from pg_stat_activity where wait_event_type is distinct from 'Client'`

/** Watches a client that has connected, for as long as it lives. */
export type WatchSilence = (client: pg.ClientBase) => void

type Watched = pg.Client & { readonly readyForQuery: boolean; readonly processID: number }

/**
 * Cuts connections whose answer will never come, as when the server is frozen or out of reach. A statement may take any
 * time, so silence alone decides nothing: a new connection asks the server whether it is still working on it.
 */
export function silenceWatcher(config: pg.ClientConfig, timeoutMs: number, pooler: boolean): WatchSilence {
  const quietMs = timeoutMs / 2
  let asking: Promise<(pid: number) => boolean> | undefined

  async function askWhoIsWorking(): Promise<(pid: number) => boolean> {
    const client = new pg.Client({ ...config, query_timeout: timeoutMs }).on('error', () => {})
    try {
      await client.connect()
      // A pooler hides its server's process ids, and would queue the question behind the statements in doubt.
      if (pooler) return () => true
      const { rows } = await client.query(WORKING)
      return (pid) => rows.some((row) => row.pid === pid)
    } catch (error) {
      // A server that refuses, as when it has too many clients, is still there.
      return () => error instanceof pg.DatabaseError
    } finally {
      hangUp(client)
    }
  }

  return (given) => {
    const client = given as Watched
    const socket = client.connection.stream as Socket
    const progress = () => socket.bytesRead + socket.bytesWritten
    socket.setTimeout(quietMs).on('timeout', async () => {
      if (socket.writableEnded) return void socket.destroy()
      const before = progress()
      for (let check = 0; check <= CHECKS; check++) {
        // An answer that has arrived is read first.
        await setImmediate()
        if (client.readyForQuery || socket.destroyed || progress() !== before) return
        if (check === CHECKS) return void socket.destroy(new Error('PostgreSQL has stopped answering'))
        asking ??= askWhoIsWorking().finally(() => {
          asking = undefined
        })
        if ((await asking)(client.processID)) return void socket.setTimeout(quietMs)
        if (check === 0) await new Promise((resolve) => setTimeout(resolve, quietMs).unref())
      }
    })
  }
}

/** Says goodbye without waiting to hear it back, which a silent server would never let happen. */
export function hangUp(client: pg.Client): void {
  const { stream } = client.connection
  client.end()
  stream.once('finish', () => stream.destroy())
}
