import {
  DatabaseError,
  encodeParameter,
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
    this.#values = statements.map(({ values = NO_VALUES }) => values.map(encodeParameter))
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
    // A statement that never ran may or may not exist on the server. After 0A000, its columns have changed type.
    this.#prepared.forEach((prepared, index) => {
      const isStale = index === this.#results.length && error.sqlState === '0A000'
      if (!prepared.hasRun || isStale) this.#cache.forget((this.#statements[index] as Statement).text)
    })
    this.#done({ results: this.#results, error })
  }

  handleReadyForQuery(): void {
    this.#done({ results: this.#results })
  }
}
