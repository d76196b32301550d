import { AppError, type RunAnswer, type RunStatus, type RunView } from '@tessaline/core'
import { backoffMs } from '@tessaline/work-queue'
import { RunNeedsAttention } from '../errors.ts'
import type { Engine } from '../run/engine.ts'
import { answerOf, type RunKey } from '../run/idempotency.ts'
import { deriveResultKey, openResult } from '../run/kept-result.ts'
import type { Answer } from '../run/run.ts'
import type { Failure } from '../store/checkpoints.ts'
import { findKey } from '../store/keys.ts'
import { type RunState, readState } from '../store/runs.ts'

const FIRST_LOOK_MS = 10

function callerStatus({ status }: RunState): RunStatus {
  return status === 'rolled_back' || status === 'resolved' ? 'compensated' : status
}

function toError({ code, message }: Failure): Error {
  return code === 'INTERNAL' ? new Error(message) : new AppError(code, message)
}

export function toView({ secret }: Engine, runId: string, state: RunState): RunView {
  const { failure, result } = state
  const status = callerStatus(state)
  if (failure)
    return { status, error: failure.code === 'INTERNAL' ? { code: 'INTERNAL', message: 'The run failed' } : failure }
  return result === null ? { status } : { status, ...openResult(deriveResultKey(secret, runId), result) }
}

export interface Following {
  /** With it, a run that waits, or has not ended by this time, is answered as pending. */
  readonly answerBy: number | undefined
  readonly key: RunKey | undefined
}

/** Callers who wait for a run that any process may finish. */
export class Followers {
  readonly #engine: Engine
  readonly #waiting = new Map<string, Set<(answer: Answer | undefined) => void>>()

  constructor(engine: Engine) {
    this.#engine = engine
  }

  /** Passes on what a run in this process has answered, so that its error keeps its class. */
  tell(runId: string, answer: Answer): void {
    for (const hear of this.#waiting.get(runId) ?? []) hear(answer)
  }

  dismissAll(): void {
    for (const runId of this.#waiting.keys()) {
      this.tell(runId, {
        kind: 'failed',
        error: new AppError('UNAVAILABLE', `The app is stopping; run ${runId} goes on`),
      })
    }
  }

  async follow(runId: string, following: Following): Promise<RunAnswer> {
    const { clock, settings } = this.#engine
    let heard: Answer | undefined
    let wake = (): void => {}
    const hear = (answer: Answer | undefined): void => {
      if (answer?.kind === 'done' || answer?.kind === 'failed') heard ??= answer
      wake()
    }
    const listeners = this.#waiting.get(runId) ?? new Set()
    this.#waiting.set(runId, listeners.add(hear))
    try {
      for (let looks = 1; ; looks++) {
        if (heard?.kind === 'failed') throw heard.error
        if (heard?.kind === 'done') return { pending: false, runId, data: heard.data, touched: heard.touched }
        const answer = await this.#look(runId, following)
        if (answer) return answer
        if (heard) continue
        const left = (following.answerBy ?? Number.POSITIVE_INFINITY) - clock.now()
        const pause = backoffMs(looks, { retryDelayMs: FIRST_LOOK_MS, maxRetryDelayMs: settings.pollMs })
        await new Promise<void>((resolve) => {
          const cancel = clock.after(Math.min(pause, left), resolve)
          wake = () => {
            cancel()
            resolve()
          }
        })
      }
    } finally {
      listeners.delete(hear)
      if (listeners.size === 0) this.#waiting.delete(runId)
    }
  }

  async #look(runId: string, { answerBy, key }: Following): Promise<RunAnswer | undefined> {
    const { database, clock, catalog } = this.#engine
    const state = await readState(database, runId)
    const kept = key && (await findKey(database, key.hash))
    if (key && kept?.runId === runId && kept.answer) return answerOf(key, runId, kept.answer)
    if (!state) throw new AppError('NOT_FOUND', `Run ${runId} was not found`)
    const status = callerStatus(state)
    if (status === 'succeeded') {
      const names = Object.keys(state.rows ?? {}).map((name) => name.slice(0, name.lastIndexOf('.')))
      const touched = [...new Set(names.flatMap((name) => catalog.findEntity(name)?.name ?? []))]
      return { pending: false, runId, data: toView(this.#engine, runId, state).result, touched }
    }
    if (status === 'compensated')
      throw toError(state.failure ?? { code: 'CONFLICT', message: 'An operator closed the run' })
    if (answerBy === undefined) {
      if (status !== 'needs_attention') return undefined
      throw new RunNeedsAttention(
        runId,
        state.problems?.split('\n') ?? [],
        state.failure ? toError(state.failure) : undefined,
      )
    }
    const isIdle = status === 'waiting' || status === 'needs_attention'
    return isIdle || clock.now() >= answerBy ? { pending: true, runId, status } : undefined
  }
}
