import { messageOf, toWireJson } from '@tessaline/core'
import { parseItem } from './collect.ts'
import type { AnySlice, TranslateScope } from './slice-definition.ts'
import { commandInput, translateItem, willRetry } from './translate.ts'

/** What the engine would do after one attempt. */
export type Rehearsal =
  | { readonly next: 'complete' }
  | { readonly next: 'command'; readonly name: string | undefined; readonly input: Record<string, unknown> }
  | { readonly next: 'retry'; readonly message: string; readonly retryAfterMs: number | undefined }
  | { readonly next: 'abandon'; readonly message: string }

const throughJson = (value: unknown): unknown => JSON.parse(toWireJson(value))

/** Makes one attempt at an item by the engine's own rules, storing and sending nothing. It is for tests. */
export async function rehearseItem(
  slice: AnySlice,
  id: string,
  payload: unknown,
  scope: TranslateScope,
): Promise<Rehearsal> {
  try {
    const answer = await translateItem(slice, id, await parseItem(slice, throughJson(payload)), scope)
    if (!answer.ok) {
      const { message, retryAfterMs } = answer
      const isRetried = willRetry(slice, answer, scope.attempt - 1)
      return isRetried ? { next: 'retry', message, retryAfterMs } : { next: 'abandon', message }
    }
    if (answer.targetId === undefined) return { next: 'complete' }
    const input = await commandInput(slice, { targetId: answer.targetId, command: throughJson(answer.command) })
    return { next: 'command', name: slice.targetName, input }
  } catch (error) {
    return { next: 'abandon', message: messageOf(error) }
  }
}
