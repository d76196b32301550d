import { AppError } from '@tessaline/core'
import {
  type BeginEntry,
  type EndEntry,
  type Entry,
  failureOf,
  type Outcome,
  openActions,
  type StepEntry,
} from '../journal/entries.ts'
import { snapshot } from '../journal/values.ts'
import { type Body, bodyAtRest, type CalledStep } from './body.ts'
import type { Next } from './checkpoint.ts'
import { owedUndos, undoSteps } from './compensate.ts'
import type { Effect } from './effects.ts'
import { entriesInside, isInsideAny } from './failed-calls.ts'
import { tooSlow } from './misuse.ts'
import { Restart } from './restart.ts'
import { resumeActions } from './resume-actions.ts'
import type { Run } from './run.ts'
import { Segment } from './segment.ts'
import type { ValueCall } from './step-call.ts'
import { Waits } from './waits.ts'

/** A wait that lost a race is still open, so a body that may be past one gets this long to show it. */
const LINGER_MS = 250

export type Verdict = Next | { readonly kind: 'fail'; readonly error: unknown }

const failed = (error: unknown): Verdict => ({ kind: 'fail', error })

/**
 * Drives one execution of the body: first through the journal, then through new steps. It gives the body one result at a
 * time and lets it come to rest, so the order of the journal decides all that the body does.
 */
export class Attempt {
  readonly #run: Run
  readonly #body: Body
  readonly #segment: Segment
  readonly #waits = new Waits()
  /** Entries since the last commit. */
  #pending: Entry[] = []
  #starting: CalledStep[] = []
  /** The keys of the actions in flight. */
  readonly #acting = new Set<string>()
  readonly #arrivals: { readonly key: string; readonly effect: Effect }[] = []
  readonly #problems: string[] = []
  /** Nested calls that have failed, and that must be undone before the body takes another step. */
  readonly #undoing = new Set<string>()
  /** Such a call could not be undone. */
  #isHalted = false

  constructor(body: Body) {
    this.#run = body.run
    this.#body = body
    this.#segment = new Segment(body)
  }

  /** Runs until the next commit is the last that this process makes for now, and leaves that one to `commit`. */
  async decide(): Promise<Verdict> {
    const run = this.#run
    if (run.lease) {
      await this.#replay()
      const failure = failureOf(run.journal)
      if (failure) return failed(failure.error)
      if (!run.isCancelled && !this.#body.divergence) await this.#rejoinActions()
    }
    const verdict = await this.#proceed()
    if (verdict.kind === 'fail') await this.#segment.flush()
    return verdict
  }

  commit(next?: Next): Promise<void> {
    const entries = this.#pending
    if (next?.kind !== 'succeed') {
      for (const entry of entries) if (entry.type === 'step') entry.hint = this.#body.hintOf(entry.key)
    }
    this.#pending = []
    return this.#segment.commitWith((transaction) => this.#run.commit(entries, next, transaction))
  }

  rollback(): Promise<void> {
    return this.#segment.rollback()
  }

  async #replay(): Promise<void> {
    const body = this.#body
    const { idleMs } = this.#run.engine.settings
    await bodyAtRest()
    for (const entry of this.#run.journal) {
      if (entry.type === 'fail') return
      if (entry.type !== 'step' && entry.type !== 'begin' && entry.type !== 'end') continue
      while (!body.steps.has(entry.key) && !body.outcome && !body.divergence) {
        // The body may be busy with something that is not a step, such as hashing.
        if (!(await this.#run.idle(body.fresh.length > 0 ? idleMs / 2 : idleMs))) break
        await bodyAtRest()
      }
      if (!body.steps.has(entry.key)) {
        const instead = body.fresh[0] ? `asks for "${body.fresh[0].key}"` : 'does not ask for it'
        body.divergence ??= `the journal has "${entry.key}" next, and the code ${instead}`
      }
      if (body.divergence) return
      this.#apply(entry)
      await bodyAtRest()
    }
  }

  async #rejoinActions(): Promise<void> {
    const keys = openActions(this.#run.journal)
    await resumeActions(this.#run, keys, (key) => this.#body.actionOf(key))
    for (const key of keys) this.#join(key, this.#run.effects.find(key) as Promise<Effect>)
  }

  async #proceed(): Promise<Verdict> {
    const run = this.#run
    const body = this.#body
    let isChecked = false
    for (;;) {
      await bodyAtRest()
      run.requireHeld()
      if (run.isCancelled) return failed(new AppError('CONFLICT', 'The run was cancelled'))
      if (body.divergence) return this.#diverged()
      if (body.outcome && !isChecked) {
        if ('error' in body.outcome) return failed(body.outcome.error)
        const forgotten = body.forgottenStep()
        if (forgotten) return failed(forgotten)
        isChecked = true
      }
      if (body.hasNewlyFailedCalls) {
        await this.#segment.flush()
        if (body.mustDropFailedCalls(this.#pending)) throw new Restart()
        continue
      }
      if (this.#takeArrival()) continue
      if (this.#undoing.size > 0) {
        await this.#undoFailedCalls()
        continue
      }
      const step = this.#isHalted ? undefined : body.fresh.shift()
      if (step) await this.#perform(step)
      else if (this.#starting.length > 0) await this.#launch()
      else {
        const verdict = await this.#rest()
        if (verdict) return verdict
      }
    }
  }

  /** With no step to run, it ends the attempt or waits for something to happen. */
  async #rest(): Promise<Verdict | undefined> {
    const run = this.#run
    const body = this.#body
    const waits = this.#waits
    const { clock, settings } = run.engine
    const end = waits.open.size > 0 && waits.nextEnd(run.signals, clock.now())
    if (end) return void this.#record(end)
    if (this.#acting.size > 0) {
      if (this.#pending.length > 0 || run.owesResponse) await this.commit()
      else if (waits.open.size === 0) await run.idle()
      else if (!(await run.idle(Math.min(waits.until - clock.now(), settings.pollMs)))) await run.refresh()
      return undefined
    }
    if (this.#problems.length > 0) return { kind: 'park', problems: this.#problems }
    if (body.outcome && 'value' in body.outcome) return { kind: 'succeed', value: body.outcome.value, held: body.held }
    const awaited = [...waits.open.keys()]
      .flatMap((key) => body.steps.get(key) ?? [])
      .filter((step) => step.promise.isAwaited)
    if (awaited.length === 0) {
      return (await run.idle(settings.idleMs))
        ? undefined
        : failed(tooSlow(`Command "${run.command.name}"`, settings.idleMs))
    }
    const mayBePast = awaited.every((step) => step.calledAfter < body.releases)
    if (mayBePast && (await run.idle(LINGER_MS))) return undefined
    return { kind: 'wait', ms: waits.until - clock.now() }
  }

  async #undoFailedCalls(): Promise<void> {
    const run = this.#run
    const calls = this.#undoing
    if ([...this.#acting].some((key) => isInsideAny(calls, key))) {
      await (this.#pending.length > 0 ? this.commit() : run.idle())
      return
    }
    const entries = entriesInside(calls, [...run.journal, ...this.#pending])
    calls.clear()
    this.#isHalted ||= openActions(entries).length > 0
    if (owedUndos(entries).length === 0) return
    // The failure is committed first, so that no replay takes the call further once a part of it is undone.
    await this.commit()
    for (const stuck of await undoSteps(this.#body, entries)) {
      this.#pending.push(stuck)
      this.#problems.push(...stuck.problems)
      this.#isHalted = true
    }
  }

  async #diverged(): Promise<Verdict> {
    await this.rollback()
    this.#pending = []
    const problem = `The code no longer matches this run: ${this.#body.divergence}. Restore the steps and retry, or cancel it. Times and random values belong in step.value.`
    return { kind: 'park', problems: [problem] }
  }

  async #perform(step: CalledStep): Promise<void> {
    const { key, call } = step
    const at = this.#run.engine.clock.now()
    if (call.kind === 'action') {
      this.#starting.push(step)
      this.#record({ type: 'begin', key, at, undoable: call.action.undo !== undefined })
    } else if (call.kind === 'wait') {
      const until = call.ms === undefined ? undefined : at + call.ms
      this.#record({ type: 'begin', key, at, wait: { signal: call.signal, until } })
    } else if (call.kind === 'failure') {
      this.#record({ type: 'step', key, at, outcome: { error: call.known?.error }, signals: call.known?.signals })
    } else if (call.kind === 'value') {
      this.#record({ type: 'step', key, at, outcome: await this.#compute(call) })
    } else {
      const result = await this.#segment.perform(call)
      const entry: StepEntry = { type: 'step', key, at, undoable: call.undo && true, read: call.read, ...result }
      this.#pending.push(entry)
      if (this.#acting.size > 0) await this.commit()
      this.#apply(entry)
    }
  }

  async #compute(call: ValueCall): Promise<Outcome> {
    const { clock, settings } = this.#run.engine
    let cancel = (): void => {}
    try {
      const value = this.#run.insideStep(call.compute)
      if (!(value instanceof Promise)) return { value: snapshot(await value) }
      const stalled = new Promise((_resolve, reject) => {
        cancel = clock.after(settings.idleMs, () => reject(tooSlow(`The step "${call.name}"`, settings.idleMs)))
      })
      return { value: snapshot(await Promise.race([value, stalled])) }
    } catch (error) {
      return { error: snapshot(error) }
    } finally {
      cancel()
    }
  }

  async #launch(): Promise<void> {
    await this.commit()
    for (const { key, call } of this.#starting.splice(0)) {
      if (call.kind === 'action') this.#join(key, this.#run.effects.start(key, call.action, 'none'))
    }
  }

  #join(key: string, started: Promise<Effect>): void {
    this.#acting.add(key)
    started.then((effect) => {
      this.#arrivals.push({ key, effect })
      if (this.#body.state === 'open') this.#run.wake()
    })
  }

  #takeArrival(): boolean {
    const arrival = this.#arrivals.shift()
    if (!arrival) return false
    const { key, effect } = arrival
    const at = this.#run.engine.clock.now()
    this.#acting.delete(key)
    if ('unknown' in effect) {
      this.#problems.push(effect.unknown)
      this.#pending.push({ type: 'unknown', key, at })
    } else this.#record({ type: 'end', key, at, outcome: effect })
    return true
  }

  #record(entry: StepEntry | BeginEntry | EndEntry): void {
    this.#pending.push(entry)
    this.#apply(entry)
  }

  /** What an entry means to the body, whether it is new or replayed. */
  #apply(entry: StepEntry | BeginEntry | EndEntry): void {
    const body = this.#body
    if (entry.type === 'begin') {
      if (!body.hasFailed(entry.key)) this.#waits.note(entry)
      return
    }
    const step = body.steps.get(entry.key) as CalledStep
    this.#waits.note(entry)
    if (entry.type === 'step') body.note(entry)
    if (step.call.kind === 'failure') this.#undoing.add(step.call.of)
    body.release(step, entry.outcome)
  }
}
