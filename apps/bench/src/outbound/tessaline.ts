import { type App, defineCommand, defineOutboundTranslation, ok, z } from '@tessaline/app'
import type { Subscription } from '@tessaline/core'
import { createMessage } from '@tessaline/event-bus'
import { createOutbound } from '@tessaline/outbound-translation'
import { type EventSystem, numbers } from '../events/work.ts'
import { openApp } from '../harness/open-app.ts'
import type { Servers } from '../harness/scenario.ts'

function noting(handle: (n: number) => void) {
  let collected = 0
  return defineOutboundTranslation({
    name: 'note',
    consumedEvents: { 'number.counted': z.object({ n: z.number() }) },
    outboundItem: z.object({ n: z.number() }),
    // Each round has the same numbers, and an id counts only once.
    collect: ({ data, metadata }) => [[`${metadata.timestamp}-${collected++}`, data]],
    async translate(_id, { n }) {
      handle(n)
      return ok()
    },
  })
}

async function isDrained({ database }: App): Promise<boolean> {
  const text = `select from tessaline.item where queue = 'note' and state = 'pending' order by due_at desc limit 1`
  return (await database.query({ text })).rowCount === 0
}

/** The to-do list is filled while no worker runs, as the peer's queue is. A whole app then drains it. */
export async function collectedItems({ databaseUrl }: Servers): Promise<EventSystem> {
  const api = await openApp(databaseUrl, { definitions: [], role: 'api' })
  const subscriptions: Subscription[] = []
  createOutbound({
    ...api,
    definitions: [noting(() => {})],
    events: { subscribe: (subscription) => subscriptions.push(subscription) },
  })
  return {
    emit: (from, count) =>
      Promise.all(numbers(from, count).map((n) => subscriptions[0]?.handle(createMessage('number.counted', { n })))),
    async work(handle) {
      const worker = await openApp(databaseUrl, { definitions: [noting(handle)] })
      return () => worker.stop()
    },
    isDrained: () => isDrained(api),
    close: () => api.stop(),
  }
}

/** Only the events are stored beforehand, so the worker does twice the peer's work: a delivery and an item for each. */
export async function itemsFromEvents({ databaseUrl }: Servers): Promise<EventSystem> {
  const count = defineCommand({
    name: 'count',
    input: z.array(z.number()),
    async workflow(counted, { step }) {
      for (const n of counted) await step.emit('number.counted', { n })
    },
  })
  const api = await openApp(databaseUrl, { definitions: [count, noting(() => {})], role: 'api' })
  return {
    emit: async (from, size) => api.command.count?.(numbers(from, size)),
    async work(handle) {
      const worker = await openApp(databaseUrl, { definitions: [noting(handle)] })
      return () => worker.stop()
    },
    isDrained: () => isDrained(api),
    close: () => api.stop(),
  }
}
