const DAY_MS = 86_400_000
const pad = (width: number, count: number): string[] =>
  Array.from({ length: count }, (_, number) => String(number).padStart(width, '0'))
const TWO_DIGITS = pad(2, 100)
const THREE_DIGITS = pad(3, 1000)

/** What `new Date(ms).toISOString()` gives for the years 1 to 9999, several times as fast. */
export function isoTime(ms: number): string {
  const days = Math.floor(ms / DAY_MS)
  const time = ms - days * DAY_MS
  // Days are counted from 1 March of the year 0, which puts each leap day at the end of its year.
  const shifted = days + 719_468
  const era = Math.floor(shifted / 146_097)
  const dayOfEra = shifted - era * 146_097
  const yearOfEra =
    ((dayOfEra - ((dayOfEra / 1460) | 0) + ((dayOfEra / 36_524) | 0) - ((dayOfEra / 146_096) | 0)) / 365) | 0
  const dayOfYear = dayOfEra - (365 * yearOfEra + (yearOfEra >> 2) - ((yearOfEra / 100) | 0))
  const fromMarch = ((5 * dayOfYear + 2) / 153) | 0
  const day = dayOfYear - (((153 * fromMarch + 2) / 5) | 0) + 1
  const month = fromMarch < 10 ? fromMarch + 3 : fromMarch - 9
  const year = yearOfEra + era * 400 + (month <= 2 ? 1 : 0)
  const date = `${TWO_DIGITS[(year / 100) | 0]}${TWO_DIGITS[year % 100]}-${TWO_DIGITS[month]}-${TWO_DIGITS[day]}`
  const minutes = `${TWO_DIGITS[(time / 3_600_000) | 0]}:${TWO_DIGITS[((time / 60_000) | 0) % 60]}`
  return `${date}T${minutes}:${TWO_DIGITS[((time / 1000) | 0) % 60]}.${THREE_DIGITS[time % 1000]}Z`
}
