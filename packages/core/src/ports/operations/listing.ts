export interface PageRequest {
  /** The default is 50, and the most is 500. */
  readonly limit?: number | undefined
  readonly cursor?: string | undefined
}

/** Newest first. */
export interface Page<Row> {
  readonly rows: Row[]
  readonly nextCursor?: string | undefined
}

/** The state of one kind of work. It stays cheap however much history there is. */
export interface Backlog {
  /** Due and not finished. */
  readonly waiting: number
  readonly oldestWaitingAt: Date | null
  /** Given up on, until an operator acts. */
  readonly needsAttention: number
}

/** What ended in one slice of time. */
export interface ActivityBucket {
  readonly at: Date
  readonly succeeded: number
  readonly failed: number
}

export interface WorkOverview {
  backlog(): Promise<Backlog>
  /** Oldest first. Buckets in which nothing ended are left out. */
  activity(window: { readonly sinceMs: number; readonly bucketMs: number }): Promise<ActivityBucket[]>
}
