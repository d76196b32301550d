import { defineOutboundTranslation, ok, z } from '@tessaline/app'

export default defineOutboundTranslation({
  name: 'count-view',
  externalSystem: 'Analytics',
  sourceNames: ['catalog'],
  consumedEvents: { 'product.viewed': z.object({ id: z.string() }) },
  outboundItem: z.object({ productId: z.string() }),
  maxRetries: 3,
  heartbeatInterval: 10,
  // Each view counts, so an item is named for its event and not for its product.
  collect: (event) => [[event.metadata.id, { productId: event.data.id }]],
  translate: async (_id, { productId }, { capabilities: { analytics }, idempotencyKey, signal }) => {
    await analytics.countView(productId, { idempotencyKey, signal })
    return ok()
  },
})
