import type { Page, PageRequest, WorkOverview } from './listing.ts'

/** `failed` will be tried again. `abandoned` will not, until it is redriven. */
export type ItemStatus = 'pending' | 'processing' | 'completed' | 'failed' | 'abandoned'

export interface ItemSummary {
  /** The record's own id, which operations take. Also the `id` of the cause of the command that it ran. */
  readonly id: string
  readonly slice: string
  /** The id that `collect` gave it. */
  readonly itemId: string
  readonly status: ItemStatus
  /** The event that it was collected from. */
  readonly eventId: string
  /** Failed attempts since it was collected or redriven. */
  readonly failures: number
  readonly lastError: string | null
  readonly createdAt: Date
  readonly nextAttemptAt: Date | null
  readonly finishedAt: Date | null
}

export interface ItemAttempt {
  readonly attempt: number
  /** When it ended. */
  readonly at: Date
  /** `null` for the one that succeeded. */
  readonly error: string | null
}

export interface ItemDetails extends ItemSummary {
  readonly payload: unknown
  readonly idempotencyKey: string
  /** The command that `translate` returned, once it is stored. */
  readonly result: { readonly targetId: string; readonly command: unknown } | null
  /** Oldest first: the last 50 failures, then the success. */
  readonly attempts: readonly ItemAttempt[]
  /** How often a process vanished in the middle of an attempt. */
  readonly lapses: number
  /** The last 10 payloads that came later under the same id, differed, and were passed over. */
  readonly ignoredPayloads: readonly { readonly eventId: string; readonly at: Date; readonly payload: unknown }[]
}

export interface ItemFilter extends PageRequest {
  readonly slice?: string | undefined
  readonly status?: ItemStatus | undefined
  /** The id that `collect` gave. */
  readonly itemId?: string | undefined
  readonly eventId?: string | undefined
}

export interface SliceSummary {
  readonly name: string
  readonly module: string | undefined
  readonly file: string | undefined
  readonly events: readonly string[]
  /** The subscriber whose deliveries feed it. An event that could not be collected is among their dead letters. */
  readonly subscriber: string
  readonly sourceNames: readonly string[]
  readonly targetName: string | undefined
  readonly externalSystem: string | undefined
}

/** Every part that is given must match. With none, it means all abandoned items. */
export interface ItemRedrive {
  readonly ids?: readonly string[] | undefined
  readonly slice?: string | undefined
  /** Forgets a stored result, so that the outside call is made again. By default only its command is sent again. */
  readonly repeatCall?: boolean | undefined
}

export interface ItemOperations extends WorkOverview {
  /** The slices that this app defines. */
  slices(): SliceSummary[]
  list(filter?: ItemFilter): Promise<Page<ItemSummary>>
  /** Throws `NOT_FOUND` for an unknown or pruned item. */
  get(id: string): Promise<ItemDetails>
  /** Gives abandoned items all their retries again, and says how many there were. */
  redrive(which: ItemRedrive): Promise<number>
}
