import { defineCommand, z } from '@tessaline/app'

export default defineCommand({
  name: 'record-location',
  input: z.object({
    id: z.string(),
    geocoding: z.enum(['found', 'no_match', 'failed']),
    latitude: z.number().nullable().default(null),
    longitude: z.number().nullable().default(null),
  }),
  workflow: async (location, { step }) => {
    await step.service.orders.updateShipments(location)
  },
})
