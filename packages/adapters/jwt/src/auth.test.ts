import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { authContract } from '@tessaline/contracts'
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT, UnsecuredJWT } from 'jose'
import { describe, expect, onTestFinished, test } from 'vitest'
import { jwtAuth } from './index.ts'

const secret = crypto.randomUUID()
const exp = Math.floor(Date.now() / 1000) + 600
const refused = { code: 'UNAUTHORIZED' }
const signed = (claims: JWTPayload, alg: string, key: Parameters<SignJWT['sign']>[0] = Buffer.from(secret)) =>
  new SignJWT(claims).setProtectedHeader({ alg }).sign(key)

authContract('jwt', () => jwtAuth({ secret }))

describe('with a secret', () => {
  test.each(['', 'short', 'ab'.repeat(40)])('refuses the secret "%s"', (weak) => {
    expect(() => jwtAuth({ secret: weak })).toThrow(/The JWT secret is (missing|too weak)/)
  })

  test('takes only HS256 under its own secret, with an exp', async () => {
    const auth = jwtAuth({ secret })
    expect(await auth.verify(await signed({ sub: 'a', exp }, 'HS256'))).toEqual({ sub: 'a', exp })
    const tokens = [
      await signed({ sub: 'a' }, 'HS256'),
      await signed({ exp }, 'HS512'),
      await signed({ exp }, 'HS256', Buffer.from(crypto.randomUUID())),
      new UnsecuredJWT({ exp }).encode(),
    ]
    for (const token of tokens) await expect(auth.verify(token)).rejects.toMatchObject(refused)
  })

  test('issues and requires an audience when it has one', async () => {
    const auth = jwtAuth({ secret, audience: 'shop' })
    expect(await auth.verify(await auth.issue({ id: 'a', type: 'admin' }))).toMatchObject({ aud: 'shop' })
    await expect(auth.verify(await signed({ exp }, 'HS256'))).rejects.toMatchObject(refused)
  })
})

describe('with a key set', () => {
  async function provider(status = 200, olderKeys: object[] = []) {
    const { publicKey, privateKey } = await generateKeyPair('ES256')
    const body = JSON.stringify({ keys: [...olderKeys, await exportJWK(publicKey)] })
    const server = createServer((_request, response) => response.writeHead(status).end(body)).listen(0, '127.0.0.1')
    await once(server, 'listening')
    onTestFinished(() => void server.close())
    const jwksUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/keys`
    return { privateKey, auth: jwtAuth({ jwksUrl, issuer: 'idp', audience: 'shop' }) }
  }
  const claims = { sub: 'a', iss: 'idp', aud: 'shop', exp }

  test("takes the provider's tokens for this audience, and no others", async () => {
    const { auth, privateKey } = await provider()
    expect(await auth.verify(await signed(claims, 'ES256', privateKey))).toEqual(claims)
    const tokens = [
      await signed({ ...claims, aud: 'other' }, 'ES256', privateKey),
      await signed({ ...claims, iss: 'other' }, 'ES256', privateKey),
      await signed({ ...claims, exp: undefined }, 'ES256', privateKey),
      await signed(claims, 'ES256', (await generateKeyPair('ES256')).privateKey),
      await signed(claims, 'ES384', (await generateKeyPair('ES384')).privateKey),
      await signed(claims, 'HS256'),
    ]
    for (const token of tokens) await expect(auth.verify(token)).rejects.toMatchObject(refused)
    await expect(auth.issue({ id: 'a', type: 'admin' })).rejects.toThrow('cannot be issued')
  })

  test('during a rotation, each key that fits is tried', async () => {
    const { auth, privateKey } = await provider(200, [await exportJWK((await generateKeyPair('ES256')).publicKey)])
    expect(await auth.verify(await signed(claims, 'ES256', privateKey))).toEqual(claims)
    const forged = await signed(claims, 'ES256', (await generateKeyPair('ES256')).privateKey)
    await expect(auth.verify(forged)).rejects.toMatchObject(refused)
  })

  test('a provider that is down is UNAVAILABLE', async () => {
    const { auth, privateKey } = await provider(500)
    await expect(auth.verify(await signed(claims, 'ES256', privateKey))).rejects.toMatchObject({ code: 'UNAVAILABLE' })
  })

  test('needs https, an issuer and an audience', () => {
    expect(() => jwtAuth({ jwksUrl: 'http://idp.invalid/keys', issuer: 'i', audience: 'a' })).toThrow('https')
    expect(() => jwtAuth({ jwksUrl: 'https://idp.invalid/keys', issuer: 'i', audience: '' })).toThrow('an audience')
  })
})
