const DAY_MS = 86_400_000

/** A local time is written as the UTC time, in milliseconds, whose clock reads the same. */
export interface TimeZone {
  /** How far local time is ahead of UTC a day before an instant, and a day after. They differ when the clocks change. */
  offsetsAround(time: number): [before: number, after: number]
  /** When the clocks read `local`: twice if it is repeated, and later by the length of the gap if it is left out. */
  instantsOf(local: number): number[]
}

/** Throws `RangeError` for an unknown name. */
export function timeZoneNamed(timeZone: string): TimeZone {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' })

  function offsetAt(time: number): number {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(time)) ?? []
    return (sign === '-' ? -60_000 : 60_000) * (Number(hours) * 60 + Number(minutes))
  }
  const offsetsAround: TimeZone['offsetsAround'] = (time) => [offsetAt(time - DAY_MS), offsetAt(time + DAY_MS)]

  return {
    offsetsAround,
    instantsOf(local) {
      const [before, after] = offsetsAround(local)
      const real = before === after ? [] : [before, after].filter((offset) => offsetAt(local - offset) === offset)
      return (real.length > 0 ? real : [before]).map((offset) => local - offset)
    },
  }
}
