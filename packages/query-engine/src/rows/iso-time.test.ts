import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isoTime } from './iso-time.ts'

test('gives what Date gives, from the year 1 to 9999', () => {
  const dates = fc.date({
    min: new Date('0001-01-01T00:00:00Z'),
    max: new Date('9999-12-31T23:59:59.999Z'),
    noInvalidDate: true,
  })
  const leapDays = ['2000-02-29', '1900-03-01', '2024-02-29', '1969-12-31T23:59:59.999Z'].map((day): [Date] => [
    new Date(day),
  ])
  const property = fc.property(dates, (date) => {
    expect(isoTime(date.getTime())).toBe(date.toISOString())
  })
  fc.assert(property, { seed: 1, numRuns: 5000, examples: leapDays })
})
