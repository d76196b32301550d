import { createHash } from 'node:crypto'
import { type Cause, type CommandCallables, type ICommandPort, nameKey } from '@tessaline/core'
import { canonical } from '../journal/values.ts'
import { lookUp } from '../steps/frame.ts'

/** Keys are derived from the cause, the command, its input and the occurrence, so a retry of the work repeats nothing. */
export function createCallables(run: ICommandPort['run'], cause: Cause | undefined): CommandCallables {
  const occurrences = new Map<string, number>()
  const deriveKey = (name: string, input: unknown): string | undefined => {
    if (cause?.id === undefined) return undefined
    const call = createHash('sha256')
      .update(canonical([cause.kind, cause.name, cause.id, nameKey(name), input]))
      .digest('base64url')
    const occurrence = (occurrences.get(call) ?? 0) + 1
    occurrences.set(call, occurrence)
    return `${call} ${occurrence}`
  }
  return lookUp((name) => async (input: unknown, options?: { idempotencyKey?: string }) => {
    const answer = await run(name, input, { cause, idempotencyKey: options?.idempotencyKey ?? deriveKey(name, input) })
    return answer.pending ? undefined : answer.data
  }) as unknown as CommandCallables
}
