import { expect, it } from 'vitest'
import { messageOf } from './errors.ts'

it.each([
  [new Error('a\0b\ud800'), 'a\ufffdb\ufffd'],
  [new RangeError(), 'RangeError'],
  [Object.assign(new Error(), { message: 404 }), '404'],
  [undefined, 'undefined'],
  [Object.create(null), 'Something was thrown that has no text'],
])('gives storable text for whatever is thrown (%#)', (thrown, text) => {
  expect(messageOf(thrown)).toBe(text)
})
