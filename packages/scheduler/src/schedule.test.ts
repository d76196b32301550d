import { place } from '@tessaline/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { defineJob, upcomingTicks } from './index.ts'

const handler = () => {}
const NEW_YORK = 'America/New_York'
const ticks = (schedule: string, from: string | number, next: number, timeZone?: string) =>
  upcomingTicks([defineJob({ name: 'job', schedule, handler, timeZone })], { from, next })[0]?.next
const iso = (...times: string[]) => times.map((time) => `2027-${time}:00.000Z`)

describe('defineJob', () => {
  test('both forms give one definition', () => {
    expect(defineJob('tidy', '0 * * * *', handler, { catchUp: 'all' })).toEqual(
      defineJob({ name: 'tidy', schedule: '0 * * * *', handler, catchUp: 'all' }),
    )
  })

  test.each([
    [{ name: '' }, 'Job name is required'],
    [{ schedule: undefined }, 'Job schedule (cron expression) is required'],
    [{ handler: 'run' }, 'Job handler must be a function'],
    [{ schedule: '61 * * * *' }, 'invalid schedule "61 * * * *"'],
    [{ schedule: '* * * *' }, 'it needs 5 fields, and has 4'],
    [{ schedule: '* * * * * *' }, 'it needs 5 fields, and has 6'],
    [{ schedule: '0 0 30 2 *' }, 'it never fires'],
    [{ schedule: '0 0 31 4,6 *' }, 'it never fires'],
    [{ timeZone: 'Mars/Olympus' }, 'unknown time zone "Mars/Olympus"'],
    [{ timezone: 'UTC' }, 'unknown option "timezone"'],
    [{ catchUp: 'some' }, 'catchUp "some"'],
    [{ retries: -1 }, '-1 retries'],
  ])('refuses %j', (change, message) => {
    expect(() => defineJob({ name: 'job', schedule: '* * * * *', handler, ...change } as never)).toThrow(message)
  })

  test('two jobs with one name are refused with both files', () => {
    const twins = ['a.ts', 'b.ts'].flatMap((file) => place({ file }, [defineJob('twin', '@daily', handler)]))
    expect(() => upcomingTicks(twins)).toThrow('b.ts: Two jobs are named "twin" (the other is in a.ts)')
  })
})

describe('ticks', () => {
  test('a local time that does not exist fires later by the length of the gap', () => {
    expect(ticks('30 2 * * *', '2027-03-13T12:00Z', 2, NEW_YORK)).toEqual(iso('03-14T07:30', '03-15T06:30'))
    expect(ticks('30 2 * * *', '2027-03-14T07:10Z', 1, NEW_YORK)).toEqual(iso('03-14T07:30'))
  })

  test('a repeated local time fires once, unless the hour is *', () => {
    expect(ticks('30 1 * * *', '2027-11-06T12:00Z', 2, NEW_YORK)).toEqual(iso('11-07T05:30', '11-08T06:30'))
    expect(ticks('30 * * * *', '2027-11-07T05:00Z', 2, NEW_YORK)).toEqual(iso('11-07T05:30', '11-07T06:30'))
  })

  test('clocks that change by half an hour are followed', () => {
    const zone = 'Australia/Lord_Howe'
    expect(ticks('0 2 * * *', '2027-04-03T12:00Z', 1, zone)).toEqual(iso('04-03T15:30'))
    expect(ticks('15 2 * * *', '2027-10-02T12:00Z', 2, zone)).toEqual(iso('10-02T15:45', '10-03T15:15'))
  })

  test.each([
    ['* * * * *', ['01-05T10:08', '01-05T10:09']],
    ['*/20 * * * *', ['01-05T10:20', '01-05T10:40']],
    ['0 * * * *', ['01-05T11:00', '01-05T12:00']],
    ['0 0 * * *', ['01-06T00:00', '01-07T00:00']],
    ['30 7 * * 1', ['01-11T07:30', '01-18T07:30']],
  ])('%s fires at %j', (schedule, expected) => {
    expect(ticks(schedule, '2027-01-05T10:07Z', 2)).toEqual(iso(...expected))
  })

  test('the two day fields are ORed', () => {
    expect(ticks('0 0 13 * 5', '2027-01-05T00:00Z', 3)).toEqual(iso('01-08T00:00', '01-13T00:00', '01-15T00:00'))
    expect(ticks('0 0 30 2 mon', '2027-01-05T00:00Z', 1)).toEqual(iso('02-01T00:00'))
  })

  test.each(['0', '7', 'SUN'])('day %s is Sunday', (day) => {
    expect(ticks(`0 0 * * ${day}`, '2027-01-03T00:00Z', 1)).toEqual(iso('01-10T00:00'))
  })

  test('a leap day is found', () => {
    expect(ticks('0 0 29 feb *', '2027-01-01', 1)).toEqual(['2028-02-29T00:00:00.000Z'])
  })

  test('around a change of the clocks, the next tick does not depend on when it is asked for', () => {
    const changes = fc.constantFrom(
      [NEW_YORK, '2027-03-14T07:00Z'],
      [NEW_YORK, '2027-11-07T06:00Z'],
      ['Australia/Lord_Howe', '2027-10-02T15:30Z'],
      ['Australia/Lord_Howe', '2027-04-03T15:00Z'],
      ['America/Santiago', '2027-09-05T04:00Z'],
    )
    const minutes = fc.constantFrom('0', '15', '45', '0,30', '10,50')
    const hours = fc.constantFrom('0', '1', '2', '3', '1-3', '*', '*/2')
    const offsets = fc.integer({ min: -90, max: 120 })
    fc.assert(
      fc.property(changes, minutes, hours, offsets, ([zone, change], minute, hour, offset) => {
        const schedule = `${minute} ${hour} * * *`
        const asked = Date.parse(change) + offset * 60_000
        const all = ticks(schedule, Date.parse(change) - 5 * 3_600_000, 20, zone)
        expect(ticks(schedule, asked, 1, zone)?.[0]).toBe(all?.find((tick) => Date.parse(tick) > asked))
      }),
      { seed: 5, numRuns: 200 },
    )
  })
})
