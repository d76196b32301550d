import { defineOutboundTranslation, err, ok, z } from '@tessaline/app'

export default defineOutboundTranslation({
  name: 'send-tracking-email',
  externalSystem: 'Mail',
  consumedEvents: { 'order.shipped': z.object({ id: z.string(), trackingCode: z.string() }) },
  outboundItem: z.object({ orderId: z.string(), trackingCode: z.string() }),
  maxRetries: 8,
  heartbeatInterval: 30,
  collect: ({ data }) => [[data.id, { orderId: data.id, trackingCode: data.trackingCode }]],
  translate: async (_id, { orderId, trackingCode }, { capabilities: { mail }, query }) => {
    const [order] = await query.graph({
      entity: 'order',
      fields: ['number', 'customer.name', 'customer.email'],
      filters: { id: orderId },
    })
    if (!order?.customer) return err('The order is gone', { permanent: true })
    await mail.send({
      id: `tracking-${orderId}`,
      to: order.customer.email,
      subject: `Order ${order.number} is on its way`,
      text: `Hello ${order.customer.name},\n\nYour order has shipped.\nIts tracking code is ${trackingCode}.\n`,
    })
    return ok()
  },
})
