import { expectTypeOf } from 'vitest'
import { z } from 'zod'
import { defineOutboundTranslation, err, ok } from '../index.ts'

const base = {
  name: 'slice',
  consumedEvents: { 'order.placed': z.object({ id: z.string() }), 'order.paid': z.object({ cents: z.number() }) },
  outboundItem: z.object({ kg: z.number().default(1) }),
  collect: () => [],
}
const inboundCommand = z.object({ status: z.enum(['booked']), tags: z.array(z.string()) })

defineOutboundTranslation({
  ...base,
  inboundCommand,
  targetName: 'record',
  concurrency: { key: (item) => item.kg.toFixed(), limit: 1 },
  collect(event, { sourceId }) {
    if (event.eventName === 'order.paid') expectTypeOf(event.data).toEqualTypeOf<{ cents: number }>()
    return [[sourceId, {}]]
  },
  async translate(id, item) {
    expectTypeOf(item).toEqualTypeOf<{ kg: number }>()
    if (item.kg > 30) return err('too heavy', { permanent: true })
    return item.kg > 0 ? ok(id, { status: 'booked', tags: ['a'] }) : ok()
  },
  onExhausted() {},
})

defineOutboundTranslation({ ...base, targetName: 'record', translate: async (id) => ok(id, { anything: 1 }) })

// @ts-expect-error: a command needs a target
defineOutboundTranslation({ ...base, translate: async (id) => ok(id, {}) })

// @ts-expect-error: so does one with a schema
defineOutboundTranslation({ ...base, inboundCommand, translate: async (id) => ok(id, { status: 'booked', tags: [] }) })

// @ts-expect-error: and one from onExhausted
defineOutboundTranslation({ ...base, translate: async () => ok(), onExhausted: (id) => ok(id, {}) })

defineOutboundTranslation({
  ...base,
  inboundCommand,
  targetName: 'record',
  // @ts-expect-error: the item does not fit its schema
  collect: () => [['id', { kg: 'one' }]],
  // @ts-expect-error: the command does not fit its schema
  translate: async (id) => ok(id, { status: 'lost', tags: [] }),
})

defineOutboundTranslation({
  ...base,
  // @ts-expect-error: collect is synchronous
  collect: async () => [],
  // @ts-expect-error: translate must say how it went
  translate: async () => {},
})
