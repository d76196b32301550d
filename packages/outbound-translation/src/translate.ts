import { messageOf } from '@tessaline/core'
import { parseStored } from './parse-stored.ts'
import type { AnySlice, TranslateScope } from './slice-definition.ts'
import { type Commanded, err, type Failed, type Translation } from './translation.ts'

const LONGEST_WAIT_MS = 366 * 86_400_000

/** Calls `translate`, and gives a well-formed answer whatever it does. */
export async function translateItem(slice: AnySlice, id: string, item: unknown, scope: TranslateScope) {
  try {
    return checkAnswer(slice, await slice.translate(id, item, scope), 'translate')
  } catch (error) {
    return err(reasonOf(error))
  }
}

/** A malformed answer is permanent: the call may have had its effect, and another would be answered the same way. */
export function checkAnswer(slice: AnySlice, answer: Translation | undefined, from: string): Translation {
  const mistake = (problem: string) => err(`The ${from} of slice "${slice.name}" ${problem}`, { permanent: true })
  if (typeof answer?.ok !== 'boolean') return mistake('must return ok(), ok(targetId, command) or err(message)')
  if (!answer.ok) {
    const { message, permanent, retryAfterMs = Number.NaN } = answer
    const isUsable = retryAfterMs >= 0 && retryAfterMs <= LONGEST_WAIT_MS
    return err(reasonOf(message), { permanent, retryAfterMs: isUsable ? retryAfterMs : undefined })
  }
  if (answer.targetId === undefined && answer.command === undefined) return answer
  if (slice.targetName === undefined) return mistake('returned a command, and the slice has no targetName')
  if (typeof answer.targetId !== 'string' || answer.targetId === '') return mistake('returned no targetId as text')
  return answer
}

/** What the target command is run with. Throws `INVALID_DATA` for a command that fails the slice's schema. */
export async function commandInput(slice: AnySlice, { targetId, command }: Omit<Commanded<unknown>, 'ok'>) {
  const { inboundCommand, name } = slice
  const parsed = inboundCommand ? await parseStored(inboundCommand, command, `the command of slice "${name}"`) : command
  return { ...Object(parsed), id: targetId }
}

/** Whether a failed call leaves the item a retry, after this many earlier failures. */
export function willRetry(slice: AnySlice, { permanent }: Failed, earlierFailures: number): boolean {
  return !permanent && earlierFailures < slice.maxRetries
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
export function reasonOf(error: unknown): string {
  const message = messageOf(error)
  const cause = error instanceof Error && error.cause instanceof Error ? messageOf(error.cause) : ''
  return message.includes(cause) ? message : `${message}: ${cause}`
}
