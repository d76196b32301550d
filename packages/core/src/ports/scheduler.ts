import type { Adapter } from './adapter.ts'

/** Only wakes the engine, which works out in the database what is due. A missed or doubled wake does no harm. */
export interface ISchedulerPort extends Adapter {
  /** Calls `wake` in at least one process at the start of each minute. Gives a function that stops it. */
  everyMinute(wake: () => void): Promise<() => Promise<void>>
}
