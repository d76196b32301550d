import type { ErrorCode, Issue } from '@tessaline/core'

/** The server's codes, and `NETWORK` when no answer of the server's arrived. */
export type ClientErrorCode = ErrorCode | 'INTERNAL' | 'NETWORK'

export interface ErrorDetails {
  /** The HTTP status, where a response carried the error. */
  readonly status?: number | undefined
  readonly issues?: readonly Issue[] | undefined
  readonly requestId?: string | undefined
  readonly runId?: string | undefined
  /** The wait that the server asked for. */
  readonly retryAfterMs?: number | undefined
  readonly cause?: unknown
}

/** Every failure of a call, other than an abort, which rejects with the signal's reason. */
export class TessalineError extends Error implements ErrorDetails {
  override readonly name = 'TessalineError'
  readonly code: ClientErrorCode
  declare readonly status?: number | undefined
  declare readonly issues?: readonly Issue[] | undefined
  declare readonly requestId?: string | undefined
  declare readonly runId?: string | undefined
  declare readonly retryAfterMs?: number | undefined

  constructor(code: ClientErrorCode, message: string, details?: ErrorDetails) {
    super(message)
    this.code = code
    Object.assign(this, details)
  }
}

export interface Problem extends Pick<ErrorDetails, 'status' | 'issues' | 'requestId'> {
  readonly code: ClientErrorCode
  readonly detail: string
}

export function fromProblem({ code, detail, status, issues, requestId }: Problem, retryAfterMs?: number) {
  return new TessalineError(code, detail, { status, issues, requestId, retryAfterMs })
}

export function networkError(cause: unknown): TessalineError {
  return new TessalineError('NETWORK', 'The server could not be reached', { cause })
}

/** Whether a read that failed this way may succeed later with nothing changed. */
export function isTransient(error: unknown): boolean {
  return error instanceof TessalineError && ['NETWORK', 'UNAVAILABLE', 'RATE_LIMITED'].includes(error.code)
}
