const INITIAL_BYTES = 2 ** 16
const KEPT_BYTES = 2 ** 22
const DAY_MS = 86_400_000
const QUOTE = 34
const BACKSLASH = 92
const ZERO = 48
const TIME_TEMPLATE = Buffer.from('"0000-00-00T00:00:00.000Z"')

/** JSON text, written as bytes. Joining strings instead would leave several objects of garbage for each value. */
export class JsonBuffer {
  #bytes = Buffer.allocUnsafe(INITIAL_BYTES)
  #length = 0

  /** Gives what `write` wrote. One buffer serves every answer, so `write` must not wait for anything. */
  collect(write: () => void): string {
    this.#length = 0
    write()
    const text = this.#bytes.toString('utf8', 0, this.#length)
    if (this.#bytes.length > KEPT_BYTES) this.#bytes = Buffer.allocUnsafe(INITIAL_BYTES)
    return text
  }

  #room(more: number): Buffer {
    if (this.#length + more <= this.#bytes.length) return this.#bytes
    const larger = Buffer.allocUnsafe(Math.max(2 * this.#bytes.length, this.#length + more))
    this.#bytes.copy(larger, 0, 0, this.#length)
    this.#bytes = larger
    return larger
  }

  bytes(source: Uint8Array): void {
    const count = source.length
    const bytes = this.#room(count)
    const start = this.#length
    for (let at = 0; at < count; at++) bytes[start + at] = source[at] as number
    this.#length = start + count
  }

  /** Text that is JSON already. */
  raw(json: string): void {
    const written = this.#room(3 * json.length).write(json, this.#length)
    this.#length += written
  }

  /** Copies a part of `text`, unless it is not printable ASCII or needs an escape. Says whether it did. */
  plain(text: string, start: number, end: number, isQuoted: boolean): boolean {
    const bytes = this.#room(end - start + 2)
    let length = this.#length
    if (isQuoted) bytes[length++] = QUOTE
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at)
      if (code < 32 || code > 126 || code === QUOTE || code === BACKSLASH) return false
      bytes[length++] = code
    }
    if (isQuoted) bytes[length++] = QUOTE
    this.#length = length
    return true
  }

  /** Writes what `JSON.stringify(new Date(ms))` would, for the years 1 to 9999. */
  time(ms: number): void {
    const days = Math.floor(ms / DAY_MS) | 0
    const time = (ms - days * DAY_MS) | 0
    // Days are counted from 1 March of the year 0, which puts each leap day at the end of its year.
    const era = ((days + 719_468) / 146_097) | 0
    const dayOfEra = days + 719_468 - era * 146_097
    const leapDays = ((dayOfEra / 1460) | 0) - ((dayOfEra / 36_524) | 0) + ((dayOfEra / 146_096) | 0)
    const yearOfEra = ((dayOfEra - leapDays) / 365) | 0
    const dayOfYear = dayOfEra - (365 * yearOfEra + (yearOfEra >> 2) - ((yearOfEra / 100) | 0))
    const fromMarch = ((5 * dayOfYear + 2) / 153) | 0
    const year = yearOfEra + era * 400 + (fromMarch < 10 ? 0 : 1)
    const start = this.#length
    this.bytes(TIME_TEMPLATE)
    this.#twoDigits(start + 1, (year / 100) | 0)
    this.#twoDigits(start + 3, year % 100)
    this.#twoDigits(start + 6, fromMarch < 10 ? fromMarch + 3 : fromMarch - 9)
    this.#twoDigits(start + 9, dayOfYear - (((153 * fromMarch + 2) / 5) | 0) + 1)
    this.#twoDigits(start + 12, (time / 3_600_000) | 0)
    this.#twoDigits(start + 15, ((time / 60_000) | 0) % 60)
    this.#twoDigits(start + 18, ((time / 1000) | 0) % 60)
    this.#twoDigits(start + 21, ((time / 10) | 0) % 100)
    this.#bytes[start + 23] = ZERO + (time % 10)
  }

  #twoDigits(at: number, value: number): void {
    this.#bytes[at] = ZERO + ((value / 10) | 0)
    this.#bytes[at + 1] = ZERO + (value % 10)
  }
}
