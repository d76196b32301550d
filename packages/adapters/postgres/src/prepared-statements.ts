import { randomBytes } from 'node:crypto'
import type { RowReader } from '@tessaline/core'
import { LRUCache } from 'lru-cache'

const MAX_STATEMENTS = 300
/** A plan's memory on the server grows with its text. */
const MAX_TOTAL_TEXT = 250_000

export interface Prepared {
  readonly name: string
  hasRun: boolean
  readRow: RowReader | undefined
}

/** The statements prepared on one connection. Callers choose query shapes, so the least used are closed. */
export class PreparedStatements {
  readonly #isNaming: boolean
  readonly #prefix = randomBytes(6).toString('hex')
  #count = 0
  #evicted: string[] = []
  readonly #byText = new LRUCache<string, Prepared>({
    max: MAX_STATEMENTS,
    maxSize: MAX_TOTAL_TEXT,
    sizeCalculation: (_prepared, text) => text.length + 1,
    dispose: ({ name }) => this.#evicted.push(name),
  })

  constructor(isNaming: boolean) {
    this.#isNaming = isNaming
  }

  find(text: string): Prepared | undefined {
    return this.#byText.get(text)
  }

  add(text: string): Prepared {
    const isKept = this.#isNaming && text.length < MAX_TOTAL_TEXT / 2
    const prepared = { name: isKept ? `${this.#prefix}_${this.#count++}` : '', hasRun: false, readRow: undefined }
    if (isKept) this.#byText.set(text, prepared)
    return prepared
  }

  forget(text: string): void {
    this.#byText.delete(text)
  }

  /** The names to close at the head of the next round trip, where no failure can skip them. */
  takeEvicted(): readonly string[] {
    const names = this.#evicted
    if (names.length > 0) this.#evicted = []
    return names
  }
}
