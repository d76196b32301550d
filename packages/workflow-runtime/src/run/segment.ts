import { DatabaseError, type SqlRunner, type Statement, type Transaction, toAppError } from '@tessaline/core'
import type { Outcome } from '../journal/entries.ts'
import type { Body } from './body.ts'
import { Lookahead } from './lookahead.ts'
import { tooSlow } from './misuse.ts'
import { Restart } from './restart.ts'
import type { Run } from './run.ts'
import type { DatabaseCall, Performed } from './step-call.ts'
import type { Turn } from './turns.ts'

export interface StepResult extends Omit<Performed, 'value'> {
  readonly outcome: Outcome
}

/** One step's statements. It notices their failures even where the step swallows them. */
class WatchedRunner implements SqlRunner {
  sent = 0
  answered = 0
  failure: unknown
  isClosed = false
  readonly #sql: SqlRunner

  constructor(sql: SqlRunner) {
    this.#sql = sql
  }

  async query<Row>(statement: Statement) {
    if (this.isClosed) throw new Error('This step has ended. Await every query inside step.sql.')
    this.sent++
    try {
      return await this.#sql.query<Row>(statement)
    } catch (error) {
      this.failure ??= error
      throw error
    } finally {
      this.answered++
    }
  }
}

const isFatal = (error: unknown): boolean => !(error instanceof DatabaseError) || error.isConflict || error.isDisconnect

/** The transaction that consecutive database steps share. It begins with the first of them. */
export class Segment {
  readonly #body: Body
  readonly #run: Run
  #transaction: Transaction | undefined
  #lookahead: Lookahead | undefined
  #turn: Turn | undefined
  #isSerializable = false
  #hasSteps = false
  /** A step failed with no savepoint to go back to. That matters only if the body goes on. */
  #isBroken = false

  constructor(body: Body) {
    this.#body = body
    this.#run = body.run
  }

  /** A step's own failure is an outcome. What this throws dooms the attempt. */
  async perform(call: DatabaseCall): Promise<StepResult> {
    const { habits, engine } = this.#run
    this.#requireIntact()
    if (this.#turn && engine.turns.shouldYield(habits, this.#turn)) throw new Restart()
    if (call.access !== 'write') {
      habits.reads = true
      if (this.#transaction && !this.#isSerializable) throw new Restart()
    }
    const transaction = this.#transaction ?? (await this.#begin())
    const isFirst = !this.#hasSteps
    const isGuarded = call.access === 'user' || (habits.catches && !isFirst)
    this.#hasSteps = true
    const lookahead = this.#lookahead as Lookahead
    if (isGuarded) await this.flush()
    let runner: WatchedRunner | undefined
    const work = async (sql: SqlRunner): Promise<Performed> => {
      runner = new WatchedRunner(sql)
      const performed = await (call.access === 'user'
        ? this.#watch(call, runner)
        : call.run(runner, isGuarded ? undefined : lookahead))
      if (performed.changes) this.#body.checkFresh(performed.changes)
      return performed
    }
    try {
      const { value, changes, touched, identified } = await (isGuarded ? transaction.savepoint(work) : work(lookahead))
      return { outcome: { value }, changes, touched, identified }
    } catch (error) {
      if (!runner) throw error
      if (runner.failure !== undefined && isFatal(runner.failure)) throw runner.failure
      const mayHaveWritten = call.access !== 'read' && (runner.sent > 0 || lookahead.hasUnsent)
      const leftTraces = runner.failure !== undefined || mayHaveWritten
      if (leftTraces && !isGuarded) {
        // A create that was answered ahead may have an error of its own, which comes first.
        await this.flush()
        await this.rollback()
        this.#isBroken = !isFirst
      }
      return { outcome: { error: toAppError(error) } }
    }
  }

  /** Sends the steps that were answered ahead. Nothing may come of what the body was told until this has passed. */
  flush(): Promise<unknown> | undefined {
    return this.#lookahead?.hasUnsent ? this.#lookahead.flush() : undefined
  }

  /** Hands the transaction, if there is one, to `commit`. The next step begins a new one. */
  async commitWith(commit: (transaction: Transaction | undefined) => Promise<void>): Promise<void> {
    this.#requireIntact()
    await this.flush()
    await commit(this.#transaction)
    this.#end()
  }

  async rollback(): Promise<void> {
    await this.#transaction?.rollback()
    this.#end()
  }

  async #begin(): Promise<Transaction> {
    const { engine, habits, conflicts, lease } = this.#run
    const beganAt = engine.databaseTime.nextMoment()
    this.#turn = await engine.turns.take(habits, conflicts)
    this.#isSerializable = habits.reads !== false
    const transaction = engine.database.begin({ isolation: this.#isSerializable ? 'serializable' : 'read committed' })
    this.#transaction = transaction
    this.#lookahead = new Lookahead(this.#run, transaction, beganAt)
    // Each renewal of the lease would conflict with a long transaction, unless that holds the run's row.
    if (lease && conflicts > 0) await transaction.query(lease.guard())
    return transaction
  }

  #end(): void {
    this.#turn?.end()
    this.#turn = undefined
    this.#transaction = undefined
    this.#lookahead = undefined
    this.#hasSteps = false
  }

  #requireIntact(): void {
    if (!this.#isBroken) return
    this.#run.habits.catches = true
    throw new Restart()
  }

  /** Fails the user's SQL step once it has left the transaction idle for too long. */
  async #watch(call: DatabaseCall, runner: WatchedRunner): Promise<Performed> {
    const { clock, settings } = this.#run.engine
    let cancel = (): void => {}
    const stalled = new Promise<never>((_resolve, reject) => {
      const check = (answered: number): void => {
        cancel = clock.after(settings.idleMs, () => {
          if (runner.sent > answered) check(runner.answered)
          else reject(tooSlow(`The step "${call.name}"`, settings.idleMs))
        })
      }
      check(0)
    })
    try {
      return await Promise.race([call.run(runner), stalled])
    } finally {
      runner.isClosed = true
      cancel()
    }
  }
}
