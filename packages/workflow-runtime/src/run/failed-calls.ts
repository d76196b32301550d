import { fingerprint, snapshot } from '../journal/values.ts'
import type { Body } from './body.ts'

/** A body whose input to a call is never the same twice must still come to an end. */
const TRIES_WITH_OTHER_INPUT = 2

/** A nested command or workflow that threw. */
export interface FailedCall {
  /** Its name and occurrence, with which the keys of its steps begin. */
  readonly key: string
  readonly input: unknown
  readonly error: unknown
}

/**
 * Rolls back nested calls that failed and were caught. Their steps may be mixed with those of other branches, so no
 * savepoint can hold them: the body runs again, and this time the call fails without running.
 */
export class FailedCalls {
  readonly #known = new Map<string, { readonly hint: string; readonly error: unknown; readonly tries: number }>()

  find(key: string, input: unknown): { readonly error: unknown } | undefined {
    const known = this.#known.get(key)
    return known && (known.tries > TRIES_WITH_OTHER_INPUT || known.hint === fingerprint(input)) ? known : undefined
  }

  /** Says whether the body must run again for this call. One that has committed anything cannot be rolled back. */
  add(body: Body, { key, input, error }: FailedCall): boolean {
    const isInside = (stepKey: string): boolean => stepKey.startsWith(`${key} > `)
    const calls = [...body.steps.values()].filter((step) => isInside(step.key)).map((step) => step.call)
    if (!calls.some((call) => call.kind === 'database' && call.access !== 'read')) return false
    if (body.run.journal.some((entry) => 'key' in entry && isInside(entry.key))) return false
    const tries = (this.#known.get(key)?.tries ?? 0) + 1
    this.#known.set(key, { hint: fingerprint(input), error: snapshot(error), tries })
    return true
  }
}
