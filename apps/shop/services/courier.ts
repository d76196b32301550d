import * as z from 'zod'
import { type CallOptions, call } from './connection.ts'

export const courier = {
  book: (parcel: { reference: string; address: string }, options: CallOptions) =>
    call('/courier/bookings', z.object({ trackingCode: z.string() }), { body: parcel, ...options }),
}
