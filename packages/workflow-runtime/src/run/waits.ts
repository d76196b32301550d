import { WaitTimeout } from '../errors.ts'
import { type BeginEntry, type EndEntry, type Signal, type StepEntry, signalsUsedBy } from '../journal/entries.ts'

/** The sleeps and signal waits that one attempt has open. */
export class Waits {
  readonly open = new Map<string, NonNullable<BeginEntry['wait']>>()
  readonly #usedSignals = new Set<number>()

  note(entry: StepEntry | BeginEntry | EndEntry): void {
    if (entry.type === 'begin') {
      if (entry.wait) this.open.set(entry.key, entry.wait)
      return
    }
    this.open.delete(entry.key)
    for (const signal of signalsUsedBy(entry)) this.#usedSignals.add(signal)
  }

  /** When the first of them ends by itself. */
  get until(): number {
    let first = Number.POSITIVE_INFINITY
    for (const { until = first } of this.open.values()) first = Math.min(first, until)
    return first
  }

  /** The end of a wait that is over, if any is. A signal that has come wins over a time-out. */
  nextEnd(signals: readonly Signal[], at: number): EndEntry | undefined {
    for (const [key, { signal: name }] of this.open) {
      const signal = signals.findIndex((each, index) => each.name === name && !this.#usedSignals.has(index))
      if (signal >= 0) return { type: 'end', key, at, outcome: { value: signals[signal]?.data }, signal }
    }
    const first = this.until
    for (const [key, { signal, until }] of this.open) {
      if (until !== first || until > at) continue
      return {
        type: 'end',
        key,
        at,
        outcome: signal === undefined ? { value: undefined } : { error: new WaitTimeout(signal) },
      }
    }
    return undefined
  }
}
