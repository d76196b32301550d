import type { QueryResult, Statement, Transaction, TransactionOptions, TransactionScope } from '../ports/database.ts'
import { DatabaseError } from './database-error.ts'

/** One connection, held for one user. It is all that a database adapter has to supply for transactions. */
export interface Session {
  /** Runs the statements in order, in one round trip if it can, and stops at the first failure (`failedAt`). */
  send(statements: readonly Statement[]): Promise<QueryResult[]>
  release(): void
}

const SAVEPOINT: Statement = { text: 'savepoint step' }
const RELEASE: Statement = { text: 'release savepoint step' }
const ROLLBACK_TO: Statement = { text: 'rollback to savepoint step' }
const COMMIT: Statement = { text: 'commit' }
const ROLLBACK: Statement = { text: 'rollback' }
const ignore = (): void => {}

/** The state that a transaction's scopes share. Control statements wait here and travel with the next real one. */
class Line {
  deferred: Statement[]
  /** Set while PostgreSQL refuses everything but a rollback. */
  failure: unknown
  /** Whether going back to the innermost savepoint clears the failure. */
  canRecover = false
  session: Session | undefined
  ended = false
  readonly #acquire: () => Promise<Session>

  constructor(acquire: () => Promise<Session>, begin: Statement) {
    this.#acquire = acquire
    this.deferred = [begin]
  }

  async send(statements: readonly Statement[]): Promise<QueryResult[]> {
    if (this.ended) throw new Error('The transaction has ended, so it takes no more statements')
    if (this.failure) throw this.failure
    const { deferred } = this
    this.deferred = []
    try {
      this.session ??= await this.#acquire()
      if (deferred.length === 0) return await this.session.send(statements)
      return (await this.session.send([...deferred, ...statements])).slice(deferred.length)
    } catch (error) {
      this.failure = error
      // After a failed control statement, the innermost savepoint on the server may be an earlier one.
      this.canRecover =
        error instanceof DatabaseError && !error.isDisconnect && (error.failedAt ?? deferred.length) >= deferred.length
      throw error
    }
  }

  async end(isOpen: boolean): Promise<void> {
    if (this.ended) return
    this.ended = true
    if (isOpen) await this.session?.send([ROLLBACK]).catch(ignore)
    this.session?.release()
  }
}

class Scope implements TransactionScope {
  protected readonly line: Line
  #last: Promise<unknown> | undefined

  constructor(line: Line) {
    this.line = line
  }

  protected inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last ? this.#last.then(work, work) : work()
    this.#last = result
    return result
  }

  async query<Row>(statement: Statement): Promise<QueryResult<Row>> {
    return (await this.batch([statement]))[0] as QueryResult<Row>
  }

  batch(statements: readonly Statement[]): Promise<QueryResult[]> {
    return this.inTurn(() => this.line.send(statements))
  }

  savepoint<Result>(work: (scope: TransactionScope) => Promise<Result>): Promise<Result> {
    const { line } = this
    return this.inTurn(async () => {
      if (line.failure) throw line.failure
      const inner = new Scope(line)
      const unsent = line.deferred
      const place = unsent.push(SAVEPOINT) - 1
      const close = (...statements: Statement[]): void => {
        if (line.deferred === unsent) unsent.length = place
        else line.deferred.push(...statements)
      }
      try {
        const result = await work(inner)
        await inner.#last?.catch(ignore)
        if (line.failure) throw line.failure
        close(RELEASE)
        return result
      } catch (error) {
        await inner.#last?.catch(ignore)
        close(ROLLBACK_TO, RELEASE)
        if (line.canRecover) line.failure = undefined
        throw error
      }
    })
  }
}

class OpenTransaction extends Scope implements Transaction {
  commit(last: readonly Statement[] = []): Promise<QueryResult[]> {
    const { line } = this
    return this.inTurn(async () => {
      const couldCommit = !line.failure && !line.ended
      try {
        const isEmpty = couldCommit && !line.session && last.length === 0
        const results = isEmpty ? [] : await line.send([...last, COMMIT])
        line.end(false)
        return results.slice(0, -1)
      } catch (error) {
        if (couldCommit && line.session && error instanceof DatabaseError) error.outcomeUnknown = error.isDisconnect
        await line.end(true)
        throw error
      }
    })
  }

  rollback(): Promise<void> {
    return this.inTurn(() => this.line.end(true))
  }
}

/** The `begin` and `transaction` of a database port, for an adapter that can hand out sessions. */
export function transactionsOver(acquire: () => Promise<Session>) {
  const begin = ({ isolation = 'read committed', readOnly }: TransactionOptions = {}): Transaction =>
    new OpenTransaction(
      new Line(acquire, { text: `begin isolation level ${isolation}${readOnly ? ' read only' : ''}` }),
    )
  async function transaction<Result>(
    work: (scope: TransactionScope) => Promise<Result>,
    options?: TransactionOptions,
  ): Promise<Result> {
    const open = begin(options)
    try {
      const result = await work(open)
      await open.commit()
      return result
    } finally {
      await open.rollback()
    }
  }
  return { begin, transaction }
}
