import { createHash } from 'node:crypto'
import { messageOf } from '@tessaline/core'
import { backoffMs } from '@tessaline/work-queue'
import { OutcomeUnknown } from '../errors.ts'
import type { Outcome } from '../journal/entries.ts'
import { snapshot } from '../journal/values.ts'
import type { Action, ActionContext } from '../types/step.ts'
import { type Doubt, doubtAfter } from './doubt.ts'
import type { Run } from './run.ts'

/** An action's outcome, or why it cannot be known. */
export type Effect = Outcome | { readonly unknown: string }

/** Shaped as a UUID, which every provider accepts. It does not reveal the run's id. */
function deriveKey(runId: string, key: string): string {
  const hex = createHash('sha256').update(`${runId} ${key}`).digest('hex')
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`
}

/** The outside calls of one run in this process. They outlive attempts, so that a retry never repeats one. */
export class Effects {
  readonly #run: Run
  readonly #started = new Map<string, Promise<Effect>>()
  readonly #undone = new Set<string>()
  readonly #interrupts = new Set<(reason: Error) => void>()

  constructor(run: Run) {
    this.#run = run
  }

  find(key: string): Promise<Effect> | undefined {
    return this.#started.get(key)
  }

  /** Never rejects. */
  start(key: string, action: Action<unknown>, doubt: Doubt): Promise<Effect> {
    const effect = this.#tryUntilKnown(key, action, doubt)
    this.#started.set(key, effect)
    return effect
  }

  giveUp(key: string, why: string): void {
    this.#started.set(key, Promise.resolve({ unknown: `The outcome of "${key}" is unknown: ${why}` }))
  }

  /** Gives the last error if every try failed. */
  async undo(key: string, action: Action<unknown>, result: unknown): Promise<{ error: unknown } | undefined> {
    for (let attempt = 1; !this.#undone.has(key); attempt++) {
      const undo = (context: ActionContext) => action.undo?.(snapshot(result), context)
      const outcome = await this.#try(`undo ${key}`, undo, action.timeoutMs, attempt)
      if ('value' in outcome) this.#undone.add(key)
      else if (attempt > this.#run.engine.settings.undoRetries || !(await this.#pause(attempt))) return outcome
    }
    return undefined
  }

  interrupt(reason: Error): void {
    for (const interrupt of this.#interrupts) interrupt(reason)
  }

  async #tryUntilKnown(key: string, action: Action<unknown>, doubtAtFirst: Doubt): Promise<Effect> {
    const { settings, telemetry } = this.#run.engine
    const run = (context: ActionContext) => action.run(context)
    let doubt = doubtAtFirst
    let failures = 0
    let doubts = 0
    for (let attempt = 1; ; attempt++) {
      const outcome = await this.#try(key, run, action.timeoutMs, attempt)
      if ('value' in outcome) return outcome
      doubt = doubtAfter(outcome.error, doubt)
      if (doubt === 'none' && failures++ >= (action.retries ?? 0)) return outcome
      const isExhausted = doubt !== 'none' && doubts++ >= Math.max(settings.inDoubtRetries, action.retries ?? 0)
      if (isExhausted || !(await this.#pause(attempt))) {
        return { unknown: `The outcome of "${key}" is unknown: ${messageOf(outcome.error)}` }
      }
      telemetry.retried('action', nameOf(key))
      this.#run.log.warn(`Trying "${key}" again`, { err: outcome.error, attempt })
    }
  }

  #try(key: string, call: (context: ActionContext) => unknown, timeoutMs: number | undefined, attempt: number) {
    const run = this.#run
    const { clock, settings, telemetry } = run.engine
    const limit = timeoutMs ?? settings.actionTimeoutMs
    return new Promise<Outcome>((resolve) => {
      let controller: AbortController | undefined
      const end = (outcome: Outcome): void => {
        cancelTimer()
        this.#interrupts.delete(interrupt)
        resolve(outcome)
      }
      const interrupt = (reason: Error): void => {
        end({ error: reason })
        controller ??= new AbortController()
        controller.abort(reason)
      }
      const cancelTimer = clock.after(limit, () => interrupt(new OutcomeUnknown(`It timed out after ${limit} ms`)))
      this.#interrupts.add(interrupt)
      const context: ActionContext = {
        attempt,
        get idempotencyKey() {
          return deriveKey(run.id, key)
        },
        get signal() {
          controller ??= new AbortController()
          run.watchLease()
          return controller.signal
        },
      }
      if (run.isGivenUp) return interrupt(new OutcomeUnknown('This process no longer holds the run'))
      telemetry
        .trace('action', nameOf(key), {}, async () => snapshot(await run.insideStep(() => call(context))))
        .then(
          (value) => end({ value }),
          (error) => end({ error: snapshot(error) }),
        )
    })
  }

  /** Gives `false` if this process gave the run up meanwhile. */
  #pause(failures: number): Promise<boolean> {
    const { clock, settings } = this.#run.engine
    if (this.#run.isGivenUp) return Promise.resolve(false)
    return new Promise((resolve) => {
      const end = (): void => {
        cancel()
        this.#interrupts.delete(end)
        resolve(!this.#run.isGivenUp)
      }
      const cancel = clock.after(
        backoffMs(failures, { retryDelayMs: settings.retryDelayMs, maxRetryDelayMs: 60_000 }),
        end,
      )
      this.#interrupts.add(end)
    })
  }
}

function nameOf(key: string): string {
  return key.slice(key.lastIndexOf('action ') + 'action '.length, key.lastIndexOf(' #'))
}
