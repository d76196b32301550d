import {
  AppError,
  DatabaseError,
  type IClockPort,
  type ICommandPort,
  messageOf,
  newId,
  type Telemetry,
  toWireJson,
} from '@tessaline/core'
import type { Lease, Outcome, Queue, WorkRow } from '@tessaline/work-queue'
import { parseItem } from './collect.ts'
import { itemLog, itemScope, type SliceServices } from './item-scope.ts'
import type { TranslateScope } from './slice-definition.ts'
import type { Slice } from './slices.ts'
import type { ItemRow, StoredResult } from './store/items.ts'
import { checkAnswer, commandInput, reasonOf, translateItem, willRetry } from './translate.ts'
import { type Commanded, err, ok, type Translation } from './translation.ts'

export interface SliceQueueOptions extends SliceServices {
  readonly commands: ICommandPort
  readonly clock: IClockPort
  readonly telemetry: Telemetry
  readonly localConcurrency: number | undefined
  /** What cancels the time-out of each call in flight. */
  readonly timeouts: Set<() => void>
}

type Row = ItemRow & WorkRow

const LONGEST_BACKOFF_MS = 86_400_000
const DONE: Outcome = { kind: 'done' }
const abandon = (error: unknown): Outcome => ({ kind: 'failed', error, permanent: true })

/** How one slice's items are worked: call, store the result, send the command. */
export function sliceQueue(slice: Slice, options: SliceQueueOptions): Queue<ItemRow> {
  const { name, concurrency, rateLimit, timeoutMs } = slice
  const { commands, clock, telemetry, logger, timeouts } = options

  function timed(row: Row, lease: Lease, call: (scope: TranslateScope) => Promise<Translation>): Promise<Translation> {
    const { scope, abort } = itemScope(name, row, lease, options)
    return new Promise((resolve) => {
      const cancel = clock.after(timeoutMs, () => {
        const reason = new DOMException(`The call timed out after ${timeoutMs} ms`, 'TimeoutError')
        timeouts.delete(cancel)
        resolve(err(reason.message))
        abort(reason)
      })
      timeouts.add(cancel)
      void call(scope)
        .catch(() => err('It threw a value that cannot be shown as text'))
        .then((answer) => {
          timeouts.delete(cancel)
          cancel()
          resolve(answer)
        })
    })
  }

  async function work(row: Row, lease: Lease, lapsedTooOften?: Error): Promise<Outcome> {
    if (row.result) return lapsedTooOften ? abandon(lapsedTooOften) : send(row, row.result, lease)
    let item: unknown
    try {
      item = await parseItem(slice, row.payload)
    } catch (error) {
      return abandon(error)
    }
    if (lapsedTooOften) return exhaust(row, lease, item, lapsedTooOften.message)
    const answer = await timed(row, lease, (scope) => translateItem(slice, row.itemId, item, scope))
    if (answer.ok) return answer.targetId === undefined ? DONE : storeAndSend(row, lease, answer)
    if (lease.isLost) return { kind: 'recorded' }
    if (!willRetry(slice, answer, row.failures)) return exhaust(row, lease, item, answer.message)
    return { kind: 'failed', error: answer.message, retryAfterMs: answer.retryAfterMs }
  }

  async function exhaust(row: Row, lease: Lease, item: unknown, lastError: string): Promise<Outcome> {
    if (!slice.onExhausted) return abandon(lastError)
    const answer = await timed(row, lease, async ({ capabilities, query, log }) => {
      try {
        const given = await slice.onExhausted?.(row.itemId, item, { capabilities, query, log, lastError })
        return checkAnswer(slice, given ?? ok(), 'onExhausted')
      } catch (error) {
        return err(reasonOf(error))
      }
    })
    if (!answer.ok) return abandon(`${lastError} (and onExhausted failed: ${answer.message})`)
    return answer.targetId === undefined ? abandon(lastError) : storeAndSend(row, lease, answer, lastError)
  }

  async function storeAndSend(row: Row, lease: Lease, answer: Commanded<unknown>, exhaustedBy?: string) {
    const { targetId, command } = answer
    let result: string
    try {
      result = toWireJson({
        targetId,
        command,
        key: newId(),
        failures: row.failures,
        exhaustedBy,
      } satisfies StoredResult)
    } catch (error) {
      return abandon(`The command cannot be stored: ${messageOf(error)}`)
    }
    return (await lease.save({ result })) ? send(row, JSON.parse(result), lease) : ({ kind: 'recorded' } as const)
  }

  async function send(row: Row, result: StoredResult, lease: Lease): Promise<Outcome> {
    const { targetName } = slice
    let error = result.exhaustedBy
    try {
      if (targetName === undefined) throw new AppError('NOT_FOUND', 'The slice no longer has a targetName')
      await commands.run(targetName, await commandInput(slice, result), {
        idempotencyKey: result.key,
        cause: { kind: 'item', name, id: lease.id, eventId: row.eventId, depth: row.depth },
        log: itemLog(logger, name, row),
      })
    } catch (cause) {
      const problem = `The command "${targetName}" ${isRefusal(cause) ? 'was refused' : 'failed'}: ${messageOf(cause)}`
      error = error ? `${error} (${problem})` : problem
      const hasRetry = row.failures - Math.min(result.failures, row.failures) < slice.maxRetries
      if (hasRetry && !isRefusal(cause)) return { kind: 'failed', error }
    }
    if (error === undefined) return DONE
    // What `onExhausted` returned is forgotten, so that a redrive makes the call again.
    return { kind: 'failed', error, permanent: true, set: result.exhaustedBy ? { result: 'null' } : undefined }
  }

  return {
    name,
    // Calls and commands count their retries apart, so this file says when they have run out.
    retries: Number.POSITIVE_INFINITY,
    retryDelayMs: slice.heartbeatInterval * 1000,
    maxRetryDelayMs: Math.max(slice.heartbeatInterval * 1000, LONGEST_BACKOFF_MS),
    ...(typeof concurrency === 'number'
      ? { concurrency }
      : { perKey: concurrency?.limit, localConcurrency: options.localConcurrency }),
    rate: rateLimit && { limit: rateLimit.limit, perMs: rateLimit.periodMs },
    async handle(row, lease) {
      telemetry.lagged('item', name, row.waitedMs)
      let outcome: Outcome | undefined
      await telemetry
        .trace('item', name, { traceparent: row.traceparent ?? undefined }, async () => {
          outcome = await work(row, lease)
          // A span learns of a failure only from a throw.
          if (outcome.kind === 'failed') throw outcome.error
        })
        .catch((error: unknown) => {
          outcome ??= abandon(error)
        })
      return outcome
    },
    giveUp: work,
    onFailure(row, { error, isDead }) {
      const log = itemLog(logger, name, row)
      const fields = { reason: messageOf(error), attempt: row.failures + 1 }
      if (isDead) {
        telemetry.gaveUp('item', name)
        log.error('An outbound item was abandoned', fields)
      } else {
        telemetry.retried('item', name)
        log.warn('An outbound item failed, and will be tried again', fields)
      }
    },
  }
}

/** The command said no, and would say so again. */
function isRefusal(error: unknown): boolean {
  if (!(error instanceof AppError) || error.code === 'UNAVAILABLE' || error.code === 'RATE_LIMITED') return false
  return !(error.cause instanceof DatabaseError && error.cause.isConflict)
}
