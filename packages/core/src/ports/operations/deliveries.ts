import type { Message } from '../../message.ts'
import type { Page, PageRequest, WorkOverview } from './listing.ts'

/** `pending` covers a delivery that is running or will be retried. `dead` is a dead letter. */
export type DeliveryStatus = 'pending' | 'done' | 'dead'

/** One event on its way to one subscriber. */
export interface Delivery {
  readonly id: string
  readonly subscriber: string
  readonly event: Message
  /** The `Cause.id` of the commands that it runs. */
  readonly causeId: string
  readonly status: DeliveryStatus
  readonly isRunning: boolean
  /** When it was, or will next be, due. */
  readonly dueAt: Date
  readonly endedAt: Date | null
  /** Failed attempts since it was made or last redriven. */
  readonly failures: number
  /** How often a process died or froze while it held this delivery. */
  readonly lapses: number
  readonly error: string | null
  /** Its last 50 failures, oldest first. `at` is in milliseconds since the epoch. */
  readonly history: readonly { readonly attempt: number; readonly at: number; readonly error: string }[]
}

/** Every part that is given must match. */
export interface DeliveryFilter extends PageRequest {
  readonly status?: DeliveryStatus | undefined
  readonly subscriber?: string | undefined
  readonly eventId?: string | undefined
}

/** Every part that is given must match. */
export interface EventFilter extends PageRequest {
  readonly name?: string | undefined
  readonly runId?: string | undefined
}

/** A subscriber as the database knows it, which it does until it is unsubscribed and has nothing pending or dead. */
export interface SubscriberSummary {
  readonly name: string
  readonly events: readonly string[]
  /** Whether this process has its handler. */
  readonly isDefined: boolean
  /** When a process that has its handler last reported. Workers do so every minute. */
  readonly lastSeenAt: Date | null
  /** Counted up to 10,000. */
  readonly pending: number
  readonly dead: number
}

/** One delivery, several, or with `{ subscriber? }` all that match. */
export type DeliverySelection = string | readonly string[] | { readonly subscriber?: string | undefined }

export interface DeliveryOperations extends WorkOverview {
  list(filter?: DeliveryFilter): Promise<Page<Delivery>>
  get(id: string): Promise<Delivery | undefined>
  /** Gives the dead letters among these all their retries again, and says how many there were. */
  redrive(deliveries: DeliverySelection): Promise<number>
  /** Deletes the dead letters among these, and says how many there were. */
  discard(deliveries: DeliverySelection): Promise<number>
  /** Every event is kept for the retention period, whether or not it has a subscriber. */
  listEvents(filter?: EventFilter): Promise<Page<Message>>
  getEvent(id: string): Promise<Message | undefined>
  listSubscribers(): Promise<SubscriberSummary[]>
  /**
   * Makes no more deliveries for a subscriber that was removed from the code, and turns those that are pending into dead
   * letters. Gives `false` if it had no subscription, and throws `CONFLICT` if this process still defines it.
   */
  unsubscribe(subscriber: string): Promise<boolean>
}
