import { DatabaseError, type ILoggerPort, type RunStatus, type Transaction } from '@tessaline/core'
import { type AdoptedLease, isLeaseLost, type Lease, LeaseLostError } from '@tessaline/work-queue'
import type { CommandDefinition } from '../definitions/define-command.ts'
import { addTouched } from '../entities/changes.ts'
import { type Entry, failureOf, type Signal } from '../journal/entries.ts'
import { decode } from '../journal/values.ts'
import type { RunHeader } from '../store/checkpoints.ts'
import { type RunRow, readHeldRun, readJournal } from '../store/runs.ts'
import { type Beginning, buildCheckpoint, type Next, type Start } from './checkpoint.ts'
import { Effects } from './effects.ts'
import type { Engine } from './engine.ts'
import type { FailedCalls } from './failed-calls.ts'
import type { KeptAnswer } from './idempotency.ts'
import { actorOf, toMessages } from './messages.ts'
import type { Habits } from './turns.ts'
import { didCommit } from './unknown-commit.ts'

/** What this process can tell a run's caller. */
export type Answer =
  | ({ readonly kind: 'done' } & KeptAnswer)
  | { readonly kind: 'failed'; readonly error: unknown }
  /** The run goes on, here or elsewhere. */
  | { readonly kind: 'pending'; readonly status: RunStatus }
  /** Another run has its idempotency key. */
  | { readonly kind: 'duplicate' }

export interface RunOrigin {
  readonly id: string
  readonly command: CommandDefinition
  readonly beginning: Beginning
  readonly logger: ILoggerPort
  /** Once the run is durable and this time has come, the caller is answered `pending`. */
  readonly answerBy?: number | undefined
  onAnswer(answer: Answer): void
}

/** A run while this process has it: what it has committed, and what outlives an attempt. */
export class Run {
  readonly engine: Engine
  readonly id: string
  readonly command: CommandDefinition
  readonly beginning: Beginning
  readonly header: RunHeader
  readonly habits: Habits
  /** Set from the commit that makes it durable. */
  lease: Lease | undefined
  adopted: AdoptedLease | undefined
  journal: Entry[] = []
  signals: Signal[] = []
  isCancelled = false
  /** Conflicts since the last commit. */
  conflicts = 0
  /** What the current attempt has passed to `step.respond`. */
  response: { readonly data: unknown } | undefined
  /** Nobody here waits for the result, so it is kept for a while. */
  isUnwatched = false
  isInsideStep = false
  /** A step of it was answered ahead, and wrongly. */
  hasMissed = false
  /** The commands whose runs this one has signalled since the last commit. */
  signalled: string[] = []
  failedCalls: FailedCalls | undefined
  readonly #origin: RunOrigin
  #effects: Effects | undefined
  #log: ILoggerPort | undefined
  #hasResponded = false
  #isAnswered = false
  #isEnding = false
  #isAbandoned = false
  #isWatchingLease = false
  #cancelDeadline: (() => void) | undefined
  #wake: (() => void) | undefined

  constructor(engine: Engine, origin: RunOrigin) {
    const { id, command, beginning } = origin
    const { caller, cause, startedAt } = beginning
    this.engine = engine
    this.id = id
    this.command = command
    this.beginning = beginning
    this.header = { id, name: command.name, startedAt, context: caller.context, actor: actorOf(caller), cause }
    this.habits = engine.turns.habitsOf(command.name)
    this.#origin = origin
  }

  get log(): ILoggerPort {
    this.#log ??= this.#origin.logger.child({ runId: this.id, command: this.command.name })
    return this.#log
  }

  get effects(): Effects {
    this.#effects ??= new Effects(this)
    return this.#effects
  }

  get owesResponse(): boolean {
    return this.response !== undefined && !this.#hasResponded
  }

  get isGivenUp(): boolean {
    return this.#isAbandoned || this.lease?.isLost === true
  }

  /** Commits the entries, with `transaction` if they have one, and tells whoever needs to know. */
  async commit(entries: Entry[], next?: Next, transaction?: Transaction): Promise<void> {
    const { engine } = this
    const isFirst = !this.lease
    const answer = this.#answerAfter(entries, next)
    const checkpoint = buildCheckpoint(this, entries, next, answer)
    const messages = next?.kind === 'succeed' ? toMessages(this, next.held) : []
    this.#isEnding = checkpoint.audit !== undefined
    try {
      await engine.committer.commit(checkpoint, messages, transaction)
    } catch (error) {
      const isUnknown = error instanceof DatabaseError && error.outcomeUnknown
      if (!isUnknown || !(await didCommit(this, checkpoint))) {
        this.#isEnding = false
        throw error
      }
    }
    for (const entry of entries) this.journal.push(entry)
    this.conflicts = 0
    if (checkpoint.start?.fence !== undefined) this.#adopt(checkpoint.start.fence)
    if (transaction) engine.changes.announce((isFirst && answer?.touched) || this.#touchedBy(entries))
    for (const queue of this.signalled.splice(0)) engine.work.wake(queue)
    if (!answer) return
    this.#hasResponded = true
    this.answer({ kind: 'done', data: answer.data, touched: answer.touched })
  }

  /** Only the first answer counts. */
  answer(answer: Answer): void {
    if (this.#isAnswered) return
    this.#isAnswered = true
    this.isUnwatched ||= answer.kind === 'pending' || this.beginning.key === undefined
    this.#cancelDeadline?.()
    this.#origin.onAnswer(answer)
  }

  /** Takes the run's state from its row and its journal. */
  async load(row: RunRow, start: Start = decode(row.start)): Promise<void> {
    const chunks = await readJournal(this.engine.database, this.id)
    this.journal = [...start.entries, ...chunks.flatMap((chunk) => decode<Entry[]>(chunk))]
    this.#hear(row)
    // The last holder may have died between a commit and its announcement.
    this.engine.changes.announce(this.#touchedBy(this.journal))
  }

  /** Reads what others have sent to the run. Throws if it is no longer this process's. */
  async refresh(): Promise<RunRow> {
    const row = this.lease && (await readHeldRun(this.engine.database, this.id, this.lease.fence))
    if (!row) {
      this.abandon()
      throw new LeaseLostError('Another process has the run')
    }
    this.#hear(row)
    return row
  }

  /** Whether a failure says that what this process knows of a durable run may be out of date. */
  isInterruption(error: unknown): boolean {
    if (isLeaseLost(error)) return true
    return (
      this.lease !== undefined && error instanceof DatabaseError && (error.isDisconnect || error.table === 'journal')
    )
  }

  requireHeld(): void {
    if (this.isGivenUp) throw new LeaseLostError('This process no longer holds the run')
  }

  /** Stops working on the run, and aborts its outside calls. */
  abandon(): void {
    this.#isAbandoned = true
    this.#effects?.interrupt(new LeaseLostError('This process no longer holds the run'))
    this.wake()
  }

  watchLease(): void {
    if (this.#isWatchingLease) return
    this.#isWatchingLease = true
    this.lease?.signal.addEventListener('abort', () => this.abandon())
  }

  /** Gives `true` when woken, and `false` after `ms`. */
  idle(ms?: number): Promise<boolean> {
    return new Promise((resolve) => {
      const cancel = ms === undefined ? undefined : this.engine.clock.after(ms, () => resolve(false))
      this.#wake = () => {
        cancel?.()
        resolve(true)
      }
    })
  }

  wake(): void {
    this.#wake?.()
    this.#wake = undefined
  }

  /** Calls the code inside a step, which may not call steps itself. */
  insideStep<Result>(call: () => Result): Result {
    this.isInsideStep = true
    try {
      return call()
    } finally {
      this.isInsideStep = false
    }
  }

  #hear({ signals, cancelled }: RunRow): void {
    this.signals = signals.map((signal) => decode<Signal>(signal))
    this.isCancelled = cancelled
  }

  #adopt(fence: number): void {
    const { work, clock } = this.engine
    const { answerBy } = this.#origin
    this.lease = this.adopted = work.adopt({ queue: this.command.name, id: this.id, fence })
    if (answerBy === undefined) return
    this.#cancelDeadline = clock.after(answerBy - clock.now(), () => {
      if (!this.#isEnding)
        this.answer({ kind: 'pending', status: failureOf(this.journal) ? 'compensating' : 'running' })
    })
  }

  #answerAfter(entries: readonly Entry[], next: Next | undefined): KeptAnswer | undefined {
    const isSuccess = next?.kind === 'succeed'
    if (!isSuccess && !this.owesResponse) return undefined
    const data = this.response ? this.response.data : isSuccess ? next.value : undefined
    return { data, touched: [...this.#touchedBy(this.lease ? [...this.journal, ...entries] : entries)] }
  }

  #touchedBy(entries: readonly Entry[]): Set<string> {
    const touched = new Set<string>()
    for (const each of entries) {
      const entry =
        each.type === 'undone' ? this.journal.find((step) => step.type === 'step' && step.key === each.key) : each
      if (entry?.type !== 'step') continue
      if (entry.touched) for (const name of entry.touched) touched.add(name)
      if (entry.changes) for (const change of entry.changes) addTouched(touched, this.engine.tables, change)
    }
    return touched
  }
}
