import { fromProblem, isTransient, networkError, type Problem, TessalineError } from './error.ts'
import { readEvents } from './event-stream.ts'
import type { GraphBody } from './graph-types.ts'
import type { Transport } from './transport.ts'
import { backoffMs } from './waiting.ts'

/** Three of the server's heartbeats. */
const SILENCE_MS = 45_000
const LONGEST_WAIT_MS = 10_000
const STEADY_AFTER_MS = 2000

/** With `retrying`, the watch goes on, and `onData` is called once it has recovered. Otherwise it has ended. */
export type WatchErrorListener = (error: TessalineError, state: { retrying: boolean }) => void

interface Subscription {
  readonly graph: string
  readonly onData: (body: GraphBody<unknown>) => void
  readonly onError: WatchErrorListener
  stopped?: boolean
  /** The server has taken it at least once. */
  accepted?: boolean
  hash?: string | undefined
}

/**
 * Holds all of a client's live queries on one connection. When the set changes, or the connection is lost, it sends
 * the whole set again with a hash of each result. The server answers those that differ, so no change is missed.
 */
export function createLive(transport: Transport) {
  const subscriptions = new Set<Subscription>()
  let connection: AbortController | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let failures = 0

  function reconnect(afterMs = 0): void {
    connection?.abort()
    clearTimeout(timer)
    if (subscriptions.size > 0) timer = setTimeout(connect, afterMs)
  }

  // In a microtask of its own, so that a listener that throws stops neither the others nor the stream.
  function tell(subscription: Subscription, call: () => void): void {
    queueMicrotask(() => subscription.stopped || call())
  }

  function fail(subscription: Subscription, error: TessalineError, retrying: boolean): void {
    subscription.hash = undefined
    if (!retrying) subscriptions.delete(subscription)
    tell(subscription, () => subscription.onError(error, { retrying }))
  }

  async function connect(): Promise<void> {
    connection = new AbortController()
    const { signal } = connection
    const sent = [...subscriptions]
    const listed = sent.map(({ graph, hash }, id) => `{"id":"${id}","hash":"${hash ?? ''}","graph":${graph}}`)
    let openedAt = Infinity
    let waitMs: number | undefined

    function expectBytes(): void {
      if (signal.aborted) return
      clearTimeout(timer)
      timer = setTimeout(giveUp, SILENCE_MS)
    }

    function giveUp(): void {
      if (openedAt === Infinity) for (const subscription of sent) fail(subscription, networkError('No answer'), true)
      reconnect()
    }

    function onEvent(name: string, data: string): void {
      const event: { id?: string; hash?: string; body: GraphBody<unknown>; problem: Problem } = JSON.parse(data)
      const subscription = sent[Number(event.id)]
      if (!subscription || signal.aborted) return
      if (name === 'result') {
        subscription.hash = event.hash
        tell(subscription, () => subscription.onData(event.body))
      } else if (name === 'problem') {
        fail(subscription, fromProblem(event.problem), Number(event.problem.status) >= 500)
        if (subscriptions.size === 0) reconnect()
      }
    }

    try {
      expectBytes()
      const response = await transport.open('live', { body: `{"subscriptions":[${listed}]}`, signal })
      openedAt = Date.now()
      for (const subscription of sent) subscription.accepted = true
      await readEvents(response, expectBytes, onEvent)
    } catch (thrown) {
      if (signal.aborted) return
      const error = thrown instanceof TessalineError ? thrown : networkError(thrown)
      waitMs = error.retryAfterMs
      // A stream that was cut is only worth a word if it cannot be opened again.
      if (openedAt === Infinity) {
        // A set that has grown too large costs only its newcomers.
        const newcomers = error.status === 413 ? sent.filter(({ accepted }) => !accepted) : []
        const retrying = isTransient(error) || Number(error.status) >= 500
        for (const subscription of newcomers.length > 0 ? newcomers : sent) fail(subscription, error, retrying)
      }
    }
    if (signal.aborted) return
    if (Date.now() - openedAt > STEADY_AFTER_MS) failures = 0
    reconnect((waitMs ?? 0) + backoffMs(failures++, LONGEST_WAIT_MS))
  }

  return {
    watch(subscription: Subscription): () => void {
      subscriptions.add(subscription)
      reconnect()
      return () => {
        subscription.stopped = true
        if (subscriptions.delete(subscription)) reconnect()
      }
    },

    /** Starts again with the current token, and has every result sent anew. */
    reset(): void {
      for (const subscription of subscriptions) subscription.hash = undefined
      reconnect()
    },
  }
}
