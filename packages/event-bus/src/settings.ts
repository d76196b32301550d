import type { WorkSettings } from '@tessaline/work-queue'

/** `retentionMs` applies to events and to deliveries that succeeded. */
export interface EventSettings extends WorkSettings {
  /** For subscribers that set none. The default is 10. */
  readonly retries?: number | undefined
  /** For subscribers that set none. The default is 1 s. */
  readonly retryDelayMs?: number | undefined
  /** For subscribers that set none. The default is 5 minutes. */
  readonly timeoutMs?: number | undefined
  /** How many deliveries a process runs at once for each subscriber with no `concurrency`. The default is 64. */
  readonly localConcurrency?: number | undefined
  /** An event with this many others behind it in its chain of causes becomes a dead letter. The default is 100. */
  readonly maxDepth?: number | undefined
  /** The most characters in an event's JSON. The default is 1,048,576. */
  readonly maxEventLength?: number | undefined
}

/** How often a worker tells the database which subscriptions its code has. */
export const REPORT_EVERY_MS = 60_000
