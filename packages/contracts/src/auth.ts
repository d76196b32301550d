import type { IAuthPort } from '@tessaline/core'
import { describe, expect, test } from 'vitest'
import { PATIENCE } from './keys.ts'
import { type OpenAdapter, openForTest } from './open-adapter.ts'

const REFUSED = { name: 'AppError', code: 'UNAUTHORIZED' }

/** What every `IAuthPort` that issues its own tokens must do. */
export function authContract(title: string, open: OpenAdapter<IAuthPort>): void {
  const customer = { id: 'c1', type: 'customer' }

  describe(`auth contract: ${title}`, () => {
    test('verifies what it issued, which lasts an hour', async () => {
      const auth = await openForTest(open)
      const claims = await auth.verify(
        await auth.issue({ ...customer, email: 'c1@example.com', claims: { tenant: 4 } }),
      )
      expect(claims).toMatchObject({ sub: 'c1', type: 'customer', email: 'c1@example.com', tenant: 4 })
      expect(Math.abs(Number(claims.exp) - Date.now() / 1000 - 3600)).toBeLessThan(60)
    })

    test('further claims cannot replace sub, type or exp', async () => {
      const auth = await openForTest(open)
      const claims = await auth.verify(await auth.issue({ ...customer, claims: { sub: 'a', type: 'admin', exp: 9e9 } }))
      expect(claims).toMatchObject({ sub: 'c1', type: 'customer' })
      expect(claims.exp).toBeLessThan(9e9)
    })

    test('refuses an expired token', async () => {
      const auth = await openForTest(open)
      const token = await auth.issue({ ...customer, expiresIn: 2 })
      await auth.verify(token)
      await expect.poll(() => auth.verify(token).catch((error: unknown) => error), PATIENCE).toMatchObject(REFUSED)
    })

    test('refuses altered tokens and junk', async () => {
      const auth = await openForTest(open)
      const token = await auth.issue(customer)
      const middle = token.length >> 1
      const altered = token.slice(0, middle) + (token[middle] === 'a' ? 'b' : 'a') + token.slice(middle + 1)
      for (const bad of [altered, token.slice(0, -4), '', 'a.b.c', '\0', 'x'.repeat(100_000)]) {
        await expect(auth.verify(bad)).rejects.toMatchObject(REFUSED)
      }
    })
  })
}
