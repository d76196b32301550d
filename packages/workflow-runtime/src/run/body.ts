import type { Change } from '../entities/changes.ts'
import { SeenRows } from '../entities/stale-reads.ts'
import { type Entry, type Outcome, type StepEntry, signalsUsedBy } from '../journal/entries.ts'
import { asJournalled, fingerprint, snapshot } from '../journal/values.ts'
import type { Action } from '../types/step.ts'
import { entriesInside, type FailedCall, FailedCalls, INSIDE, isInsideAny } from './failed-calls.ts'
import type { Held } from './messages.ts'
import { calledInsideStep, calledTooLate, notAwaited } from './misuse.ts'
import type { Run } from './run.ts'
import { type StepCall, StepPromise } from './step-call.ts'

export interface CalledStep {
  readonly key: string
  readonly call: StepCall
  readonly promise: StepPromise
  /** How many results the body had been given when it made this call. */
  readonly calledAfter: number
  isReleased: boolean
}

/** Resolves once the body has done all that it can without another result. Call it from a promise's continuation. */
export function bodyAtRest(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve))
}

/** One execution of a command's body: the steps that it has called, and what it has been told. */
export class Body {
  readonly run: Run
  readonly steps = new Map<string, CalledStep>()
  /** Steps that the journal does not have, in the order in which they were called. */
  fresh: CalledStep[] = []
  outcome: Outcome | undefined
  /** Why this body is not the one that wrote the journal. */
  divergence: string | undefined
  releases = 0
  /** `dropped` is a body that will run again, here or elsewhere. It is told nothing more. */
  state: 'open' | 'dropped' | 'ended' = 'open'
  readonly #promises: StepPromise[] = []
  readonly #occurrences = new Map<string, number>()
  readonly #recordedHints = new Map<string, string | undefined>()
  readonly #keysByHint = new Map<string, string>()
  readonly #matchedLoosely = new Set<string>()
  readonly #unseen: StepEntry[] = []
  readonly #held: { readonly place: string; readonly item: Held }[] = []
  /** The keys of nested calls that have failed. They take no new step, and leave no event. */
  readonly #failed = new Set<string>()
  readonly #newlyFailed: FailedCall[] = []
  /** The errors that steps threw, by the form in which the body was given them. */
  #originals: Map<unknown, unknown> | undefined
  #seen: SeenRows | undefined

  constructor(run: Run) {
    this.run = run
    for (const entry of run.journal) {
      if (entry.type === 'step' || entry.type === 'begin') this.#record(entry)
    }
  }

  /** What becomes events if the run succeeds. */
  get held(): Held[] {
    return this.#held.filter(({ place }) => !this.hasFailed(place)).map(({ item }) => item)
  }

  get hasNewlyFailedCalls(): boolean {
    return this.#newlyFailed.length > 0
  }

  hold(place: string, item: Held): void {
    this.#held.push({ place, item })
  }

  start(execute: () => Promise<unknown>): void {
    const end = (outcome: Outcome): void => {
      this.outcome = outcome
      this.run.wake()
    }
    execute().then(
      (value) => end({ value }),
      (error) => end({ error: this.#originals?.get(error) ?? error }),
    )
  }

  /** The name with its occurrence. */
  keyFor(name: string): string {
    const occurrence = (this.#occurrences.get(name) ?? 0) + 1
    this.#occurrences.set(name, occurrence)
    return `${name} #${occurrence}`
  }

  /** A promise that must be awaited, which `begin` settles. What `begin` throws rejects it. */
  track<Value>(name: string, begin: (promise: StepPromise<Value>) => void): Promise<Value> {
    const promise = new StepPromise<Value>(name)
    if (this.state === 'dropped') return promise
    try {
      if (this.state === 'ended') throw this.#report(calledTooLate(name))
      if (this.run.isInsideStep) throw calledInsideStep(name)
      this.#promises.push(promise as StepPromise)
      begin(promise)
    } catch (error) {
      promise.reject(error)
    }
    return promise
  }

  /** `describe` checks the step's arguments. A step with bad ones has no effect, and so no place in the journal. */
  call<Value>(name: string, describe: () => StepCall): Promise<Value> {
    return this.track<unknown>(name, (promise) => {
      const call = describe()
      const step = { key: this.keyFor(call.name), call, promise, calledAfter: this.releases, isReleased: false }
      promise.place = step.key
      this.steps.set(step.key, step)
      if (this.#keysByHint.size > 0) this.#checkHint(step)
      if (!this.#recordedHints.has(step.key) && !this.hasFailed(step.key)) this.fresh.push(step)
      this.run.wake()
    }) as Promise<Value>
  }

  note(entry: StepEntry): void {
    if (this.hasFailed(entry.key)) return
    for (const change of entry.changes ?? []) this.hold(entry.key, change)
    if (entry.changes || entry.read) this.#unseen.push(entry)
  }

  /** Throws `CONFLICT` for a write over a field that has changed since the body read it, before an earlier commit. */
  checkFresh(changes: readonly Change[]): void {
    if (!this.run.lease) return
    this.#seen ??= new SeenRows(this.run.engine.catalog)
    for (const entry of this.#unseen.splice(0)) this.#seen.note(entry)
    this.#seen.check(changes)
  }

  release(step: CalledStep, outcome: Outcome): void {
    this.releases++
    step.isReleased = true
    if ('value' in outcome) step.promise.resolve(snapshot(outcome.value))
    else {
      const error = asJournalled(outcome.error)
      this.#originals ??= new Map()
      this.#originals.set(error, outcome.error)
      step.promise.reject(error)
    }
  }

  hasRecorded(key: string): boolean {
    return this.#recordedHints.has(key)
  }

  hasRecordedInside(callKey: string): boolean {
    for (const key of this.#recordedHints.keys()) if (key.startsWith(callKey + INSIDE)) return true
    return false
  }

  /** Whether a step's key, or a frame's prefix, is inside a nested call that has failed. */
  hasFailed(place: string): boolean {
    return isInsideAny(this.#failed, place)
  }

  stopCall(callKey: string): void {
    this.#failed.add(callKey)
    this.fresh = this.fresh.filter(({ key }) => !this.hasFailed(key))
  }

  noteFailedCall(call: FailedCall): void {
    if (this.hasFailed(call.key)) return
    this.stopCall(call.key)
    this.#newlyFailed.push({ ...call, error: this.#originals?.get(call.error) ?? call.error })
  }

  /** For a body that goes on: whether it must run again, without the effects of a nested call that failed. */
  mustDropFailedCalls(uncommitted: readonly Entry[]): boolean {
    let mustDrop = false
    for (const call of this.#newlyFailed.splice(0)) {
      const calls = new Set([call.key])
      const [committed, pending] = [entriesInside(calls, this.run.journal), entriesInside(calls, uncommitted)]
      if (![...committed, ...pending].some((entry) => this.#hasEffect(entry))) continue
      this.run.failedCalls ??= new FailedCalls()
      this.run.failedCalls.add(call, pending.flatMap(signalsUsedBy), committed.length > 0)
      mustDrop = true
    }
    return mustDrop
  }

  /**
   * For a body that has returned. An unfinished step may have lost a race, or be the sibling of one that failed; but not
   * if the body has been told nothing since it called it.
   */
  forgottenStep(): Error | undefined {
    for (const { isAwaited, place, name } of this.#promises) {
      if (!isAwaited && !this.hasFailed(place)) return notAwaited(name)
    }
    for (const { key, isReleased, calledAfter, promise } of this.steps.values()) {
      if (!isReleased && calledAfter === this.releases && !this.hasFailed(key)) return notAwaited(promise.name)
    }
    return undefined
  }

  actionOf(key: string): Action<unknown> | undefined {
    const call = this.steps.get(key)?.call
    return call?.kind === 'action' ? call.action : undefined
  }

  hintOf(key: string): string | undefined {
    const call = this.steps.get(key)?.call
    return call?.kind === 'database' && call.args !== undefined ? fingerprint([call.name, call.args]) : undefined
  }

  #hasEffect(entry: Entry): boolean {
    if (entry.type !== 'step') return true
    const call = this.steps.get(entry.key)?.call
    return call?.kind === 'failure' || (call?.kind === 'database' && call.access !== 'read' && 'value' in entry.outcome)
  }

  #record(entry: Entry & { readonly key: string }): void {
    const hint = entry.type === 'step' ? entry.hint : undefined
    this.#recordedHints.set(entry.key, hint)
    if (hint) this.#keysByHint.set(hint, entry.key)
  }

  // Arguments may differ on a replay. But a step that has the very arguments of another has changed places with it.
  #checkHint({ key }: CalledStep): void {
    const hint = this.hintOf(key)
    if (hint === undefined || hint === this.#recordedHints.get(key)) return
    const owner = this.#keysByHint.get(hint)
    if (owner && (this.#recordedHints.has(key) || this.#matchedLoosely.has(owner))) {
      this.divergence ??= `"${key}" has the arguments that the journal holds for "${owner}"`
    }
    this.#matchedLoosely.add(key)
  }

  #report(error: Error): Error {
    this.run.log.error(error.message)
    return error
  }
}
