import { DatabaseError, type QueryResult, type SqlRunner, type Statement, type Transaction } from '@tessaline/core'
import type { Ahead } from '../entities/create-ahead.ts'
import { timeToldBy } from '../store/rows.ts'
import { Restart } from './restart.ts'
import type { Run } from './run.ts'

/** A wrong guess costs a second run of the body, so a command that has made one waits long for its next. */
const SUCCESSES_AFTER_A_MISS = 1000

/** The latest time that the database has told this process. Moments are counted, so no clock of its own is involved. */
export class DatabaseTime {
  #moment = 0
  #askedAt = 0
  #time = 0

  nextMoment(): number {
    return ++this.#moment
  }

  hear(askedAt: number, time: number): void {
    if (askedAt < this.#askedAt) return
    this.#askedAt = askedAt
    this.#time = time
  }

  /** A time that the database's clock showed after this moment, or 0. */
  since(moment: number): number {
    return this.#askedAt > moment ? this.#time : 0
  }
}

/**
 * Sends a transaction's statements. Those that were answered ahead travel with the next one, and are checked then. If one
 * fails or gives something else, the body runs again and waits for each, so what it ends up seeing is always real.
 */
export class Lookahead implements SqlRunner, Ahead {
  readonly #run: Run
  readonly #transaction: Transaction
  readonly #beganAt: number
  #time = 0
  #unsent: { readonly statement: Statement; isExpected(result: QueryResult): boolean }[] = []

  constructor(run: Run, transaction: Transaction, beganAt: number) {
    this.#run = run
    this.#transaction = transaction
    this.#beganAt = beganAt
  }

  get hasUnsent(): boolean {
    return this.#unsent.length > 0
  }

  now(): number | undefined {
    const { habits, engine, hasMissed } = this.#run
    // Under SERIALIZABLE, a parent's and its child's inserts meet more false conflicts when they are sent together.
    if (hasMissed || habits.reads !== false || habits.catches || habits.successesOwed > 0) return undefined
    this.#time = Math.max(this.#time, engine.databaseTime.since(this.#beganAt))
    return this.#time || undefined
  }

  defer(statement: Statement, isExpected: (result: QueryResult) => boolean): void {
    this.#unsent.push({ statement, isExpected })
  }

  async query<Row>(statement: Statement): Promise<QueryResult<Row>> {
    const { databaseTime } = this.#run.engine
    const askedAt = databaseTime.nextMoment()
    const results = await (this.hasUnsent ? this.flush([statement]) : this.#transaction.batch([statement]))
    const result = results.at(-1) as QueryResult
    const time = timeToldBy(statement, result)
    if (time !== undefined) {
      this.#time = Math.max(this.#time, time)
      databaseTime.hear(askedAt, time)
    }
    return result as QueryResult<Row>
  }

  async flush(then: readonly Statement[] = []): Promise<QueryResult[]> {
    const unsent = this.#unsent
    this.#unsent = []
    try {
      const results = await this.#transaction.batch([...unsent.map(({ statement }) => statement), ...then])
      if (unsent.every(({ isExpected }, index) => isExpected(results[index] as QueryResult))) return results
    } catch (error) {
      if (error instanceof DatabaseError && (error.isConflict || error.isDisconnect)) throw error
    }
    this.#run.hasMissed = true
    this.#run.habits.successesOwed = SUCCESSES_AFTER_A_MISS
    throw new Restart()
  }
}
