import { AppError } from '@tessaline/core'

const CUT_OFF = new Set([
  'OutcomeUnknown',
  'TimeoutError',
  'AbortError',
  'ECONNRESET',
  'ECONNABORTED',
  'ETIMEDOUT',
  'EPIPE',
  'UND_ERR_SOCKET',
  'UND_ERR_HEADERS_TIMEOUT',
  'UND_ERR_BODY_TIMEOUT',
])
const NOT_REACHED = new Set([
  'UNAVAILABLE',
  'RATE_LIMITED',
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
])
const CAUSES_READ = 5

/** Why an earlier try may have taken effect: its process died, or it was seen to be cut off. */
export type Doubt = 'none' | 'crash' | 'cut-off'

function isAmong(marks: ReadonlySet<string>, error: unknown, depth = CAUSES_READ): boolean {
  if (!(error instanceof Error) || depth === 0) return false
  return (
    marks.has(error.name) ||
    ('code' in error && marks.has(String(error.code))) ||
    isAmong(marks, error.cause, depth - 1)
  )
}

/** The doubt that is left once a try has thrown. With none, the action is known to have had no effect. */
export function doubtAfter(error: unknown, before: Doubt): Doubt {
  if (isAmong(CUT_OFF, error)) return 'cut-off'
  // A provider that was not reached has said nothing of the earlier try.
  if (isAmong(NOT_REACHED, error)) return before
  // One that was failing a moment ago is believed only when the action turns its answer into a verdict.
  return before === 'cut-off' && !(error instanceof AppError) ? before : 'none'
}
