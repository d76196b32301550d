import { InvalidArgumentError } from 'commander'

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text)
    if (/^\d+$/.test(text) && value >= least && value <= most) return value
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
  }
}

export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((name) => name.trim())]
}

export function pairs(text: string, earlier: Readonly<Record<string, string>> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? []
  if (name === undefined || value === undefined) throw new InvalidArgumentError('Join two parts with "=".')
  return { ...earlier, [name]: value }
}

/** A time with no offset is in UTC, so that the answer does not depend on the machine. */
export function instant(text: string): Date {
  const [, day, time = '00:00', offset = 'Z'] = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(Z|[+-][\d:]+)?)?$/.exec(text) ?? []
  const date = new Date(`${day}T${time}${offset}`)
  if (!Number.isNaN(date.getTime()) && new Date(`${day}T00:00Z`).toISOString().startsWith(`${day}`)) return date
  throw new InvalidArgumentError('Give an ISO time, such as 2027-03-14T00:00:00Z.')
}

export function nonEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.')
  return text
}

/** The changes to tables that were asked for by name. */
export interface ConsentOptions {
  readonly allow?: readonly string[]
  readonly rename?: Readonly<Record<string, string>>
}
