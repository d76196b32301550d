import type { EventEmitter } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'

/** How long handlers are started for, before the sockets and timers have their turn again. */
const SLICE_MS = 10
/** So that a flood of connections cannot keep every handler from starting. */
const MOST_ACCEPTS_IN_A_ROW = 256
/**
 * A handler may be cheap to start, and do its computing when the database has answered. That shows as connections
 * that were slow to accept, and then only a few handlers are started at a time.
 */
const PACED = { afterMs: 50, forMs: 2000, starts: 4 }

const microtasksRun = () => new Promise((resolve) => process.nextTick(resolve))

/**
 * Gives the function that a request awaits before its handler starts, in order of arrival.
 *
 * Node accepts one connection in each turn of its event loop. If every turn also ran handlers, a busy process would
 * leave its callers in the kernel's queue, where they can be neither counted nor refused, and probes with them.
 * So connections come first, but only on `ownServer`: where other routes do not wait, these would be starved.
 */
export function createIntake(ownServer: EventEmitter | undefined): () => Promise<void> {
  const waiting: (() => void)[] = []
  let hasAccepted = false
  let pacedUntil = 0
  let isServing = false
  ownServer?.on('connection', () => {
    hasAccepted = true
  })

  async function acceptAll(): Promise<void> {
    const began = performance.now()
    let turns = 0
    await nextTurn()
    for (; hasAccepted && turns < MOST_ACCEPTS_IN_A_ROW; turns++) {
      hasAccepted = false
      await nextTurn()
    }
    const now = performance.now()
    if (turns > PACED.starts && now - began > PACED.afterMs) pacedUntil = now + PACED.forMs
  }

  async function startSome(): Promise<void> {
    const began = performance.now()
    let left = began < pacedUntil ? PACED.starts : Infinity
    do {
      waiting.shift()?.()
      await microtasksRun()
    } while (--left > 0 && waiting.length > 0 && performance.now() - began < SLICE_MS)
  }

  async function serve(): Promise<void> {
    isServing = true
    while (waiting.length > 0) {
      await acceptAll()
      await startSome()
    }
    isServing = false
  }

  return () =>
    new Promise((start) => {
      waiting.push(start)
      if (!isServing) void serve()
    })
}
