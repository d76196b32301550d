// These tests only judge what an injected resolver answers. The module under test opens no connection.
import { expect, test } from 'vitest'
import { allowedAddresses } from './addresses.ts'

const judge = (...addresses: string[]) => allowedAddresses('hooks.invalid', { resolve: async () => addresses })

test.each([
  ...['0.0.0.0', '127.0.0.1', '10.1.2.3', '172.16.0.1', '192.168.0.1', '169.254.0.1', '100.64.0.1', '224.0.0.1'],
  ...['::', '::1', 'fe80::1', 'fc00::1', '::ffff:10.1.2.3', '::a01:203', '64:ff9b::a01:203', '2002:a01:203::', 'junk'],
])('%s is private', async (address) => {
  await expect(judge(address)).rejects.toThrow('private address')
})

test('public addresses pass, unless a private one is among them', async () => {
  expect(await judge('172.32.0.1', '2a00::1')).toEqual(['172.32.0.1', '2a00::1'])
  await expect(judge('172.32.0.1', '10.1.2.3')).rejects.toThrow('private address')
  await expect(judge()).rejects.toThrow('no address')
})
