import { AppError, messageOf } from '../errors.ts'

interface ServerFields {
  readonly code?: string | undefined
  readonly severity?: string | undefined
  readonly constraint?: string | undefined
  readonly table?: string | undefined
  readonly column?: string | undefined
  readonly detail?: string | undefined
  readonly routine?: string | undefined
}

/** The SQLSTATE given to a connection that broke, or could not be had. */
const CONNECTION_FAILURE = '08006'

/** A failed statement, in the same form on every adapter. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError'
  readonly sqlState: string
  readonly constraint: string | undefined
  readonly table: string | undefined
  readonly column: string | undefined
  /** The connection was lost during COMMIT, so the transaction may or may not have committed. */
  outcomeUnknown = false
  /** Which statement of those sent together failed, from 0, where the adapter can tell. */
  failedAt: number | undefined
  readonly #detail: string | undefined
  readonly #isFatal: boolean
  readonly #isStale: boolean

  constructor(cause: unknown) {
    super(messageOf(cause))
    const fields: ServerFields = typeof cause === 'object' && cause !== null ? cause : {}
    this.sqlState = (fields.severity && fields.code) || CONNECTION_FAILURE
    this.constraint = fields.constraint
    this.table = fields.table
    this.column = fields.column
    this.#detail = fields.detail
    this.#isFatal = fields.severity === 'FATAL' || fields.severity === 'PANIC'
    this.#isStale = this.sqlState === '0A000' && fields.routine === 'RevalidateCachedQuery'
  }

  /** The server's detail line. It quotes row values, secret ones too, so it is kept out of logs. */
  detail(): string | undefined {
    return this.#detail
  }

  /** A migration changed the columns of a statement after it was prepared. It is prepared anew at its next use. */
  get isStale(): boolean {
    return this.#isStale
  }

  /** A serialization failure, a deadlock or a stale statement: running the transaction again may succeed. */
  get isConflict(): boolean {
    return this.sqlState === '40001' || this.sqlState === '40P01' || this.#isStale
  }

  /** The connection is gone or was never made. A fatal error ends it under any code: a pooler's is `08P01`. */
  get isDisconnect(): boolean {
    return this.#isFatal || /^(08(?!P01)|57P|25P03|53300)/.test(this.sqlState)
  }
}

/** Gives the `AppError` that a database failure means to a caller, and anything else unchanged. It shows no values. */
export function toAppError(error: unknown): unknown {
  if (!(error instanceof DatabaseError)) return error
  const { sqlState, table = 'row' } = error
  const options = { cause: error }
  const key = /^Key \((.+?)\)=/.exec(error.detail() ?? '')?.[1]?.replaceAll('"', '') ?? 'key'
  if (sqlState === '23505') return new AppError('CONFLICT', `Another ${table} has the same ${key}`, options)
  if (sqlState === '23503' && error.message.startsWith('insert')) {
    return new AppError('CONFLICT', `${table}.${key} points at a row that does not exist`, options)
  }
  if (sqlState === '23503' || sqlState === '23001') {
    return new AppError('CONFLICT', `The row is still linked from ${table}`, options)
  }
  if (sqlState === '23502') return new AppError('INVALID_DATA', `${table}.${error.column} cannot be null`, options)
  if (sqlState.startsWith('23')) {
    return new AppError('CONFLICT', `The ${table} would break the constraint ${error.constraint}`, options)
  }
  if (sqlState.startsWith('22') || sqlState === '54000') {
    return new AppError(
      'INVALID_DATA',
      `A value cannot be stored or compared: ${error.message.replace(/: ".*/s, '')}`,
      options,
    )
  }
  if (sqlState === '57014') return new AppError('LIMIT_EXCEEDED', 'The statement ran past its time limit', options)
  if (error.isDisconnect) return new AppError('UNAVAILABLE', 'The database is not available', options)
  if (error.isConflict) return new AppError('CONFLICT', 'The data changed at the same time; try again', options)
  return error
}
