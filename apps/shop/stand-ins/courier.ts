import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { oncePerKey } from './idempotency.ts'

const BookingRequest = z.object({ reference: z.string(), address: z.string() })

export interface Booking extends z.infer<typeof BookingRequest> {
  readonly trackingCode: string
}

export async function courier(server: FastifyInstance, { paceMs }: { paceMs: number }) {
  const bookings: Booking[] = []
  const once = oncePerKey<Booking>()

  server.post('/bookings', async (request) => {
    const input = BookingRequest.parse(request.body)
    await sleep(paceMs, undefined, { ref: false })
    return once(request, () => {
      const booking = { ...input, trackingCode: `SI${randomInt(1e9, 1e10)}` }
      bookings.push(booking)
      return booking
    })
  })

  server.get('/bookings', async () => bookings)
}
