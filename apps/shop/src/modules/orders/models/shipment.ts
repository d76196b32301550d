import { defineModel, field } from '@tessaline/app'

export default defineModel('Shipment', {
  address: field.text(),
  tracking_code: field.text().nullable(),
  geocoding: field.enum(['pending', 'found', 'no_match', 'failed']).default('pending'),
  latitude: field.number().nullable(),
  longitude: field.number().nullable(),
})
