import { defineOutboundTranslation, err, ok, z } from '@tessaline/app'

export default defineOutboundTranslation({
  name: 'book-courier',
  externalSystem: 'Courier',
  consumedEvents: { 'order.placed': z.object({ id: z.string() }) },
  outboundItem: z.object({ orderId: z.string() }),
  inboundCommand: z.object({ trackingCode: z.string() }),
  targetName: 'record-tracking',
  maxRetries: 12,
  heartbeatInterval: 1,
  collect: (event) => [[event.data.id, { orderId: event.data.id }]],
  translate: async (_id, { orderId }, { capabilities: { courier }, query, idempotencyKey, signal }) => {
    const [shipment] = await query.graph({ entity: 'shipment', filters: { order_id: orderId } })
    if (!shipment) return err('The order has no shipment', { permanent: true })
    const booking = await courier.book({ reference: orderId, address: shipment.address }, { idempotencyKey, signal })
    return ok(shipment.id, booking)
  },
})
