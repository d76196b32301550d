import type { IDatabasePort, ILoggerPort, Message, Telemetry } from '@tessaline/core'
import { workKey } from '@tessaline/work-queue'
import { collectItems } from './collect.ts'
import { fingerprint, itemDigest } from './digest.ts'
import type { Slice } from './slices.ts'
import { differingItems, insertItems, type NewItem, noteIgnored } from './store/items.ts'

export interface TodoListOptions {
  readonly database: IDatabasePort
  readonly logger: ILoggerPort
  readonly telemetry: Telemetry
  onAdded(): void
}

interface Batch {
  readonly items: NewItem[][]
  readonly stored: Promise<void>
}

/** Gives the function that adds an event's items to a slice's list. It resolves once they are committed. */
export function todoListOf(slice: Slice, options: TodoListOptions): (message: Message) => Promise<void> {
  const { database, logger, telemetry, onAdded } = options
  const { name, concurrency } = slice
  let open: Batch | undefined
  let writing: Promise<unknown> = Promise.resolve()

  async function store(items: readonly NewItem[]): Promise<void> {
    const repeats = await insertItems(database, items)
    if (repeats.length < items.length) onAdded()
    if (repeats.length === 0) return
    for (const item of await differingItems(database, repeats)) {
      await noteIgnored(database, item)
      const { itemId, eventId } = item
      logger.warn('An item came again with another payload; the first one stands', { slice: name, itemId, eventId })
    }
  }

  // What arrives during one write shares the next, so a busy slice commits once for hundreds of events.
  function storeWithOthers(items: NewItem[]): Promise<void> {
    if (!open) {
      const waiting: NewItem[][] = []
      const stored = writing.then(nextTurn).then(() => {
        open = undefined
        return store(waiting.flat())
      })
      writing = stored.catch(() => {})
      open = { items: waiting, stored }
    }
    open.items.push(items)
    return open.stored
  }

  return async (message) => {
    const { id: eventId, source, depth = 0 } = message.metadata
    if (!slice.hears(source)) return
    const collected = await collectItems(slice, message)
    if (collected.length === 0) return
    const traceparent = telemetry.traceparent() ?? message.metadata.traceparent
    await storeWithOthers(
      collected.map(({ id, json, item }) => ({
        slice: name,
        itemId: id,
        digest: itemDigest(name, id),
        payload: JSON.stringify(json),
        fingerprint: fingerprint(json),
        key: typeof concurrency === 'object' ? workKey(String(concurrency.key(item, id))) : null,
        eventId,
        depth,
        traceparent,
      })),
    )
  }
}

const nextTurn = () => new Promise((resolve) => setImmediate(resolve))
