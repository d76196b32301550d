import type { Entry } from '../journal/entries.ts'
import { fingerprint, snapshot } from '../journal/values.ts'

/** A body whose input to a call is never the same twice must still come to an end. */
const TRIES_WITH_OTHER_INPUT = 2

/** Goes between the key of a nested call and the names of its steps. */
export const INSIDE = ' > '

/** A nested command or workflow that threw. */
export interface FailedCall {
  /** Its name and occurrence, with which the keys of its steps begin. */
  readonly key: string
  readonly input: unknown
  readonly error: unknown
}

export interface KnownFailure {
  readonly error: unknown
  /** The signals that its waits took since the last commit. They stay used. */
  readonly signals: readonly number[]
}

/** Whether a step's key, or a frame's prefix, is inside one of these calls at any depth. */
export function isInsideAny(calls: ReadonlySet<string>, key: string): boolean {
  if (calls.size === 0) return false
  for (let end = key.indexOf(INSIDE); end >= 0; end = key.indexOf(INSIDE, end + 1)) {
    if (calls.has(key.slice(0, end))) return true
  }
  return false
}

export function entriesInside(calls: ReadonlySet<string>, entries: readonly Entry[]) {
  return entries.filter((entry) => entry.type !== 'fail').filter((entry) => isInsideAny(calls, entry.key))
}

/**
 * Nested calls that failed and were caught. Their steps may be mixed with those of other branches, so no savepoint can
 * hold them: the transaction is rolled back and the body runs again. This time the call takes no new step, and fails.
 */
export class FailedCalls {
  readonly #known = new Map<string, KnownFailure & { readonly hint: string; readonly tries: number }>()

  find(key: string, input: unknown): KnownFailure | undefined {
    const known = this.#known.get(key)
    return known && (known.tries > TRIES_WITH_OTHER_INPUT || known.hint === fingerprint(input)) ? known : undefined
  }

  /** A call that has committed anything does not get another try with other input. */
  add({ key, input, error }: FailedCall, signals: readonly number[], hasCommitted: boolean): void {
    const tries = hasCommitted ? Number.POSITIVE_INFINITY : (this.#known.get(key)?.tries ?? 0) + 1
    this.#known.set(key, { hint: fingerprint(input), error: snapshot(error), signals, tries })
  }
}
