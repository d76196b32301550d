import { createClient } from '@tessaline/sdk'
import { session } from './session.ts'

declare module '@tessaline/sdk' {
  interface Frontend {
    context: 'store'
  }
}

export const client = createClient({
  context: 'store',
  getToken({ refresh }) {
    // The shop has no refresh tokens, so a customer whose token has expired is signed out.
    if (refresh && session.get()) session.set(null)
    return session.get()?.token
  },
})

// Drops the cache with the token, so that the next customer at this browser sees nothing of the last one.
session.subscribe(() => client.reset())
