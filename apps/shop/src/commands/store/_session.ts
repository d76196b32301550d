import type { Capabilities } from '@tessaline/app'
import { z } from '@tessaline/app'

export const Email = z.string().trim().toLowerCase().max(254).pipe(z.email('Enter a valid email address'))

export async function openSession(
  tokens: Capabilities['tokens'],
  customer: { id: string; email: string; name: string },
) {
  const token = await tokens.issue({ id: customer.id, type: 'customer', email: customer.email, expiresIn: 24 * 3600 })
  return { token, name: customer.name }
}
