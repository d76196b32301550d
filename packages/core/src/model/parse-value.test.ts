import { expect, test } from 'vitest'
import { type AnyField, field } from './field.ts'
import { parseOperand, parseValue } from './parse-value.ts'

test.each<[AnyField, unknown, unknown]>([
  [field.text().max(2), '😀😀', '😀😀'],
  [field.text().nullable().min(1), null, null],
  [field.integer(), -(2 ** 31), -(2 ** 31)],
  [field.bigint(), '-9223372036854775808', -(2n ** 63n)],
  [field.bigint(), 7, 7n],
  [field.decimal(), '19.90', '19.90'],
  [field.decimal(), 1.5, '1.5'],
  [field.boolean(), false, false],
  [field.dateTime(), '2027-01-31T10:30:00+01:00', new Date('2027-01-31T09:30:00Z')],
  [field.date(), '2028-02-29', '2028-02-29'],
  [field.json(), { a: [null, 0] }, { a: [null, 0] }],
  [field.array(field.bigint().nullable()), ['1', null], [1n, null]],
])('gives the in-process form (%#)', ({ spec }, value, parsed) => {
  expect(parseValue(spec, value, 'x')).toEqual(parsed)
})

const cyclic: unknown[] = []
cyclic.push(cyclic)

test.each<[AnyField, unknown[]]>([
  [field.text(), [1, null, undefined, 'a\0', '\ud800']],
  [field.text().min(2).max(3), ['😀', 'abcd']],
  [field.integer(), [2 ** 31, 1.5, '1', Number.NaN]],
  [field.number(), [Number.POSITIVE_INFINITY, '1']],
  [field.bigint(), [2n ** 63n, 2 ** 53, '', '0x10', '1.0']],
  [field.bigint().max(2n ** 53n), [2n ** 53n + 1n]],
  [field.decimal(), ['NaN', '', '1,5', Number.NaN]],
  [field.boolean(), ['true', 0]],
  [field.dateTime(), ['2027-01-31T09:30:00', '2027-02-30T00:00:00Z', '2027-01-31T25:00:00Z', new Date(Number.NaN), 0]],
  [field.date(), ['2027-02-29', '0000-01-01', '2027-13-01', '2027-1-1', new Date()]],
  [field.json(), [{ 'a\0': 1 }, [Number.NaN], new Map(), () => 1, cyclic]],
  [field.enum(['a']), ['A', ['a']]],
  [field.array().max(1), ['a', ['a', 'b']]],
])('refuses what the column cannot hold (%#)', ({ spec }, values) => {
  for (const value of values) {
    expect(() => parseValue(spec, value, 'x')).toThrow(expect.objectContaining({ code: 'INVALID_DATA' }))
  }
})

test('names the item at fault, and not its value', () => {
  expect(() => parseValue(field.array(field.integer()).spec, [1, 'hunter2'], 'order.sizes')).toThrow(
    /^order\.sizes\.1 must be a 32-bit integer$/,
  )
})

test('an operand is checked by its type, and not by the bounds', () => {
  expect(parseOperand(field.integer().min(0).spec, -1, 'x')).toBe(-1)
})
