import { AppError } from '@tessaline/core'

/** Throw it from an action that may have taken effect. The action runs again with the same key. */
export class OutcomeUnknown extends Error {
  override readonly name = 'OutcomeUnknown'
}

/** Thrown by `step.waitFor`. It keeps its class through a replay. */
export class WaitTimeout extends AppError {
  readonly signal: string

  constructor(signal: string) {
    super('UNAVAILABLE', `Timed out waiting for the signal "${signal}"`)
    this.signal = signal
  }
}

/** Thrown to a caller that waits for a run which can neither finish nor be undone until an operator acts. */
export class RunNeedsAttention extends Error {
  override readonly name = 'RunNeedsAttention'
  readonly runId: string

  constructor(runId: string, problems: readonly string[], cause: Error | undefined) {
    super(`Run ${runId} needs attention. ${cause ? `It failed with: ${cause.message}. ` : ''}${problems.join('; ')}`, {
      cause,
    })
    this.runId = runId
  }
}
