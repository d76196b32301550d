import type { IClockPort } from '@tessaline/core'
import type { Holding } from './holding.ts'
import type { Outcome } from './outcome.ts'
import type { Queue } from './queue.ts'
import type { WorkRow } from './table.ts'

const DONE: Outcome = { kind: 'done' }
const DEFAULT_MAX_LAPSES = 3

function begin<Row>(queue: Queue<Row>, holding: Holding<Row & WorkRow>): ReturnType<Queue<Row>['handle']> {
  const { row } = holding
  if (!row.lapsed || row.lapses + 1 < (queue.maxLapses ?? DEFAULT_MAX_LAPSES)) return queue.handle(row, holding)
  const error = new Error(`The process that ran this died or froze ${row.lapses + 1} times`)
  return queue.giveUp?.(row, holding, error) ?? Promise.resolve({ kind: 'failed', error, permanent: true })
}

/** Runs the handler, and calls `ended` exactly once: with its outcome, or with a failure when its time is up. */
export async function attempt<Row>(
  queue: Queue<Row>,
  holding: Holding<Row & WorkRow>,
  clock: IClockPort,
  ended: (outcome: Outcome) => void,
): Promise<void> {
  const { timeoutMs } = queue
  let isTimedOut = false
  holding.cancelTimeout =
    timeoutMs === undefined
      ? undefined
      : clock.after(timeoutMs, () => {
          isTimedOut = true
          const error = new DOMException(`Timed out after ${timeoutMs} ms`, 'TimeoutError')
          holding.abort(error)
          ended({ kind: 'failed', error })
        })
  let outcome: Outcome
  try {
    outcome = (await begin(queue, holding)) ?? DONE
  } catch (error) {
    outcome = { kind: 'failed', error }
  }
  holding.cancelTimeout?.()
  if (!isTimedOut) ended(outcome)
}
