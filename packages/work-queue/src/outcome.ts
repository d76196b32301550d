/** Values for the table's `writable` columns. A column that is left out or null keeps its value. */
export type Patch = Readonly<Record<string, unknown>>

/** How an attempt ended. A handler that returns nothing is `done`, and one that throws has `failed`. */
export type Outcome =
  | { readonly kind: 'done'; readonly set?: Patch }
  /** Runs again after the backoff, or after `retryAfterMs`. With no retry left, or if `permanent`, the row is dead. */
  | {
      readonly kind: 'failed'
      readonly error: unknown
      readonly retryAfterMs?: number | undefined
      readonly permanent?: boolean | undefined
      readonly set?: Patch
    }
  /** Runs again after `ms`, which may be `Infinity`, or when nudged. It is not a failure. */
  | { readonly kind: 'later'; readonly ms: number; readonly set?: Patch }
  /** The handler has written the row's next state itself, or has lost the lease. */
  | { readonly kind: 'recorded' }

/** What is written to a leased row. `save` keeps the lease, and `hand-back` leaves the row as the claim found it. */
export interface Change {
  readonly kind: 'done' | 'retry' | 'dead' | 'later' | 'hand-back' | 'save' | 'split'
  /** The members of a bundle that had succeeded when it was split. */
  readonly doneIds?: readonly string[]
  readonly delayMs?: number
  readonly error?: string
  readonly set?: Patch | undefined
}
