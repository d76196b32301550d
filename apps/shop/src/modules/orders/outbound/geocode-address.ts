import { defineOutboundTranslation, err, ok, z } from '@tessaline/app'

// `shipment.created` is held until the whole checkout succeeds, so an undone order is never geocoded.
export default defineOutboundTranslation({
  name: 'geocode-address',
  externalSystem: 'Geocoder',
  consumedEvents: { 'shipment.created': z.object({ id: z.string() }) },
  outboundItem: z.object({ shipmentId: z.string() }),
  inboundCommand: z.object({
    geocoding: z.enum(['found', 'no_match', 'failed']),
    latitude: z.number().optional(),
    longitude: z.number().optional(),
  }),
  targetName: 'record-location',
  maxRetries: 5,
  heartbeatInterval: 1,
  collect: (event) => [[event.data.id, { shipmentId: event.data.id }]],
  translate: async (id, { shipmentId }, { capabilities: { geocode }, query, signal }) => {
    const [shipment] = await query.graph({ entity: 'shipment', fields: ['address'], filters: { id: shipmentId } })
    if (!shipment) return err('The shipment is gone', { permanent: true })
    const result = await geocode(shipment.address, { signal })
    if (result.status === 'unavailable') return err(result.reason)
    if (result.status === 'no_match') return ok(id, { geocoding: 'no_match' })
    const [{ latitude, longitude }] = result.candidates
    return ok(id, { geocoding: 'found', latitude, longitude })
  },
  onExhausted: (id) => ok(id, { geocoding: 'failed' }),
})
