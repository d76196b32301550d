import { defineCommand, z } from '@tessaline/app'

export default defineCommand({
  name: 'record-tracking',
  input: z.object({ id: z.string(), trackingCode: z.string() }),
  workflow: async ({ id, trackingCode }, { step }) => {
    const shipment = await step.service.orders.updateShipments({ id, tracking_code: trackingCode })
    await step.service.orders.update(shipment.order_id, { status: 'shipped' })
    await step.emit('order.shipped', { id: shipment.order_id, trackingCode })
  },
})
