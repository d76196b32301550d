import { type Geocode, messageOf } from '@tessaline/core'
import * as z from 'zod'
import { call } from './connection.ts'

const Places = z.array(z.object({ label: z.string(), latitude: z.number(), longitude: z.number() }))

export const geocode: Geocode = async (address, options = {}) => {
  try {
    const [best, ...others] = await call(`/geocoder/places?${new URLSearchParams({ address })}`, Places, options)
    return best ? { status: 'found', candidates: [best, ...others] } : { status: 'no_match' }
  } catch (error) {
    return { status: 'unavailable', reason: messageOf(error) }
  }
}
