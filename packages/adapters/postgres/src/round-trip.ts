import {
  DatabaseError,
  encodeParameters,
  type QueryResult,
  type RowReader,
  rowCountOf,
  rowReader,
  type Statement,
} from '@tessaline/core'
import type { Connection, FieldDef, Submittable } from 'pg'
import type { Prepared, PreparedStatements } from './prepared-statements.ts'

/** A round trip that stopped at a failure, with the results of the statements before it. */
export interface Outcome {
  readonly results: QueryResult[]
  readonly error?: DatabaseError
}

const NO_VALUES: readonly unknown[] = []
/** How a statement fails once a migration has changed the types of its columns or parameters, or it was deallocated. */
const MAY_BE_STALE = /^(0A|22|26|42)/

/**
 * Several statements in one socket write, closed by one Sync. pg's own queries take a Sync each, which costs the
 * server a flush, and ask for the description of a prepared statement's columns every time.
 */
export class RoundTrip implements Submittable {
  readonly #statements: readonly Statement[]
  readonly #values: (string | null)[][]
  readonly #cache: PreparedStatements
  readonly #done: (outcome: Outcome) => void
  readonly #prepared: Prepared[] = []
  readonly #results: QueryResult[] = []
  #rows: Record<string, unknown>[] = []

  constructor(statements: readonly Statement[], cache: PreparedStatements, done: (outcome: Outcome) => void) {
    this.#statements = statements
    this.#values = statements.map(({ values = NO_VALUES }) => encodeParameters(values))
    this.#cache = cache
    this.#done = done
  }

  submit(connection: Connection): void {
    connection.stream.cork()
    for (const name of this.#cache.takeEvicted()) connection.close({ type: 'S', name }, true)
    this.#statements.forEach(({ text }, index) => {
      const known = this.#cache.find(text)
      const prepared = known ?? this.#cache.add(text)
      this.#prepared.push(prepared)
      if (!known) connection.parse({ name: prepared.name, text, types: [] }, true)
      connection.bind({ statement: prepared.name, values: this.#values[index] }, true)
      if (!known) connection.describe({ type: 'P' }, true)
      connection.execute({}, true)
    })
    connection.sync()
    connection.stream.uncork()
  }

  handleRowDescription({ fields }: { fields: FieldDef[] }): void {
    ;(this.#prepared[this.#results.length] as Prepared).readRow = rowReader(fields)
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const index = this.#results.length
    const readRow = this.#prepared[index]?.readRow as RowReader
    this.#rows.push(readRow(fields, this.#statements[index]?.rowMode) as Record<string, unknown>)
  }

  handleCommandComplete({ text }: { text: string }): void {
    ;(this.#prepared[this.#results.length] as Prepared).hasRun = true
    this.#results.push({ rows: this.#rows, rowCount: this.#rows.length || rowCountOf(text) })
    this.#rows = []
  }

  handleEmptyQuery(): void {
    this.handleCommandComplete({ text: '' })
  }

  handleCopyInResponse(connection: Connection & { sendCopyFail(message: string): void }): void {
    connection.sendCopyFail('COPY is not supported')
    connection.sync()
  }

  handleCopyData(): void {}

  handleError(cause: unknown): void {
    const error = new DatabaseError(cause)
    error.failedAt = this.#results.length
    // A statement that never ran may or may not exist on the server.
    this.#prepared.forEach((prepared, index) => {
      const isStale = index === error.failedAt && MAY_BE_STALE.test(error.sqlState)
      if (!prepared.hasRun || isStale) this.#cache.forget((this.#statements[index] as Statement).text)
    })
    this.#done({ results: this.#results, error })
  }

  handleReadyForQuery(): void {
    this.#done({ results: this.#results })
  }
}
