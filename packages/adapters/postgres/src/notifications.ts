import { DatabaseError, type IDatabasePort, Listeners, quoteIdentifier } from '@tessaline/core'
import pg from 'pg'
import { connectionFailure } from './connection-config.ts'
import { hangUp, type WatchSilence } from './silence.ts'

/** Notifications that follow one another more closely than this are sent together. */
const COALESCE_MS = 5
const RECONNECT_MS = 500
const POOLER_POLL_MS = 500
const SEND = 'select pg_notify(channel, payload) from unnest($1::text[], $2::text[]) as sent (channel, payload)'

export type Notifications = Pick<IDatabasePort, 'listen' | 'notify' | 'close'>

/** LISTEN and NOTIFY on one connection of their own. A pooler cannot carry LISTEN, so there listeners poll. */
export function createNotifications(
  open: () => Promise<{ config: pg.ClientConfig; watch: WatchSilence }>,
  pooler: boolean,
): Notifications {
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
    const { config, watch } = await open()
    const fresh: pg.Client & { processID?: number } = new pg.Client(config).on('error', () => {})
    fresh.on('notification', ({ channel, payload, processId }) => {
      if (processId !== fresh.processID) listeners.tell(channel, payload ?? '')
    })
    try {
      await fresh.connect()
      watch(fresh)
      for (const channel of channels) await fresh.query(`listen ${quoteIdentifier(channel)}`)
    } catch (error) {
      // A standby takes the connection and refuses LISTEN, at every try.
      hangUp(fresh)
      throw error
    }
    fresh.once('end', lost)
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

  function keep(channel: string, payload: string): void {
    unsent.set(channel, (unsent.get(channel) ?? new Set<string>()).add(payload))
  }

  async function sendUnsent(): Promise<void> {
    while (unsent.size > 0) {
      const pause = await withClient((connected) => {
        const pairs = [...unsent].flatMap(([channel, payloads]) =>
          [...payloads].map((payload) => [channel, payload] as const),
        )
        unsent.clear()
        const values = [pairs.map(([channel]) => channel), pairs.map(([, payload]) => payload)]
        return connected.query({ text: SEND, values, ...(!pooler && { name: 'notify' }) }).catch((error) => {
          // The other processes have lost no connection, so nothing else would tell them to look.
          if (new DatabaseError(error).isDisconnect) for (const pair of pairs) keep(...pair)
          throw error
        })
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
      if (isClosed) throw connectionFailure('the database adapter is closed')
      if (!pooler) {
        await withClient((connected) => connected.query(`listen ${quoteIdentifier(channel)}`))
        channels.add(channel)
      }
      return listeners.add(channel, listener)
    },
    notify(channel, payload) {
      if (isClosed) return
      keep(channel, payload)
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
