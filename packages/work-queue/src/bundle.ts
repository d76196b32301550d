import type { IClockPort } from '@tessaline/core'
import type { Holding } from './holding.ts'
import type { Change } from './outcome.ts'
import type { Recorder } from './recorder.ts'
import { isPlainDone } from './store/record.ts'

type Written = (isWritten: boolean) => void

/** Short, so that a crash repeats little, and a slow member keeps no other from being recorded. */
const WHOLE_FOR_MS = 250

/**
 * Many pieces of work that were claimed as one row. If they all succeed quickly, that row is all that is written. At the
 * first other outcome, or after a moment, the unfinished ones get rows of their own and go on as ordinary work.
 */
export class Bundle {
  readonly id: string
  /** Whether the members that are still held have rows of their own. */
  isSplit = false
  readonly #holding: Holding
  readonly #size: number
  readonly #recorder: Recorder
  readonly #succeeded = new Map<string, Written>()
  readonly #cancelSplit: () => void
  #closing: Promise<void> | undefined

  constructor(holding: Holding, size: number, recorder: Recorder, clock: IClockPort) {
    this.id = holding.id
    this.#holding = holding
    this.#size = size
    this.#recorder = recorder
    this.#cancelSplit = clock.after(WHOLE_FOR_MS, () => this.split())
  }

  write(member: Holding, change: Change, written: Written): void {
    if (this.#closing || !isPlainDone(change)) {
      void this.split().then(() => this.#recorder.write(member, change, written))
      return
    }
    this.#succeeded.set(member.id, written)
    if (this.#succeeded.size === this.#size) this.#closing = this.#close(change)
  }

  /** If the lease was lost, this writes nothing, and neither do the members after it. */
  split(): Promise<void> {
    this.#closing ??= this.#close({ kind: 'split', doneIds: [...this.#succeeded.keys()] })
    return this.#closing
  }

  #close(change: Change): Promise<void> {
    this.#cancelSplit()
    return new Promise((resolve) => {
      this.#recorder.write(this.#holding, change, (isWritten) => {
        this.isSplit = true
        for (const written of this.#succeeded.values()) written(isWritten)
        resolve()
      })
    })
  }
}
