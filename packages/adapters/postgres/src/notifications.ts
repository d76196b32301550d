import { type IDatabasePort, Listeners, quoteIdentifier } from '@tessaline/core'
import pg from 'pg'
import { connectionFailure } from './connection-config.ts'

/** Notifications that follow one another more closely than this are sent together. */
const COALESCE_MS = 5
const RECONNECT_MS = 500
const POOLER_POLL_MS = 500
const SEND = 'select pg_notify(channel, payload) from unnest($1::text[], $2::text[]) as sent (channel, payload)'

export type Notifications = Pick<IDatabasePort, 'listen' | 'notify' | 'close'>

/** LISTEN and NOTIFY on one connection of their own. A pooler cannot carry LISTEN, so there listeners poll. */
export function createNotifications(configure: () => Promise<pg.ClientConfig>, pooler: boolean): Notifications {
  const listeners = new Listeners()
  const channels = new Set<string>()
  const unsent = new Map<string, Set<string>>()
  let client: Promise<pg.Client> | undefined
  let turn: Promise<unknown> = Promise.resolve()
  let sending: Promise<void> | undefined
  let reconnection: NodeJS.Timeout | undefined
  let hasGap = false
  let isClosed = false
  const poll = pooler ? setInterval(() => listeners.tellAllMissed(), POOLER_POLL_MS).unref() : undefined

  function lost(): void {
    client = undefined
    hasGap = true
    clearTimeout(reconnection)
    if (isClosed || channels.size === 0) return
    reconnection = setTimeout(() => withClient(async () => {}).catch(() => {}), RECONNECT_MS).unref()
  }

  async function connect(): Promise<pg.Client> {
    const fresh: pg.Client & { processID?: number } = new pg.Client(await configure()).on('error', () => {})
    fresh.on('notification', ({ channel, payload, processId }) => {
      if (processId !== fresh.processID) listeners.tell(channel, payload ?? '')
    })
    await fresh.connect()
    fresh.once('end', lost)
    for (const channel of channels) await fresh.query(`listen ${quoteIdentifier(channel)}`)
    if (hasGap) listeners.tellAllMissed()
    hasGap = false
    return fresh
  }

  function withClient(work: (connected: pg.Client) => Promise<unknown>): Promise<unknown> {
    const next = async (): Promise<unknown> => {
      client ??= connect().catch((error) => {
        lost()
        throw connectionFailure(error)
      })
      return work(await client)
    }
    turn = turn.then(next, next)
    return turn
  }

  async function sendUnsent(): Promise<void> {
    while (unsent.size > 0) {
      const pause = await withClient((connected) => {
        const pairs = [...unsent].flatMap(([channel, payloads]) => [...payloads].map((payload) => [channel, payload]))
        unsent.clear()
        const values = [pairs.map(([channel]) => channel), pairs.map(([, payload]) => payload)]
        return connected.query({ text: SEND, values, ...(!pooler && { name: 'notify' }) })
      }).then(
        () => COALESCE_MS,
        () => RECONNECT_MS,
      )
      if (isClosed && pause === RECONNECT_MS) break
      await new Promise((resolve) => setTimeout(resolve, pause))
    }
    sending = undefined
  }

  return {
    async listen(channel, listener) {
      if (!pooler) {
        await withClient((connected) => connected.query(`listen ${quoteIdentifier(channel)}`))
        channels.add(channel)
      }
      return listeners.add(channel, listener)
    },
    notify(channel, payload) {
      if (isClosed) return
      unsent.set(channel, (unsent.get(channel) ?? new Set<string>()).add(payload))
      sending ??= sendUnsent()
      listeners.tell(channel, payload)
    },
    async close() {
      isClosed = true
      clearInterval(poll)
      clearTimeout(reconnection)
      await sending
      await turn.catch(() => {})
      await (await client?.catch(() => {}))?.end()
    },
  }
}
