const INITIAL_BYTES = 2 ** 16
const KEPT_BYTES = 2 ** 22
const DAY_MS = 86_400_000
const QUOTE = 34
const ZERO = 48
/** Which ASCII characters stand for themselves in a JSON string. */
const IS_PLAIN = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(JSON.stringify(String.fromCharCode(code)).length === 3),
)
const TWO_DIGITS = Uint16Array.from(
  { length: 100 },
  (_, value) => ((ZERO + Math.floor(value / 10)) << 8) | (ZERO + (value % 10)),
)

/** JSON text that is written often, ready to be copied four bytes at a time. */
export class Fragment {
  readonly length: number
  readonly words: Int32Array

  constructor(json: string) {
    const padded = Buffer.from(`${json}   `)
    this.length = padded.length - 3
    this.words = Int32Array.from({ length: padded.length >> 2 }, (_, at) => padded.readInt32LE(4 * at))
  }
}

const TIME_TEMPLATE = new Fragment('"0000-00-00T00:00:00.000Z"')

/** JSON text, written as bytes. Joining strings instead would leave several objects of garbage for each value. */
export class JsonBuffer {
  #bytes = Buffer.alloc(INITIAL_BYTES)
  #view = new DataView(this.#bytes.buffer)
  #capacity = INITIAL_BYTES
  #length = 0

  /** Gives what `write` wrote. One buffer serves every answer, so `write` must not wait for anything. */
  collect(write: () => void): Buffer {
    this.#length = 0
    write()
    const written = Buffer.from(this.#bytes.subarray(0, this.#length))
    if (this.#capacity > KEPT_BYTES) this.#resize(INITIAL_BYTES, 0)
    return written
  }

  #room(more: number): DataView {
    if (this.#length + more > this.#capacity) this.#resize(2 * this.#capacity + more, this.#length)
    return this.#view
  }

  #resize(capacity: number, kept: number): void {
    const bytes = Buffer.alloc(capacity)
    this.#bytes.copy(bytes, 0, 0, kept)
    this.#bytes = bytes
    this.#view = new DataView(bytes.buffer)
    this.#capacity = capacity
  }

  fragment({ words, length }: Fragment): void {
    const view = this.#room(length + 3)
    const start = this.#length
    for (let at = 0; 4 * at < length; at++) view.setInt32(start + 4 * at, words[at] as number, true)
    this.#length = start + length
  }

  /** Text that is JSON already. */
  raw(json: string): void {
    this.#room(3 * json.length)
    this.#length += this.#bytes.write(json, this.#length)
  }

  /** Copies a part of `text`, unless it is not ASCII or needs an escape. Says whether it did. */
  plain(text: string, start: number, end: number, isQuoted: boolean): boolean {
    const view = this.#room(end - start + 2)
    let length = this.#length
    if (isQuoted) view.setUint8(length++, QUOTE)
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at)
      if (code > 127 || IS_PLAIN[code] === 0) return false
      view.setUint8(length++, code)
    }
    if (isQuoted) view.setUint8(length++, QUOTE)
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
    this.fragment(TIME_TEMPLATE)
    this.#twoDigits(start + 1, (year / 100) | 0)
    this.#twoDigits(start + 3, year % 100)
    this.#twoDigits(start + 6, fromMarch < 10 ? fromMarch + 3 : fromMarch - 9)
    this.#twoDigits(start + 9, dayOfYear - (((153 * fromMarch + 2) / 5) | 0) + 1)
    this.#twoDigits(start + 12, (time / 3_600_000) | 0)
    this.#twoDigits(start + 15, ((time / 60_000) | 0) % 60)
    this.#twoDigits(start + 18, ((time / 1000) | 0) % 60)
    this.#twoDigits(start + 21, ((time / 10) | 0) % 100)
    this.#view.setUint8(start + 23, ZERO + (time % 10))
  }

  #twoDigits(at: number, value: number): void {
    this.#view.setUint16(at, TWO_DIGITS[value] as number)
  }
}
