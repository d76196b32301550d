import fc from 'fast-check'
import { expect, test } from 'vitest'
import { JsonBuffer } from './json-buffer.ts'

test('writes times as Date does, from the year 1 to 9999', () => {
  const out = new JsonBuffer()
  const dates = fc.date({ min: new Date('0001-01-01'), max: new Date('9999-12-31T23:59:59.999Z'), noInvalidDate: true })
  const edges = ['2000-02-29', '1900-03-01', '2024-02-29', '1969-12-31T23:59:59.999Z'].map((day): [Date] => [
    new Date(day),
  ])
  const property = fc.property(dates, (date) => {
    expect(out.collect(() => out.time(date.getTime())).toString()).toBe(JSON.stringify(date))
  })
  fc.assert(property, { seed: 1, numRuns: 5000, examples: edges })
})

test('grows, and keeps nothing of a copy that it gave up', () => {
  const out = new JsonBuffer()
  const long = 'x'.repeat(100_000)
  const written = out.collect(() => {
    expect([out.plain(long, 0, long.length, true), out.plain('a"b', 0, 3, true)]).toEqual([true, false])
    out.raw('é'.repeat(100_000))
  })
  expect(written.toString()).toBe(`"${long}"${'é'.repeat(100_000)}`)
})
