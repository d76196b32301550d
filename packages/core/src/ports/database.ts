import type { Adapter } from './adapter.ts'

/**
 * One SQL statement, prepared once per connection and found again by its text.
 *
 * Values: a `Date`, bigint, `Uint8Array` or array is sent as the matching SQL type, and any other object as JSON. So
 * JSON that may be an array or a string must be stringified first.
 *
 * Results are the same on every adapter: booleans, `int2`, `int4` and floats, `timestamptz` as `Date`, JSON parsed,
 * `bytea` as bytes, arrays of those and of text, and everything else (`int8`, `numeric`, `date`) as text. The
 * furthest `Date`s, at ±8.64e15 ms, stand for `infinity` and `-infinity`.
 */
export interface Statement {
  readonly text: string
  readonly values?: readonly unknown[]
  /** Rows are objects by default. Arrays are faster. */
  readonly rowMode?: 'array'
  /** Several statements without values, as in a migration. It is not prepared and gives no rows. */
  readonly script?: boolean
  /** Cancels the statement after this long. Honoured by `query` and `read` on the database itself. */
  readonly timeoutMs?: number | undefined
}

export interface QueryResult<Row = Record<string, unknown>> {
  readonly rows: Row[]
  /** Rows returned or changed. */
  readonly rowCount: number
}

/** Failures are `DatabaseError`s. */
export interface SqlRunner {
  query<Row = Record<string, unknown>>(statement: Statement): Promise<QueryResult<Row>>
}

/** Calls on one scope run in the order in which they were made, each to its end. */
export interface TransactionScope extends SqlRunner {
  /** Sends the statements in one round trip. The first failure skips the rest. */
  batch(statements: readonly Statement[]): Promise<QueryResult[]>
  /**
   * If `work` throws, what it did is rolled back and the transaction stays usable. This costs no round trip.
   * `work` must use the scope that it is given, since this one waits for it.
   */
  savepoint<Result>(work: (scope: TransactionScope) => Promise<Result>): Promise<Result>
}

export interface Transaction extends TransactionScope {
  /**
   * Sends `last` and COMMIT in one round trip, and gives the results of `last`. On failure the transaction is rolled
   * back, unless the error has `outcomeUnknown`.
   */
  commit(last?: readonly Statement[]): Promise<QueryResult[]>
  /** Never fails, and does nothing once the transaction has ended. */
  rollback(): Promise<void>
}

export interface TransactionOptions {
  /** The default is `read committed`. */
  readonly isolation?: 'read committed' | 'repeatable read' | 'serializable'
  readonly readOnly?: boolean
}

/** `null` says that notifications may have been missed, so the listener must look for itself. */
export type NotificationListener = (payload: string | null) => void

export interface IDatabasePort extends Adapter, SqlRunner {
  /** Runs a statement that writes nothing. It may share a round trip with other reads, and may be sent twice. */
  read<Row = Record<string, unknown>>(statement: Statement): Promise<QueryResult<Row>>
  /** Takes a connection at the first statement, and sends BEGIN with it. It must be committed or rolled back. */
  begin(options?: TransactionOptions): Transaction
  /** Commits when `work` returns, and rolls back when it throws. */
  transaction<Result>(work: (scope: TransactionScope) => Promise<Result>, options?: TransactionOptions): Promise<Result>
  /** A connection outside the pool, so that leases are renewed however busy the pool is. */
  readonly reserved: SqlRunner
  /** Hears what any process notifies, this one included. Gives a function that stops listening. */
  listen(channel: string, listener: NotificationListener): Promise<() => void>
  /** Best effort, outside any transaction. Equal payloads sent close together may arrive once. Up to 1,000 bytes. */
  notify(channel: string, payload: string): void
  close(): Promise<void>
}
