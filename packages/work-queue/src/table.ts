/** A table made by `createWorkTable`. */
export interface WorkTable {
  /** Without its schema. */
  readonly name: string
  readonly idType: 'bigint' | 'text' | 'uuid'
  /** The engine's own columns that a handler gets, as a select list: `payload, run_id as "runId"`. */
  readonly select: string
  /** The engine's own columns that an outcome may `set`, with their SQL types. */
  readonly writable?: Readonly<Record<string, string>>
  /** In a table with `BUNDLE_COLUMNS`, the text column that has one line for each member of a bundle. */
  readonly bundled?: string
}

/** `blocked` rows wait for another row with their key. A `pending` row with a live lease is running. */
export type WorkState = 'pending' | 'blocked' | 'done' | 'dead'

/** What every claimed row has, beside the table's `select`. */
export interface WorkRow {
  readonly id: string
  readonly key: string | null
  /** Failed attempts so far. */
  readonly failures: number
  /** Reruns so far that followed a lapsed lease. */
  readonly lapses: number
  /** Whether the last holder vanished, so that its attempt may have had any part of its effect. */
  readonly lapsed: boolean
  /** How long the row had been due when it was claimed. */
  readonly waitedMs: number
  /** More than 1 only for a bundle, which no handler sees. */
  readonly size: number
}

/** Which attempt a claimed row is on, from 1. A rerun after a lapse counts as one. */
export function attemptOf({ failures, lapses, lapsed }: WorkRow): number {
  return failures + lapses + (lapsed ? 2 : 1)
}

/** An entry of the `history` column, which keeps a row's last 50 failures, oldest first. */
export interface FailedAttempt {
  readonly attempt: number
  /** Milliseconds since the epoch. */
  readonly at: number
  readonly error: string
}
