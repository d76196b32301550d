import {
  type Delivery,
  type ItemDetails,
  type ItemSummary,
  type Message,
  redactFields,
  type TickSummary,
} from '@tessaline/core'

/** Hides secret fields, passwords and tokens in the parts of a record that an app filled in. Runs come masked. */
export function createMasks(secretNames: ReadonlySet<string>) {
  const mask = <Value>(value: Value): Value => (redactFields([value], secretNames) as { 0: Value })[0]
  const errors = <Entry extends { error: string | null }>(entries: readonly Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, error: mask(entry.error) }))
  const event = (message: Message): Message => ({ ...message, data: mask(message.data) })
  const itemSummary = <Item extends ItemSummary>(item: Item): Item => ({ ...item, lastError: mask(item.lastError) })
  return {
    event,
    itemSummary,
    delivery: (delivery: Delivery): Delivery => ({
      ...delivery,
      event: event(delivery.event),
      error: mask(delivery.error),
      history: errors(delivery.history),
    }),
    item: (item: ItemDetails): ItemDetails => ({
      ...itemSummary(item),
      payload: mask(item.payload),
      result: mask(item.result),
      attempts: errors(item.attempts),
      ignoredPayloads: item.ignoredPayloads.map((ignored) => ({ ...ignored, payload: mask(ignored.payload) })),
    }),
    tick: (tick: TickSummary): TickSummary => ({
      ...tick,
      result: mask(tick.result),
      error: mask(tick.error),
      failures: errors(tick.failures),
    }),
  }
}

export type Masks = ReturnType<typeof createMasks>
