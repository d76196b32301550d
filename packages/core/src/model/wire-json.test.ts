import { expect, test } from 'vitest'
import { toWireJson } from './wire-json.ts'

test('writes each kind of value that JSON alone would lose', () => {
  const value = { at: new Date(0), tags: new Set([1n, {}]), totals: new Map([['a', new Set(['{}'])]]), none: undefined }
  expect(toWireJson(value)).toBe('{"at":"1970-01-01T00:00:00.000Z","tags":["1",{}],"totals":{"a":["{}"]}}')
})

test.each([
  [{ later: Promise.resolve(1) }, 'a Promise under "later"'],
  [{ byRow: new Map([[{}, 1]]) }, 'a Map under "byRow"'],
])('refuses what it cannot write, and says where it is (%#)', (value, message) => {
  expect(() => toWireJson(value)).toThrow(message)
})
