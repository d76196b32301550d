import type { FastifyInstance } from 'fastify'
import * as z from 'zod'

// City centres, to two decimals. Any other address has no match.
const PLACES = [
  { label: 'Amsterdam', latitude: 52.37, longitude: 4.9 },
  { label: 'Berlin', latitude: 52.52, longitude: 13.4 },
  { label: 'Lisbon', latitude: 38.72, longitude: -9.14 },
  { label: 'London', latitude: 51.51, longitude: -0.13 },
  { label: 'New York', latitude: 40.71, longitude: -74.01 },
  { label: 'Paris', latitude: 48.86, longitude: 2.35 },
  { label: 'Sydney', latitude: -33.87, longitude: 151.21 },
  { label: 'Tokyo', latitude: 35.68, longitude: 139.69 },
]

export async function geocoder(server: FastifyInstance) {
  server.get('/places', async (request) => {
    const { address } = z.object({ address: z.string() }).parse(request.query)
    return PLACES.filter(({ label }) => address.toLowerCase().includes(label.toLowerCase()))
  })
}
