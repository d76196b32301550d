import {
  AppError,
  newUnguessableId,
  parseInput,
  type RunAnswer,
  type RunOptions,
  SYSTEM_CALLER,
  toAppError,
} from '@tessaline/core'
import type { Lease, Outcome, WorkRow } from '@tessaline/work-queue'
import type { CommandDefinition } from '../definitions/define-command.ts'
import { contextOf } from '../definitions/library.ts'
import { decode } from '../journal/values.ts'
import type { Start } from '../run/checkpoint.ts'
import { drive } from '../run/drive.ts'
import type { Engine } from '../run/engine.ts'
import { answerOf, deriveRunKey } from '../run/idempotency.ts'
import { deriveResultKey } from '../run/kept-result.ts'
import { type Answer, Run, type RunOrigin } from '../run/run.ts'
import { authorize } from '../steps/execute.ts'
import { findKey } from '../store/keys.ts'
import type { RunRow } from '../store/runs.ts'
import { Followers } from './followers.ts'
import { LiveRuns } from './live-runs.ts'

/** Starts runs for callers, and resumes those that the queue hands over. */
export class Runner {
  readonly #engine: Engine
  readonly #followers: Followers
  readonly #live = new LiveRuns()

  constructor(engine: Engine) {
    this.#engine = engine
    this.#followers = new Followers(engine)
  }

  async run(name: string, input: unknown, options: RunOptions = {}): Promise<RunAnswer> {
    const { library, telemetry } = this.#engine
    const context = options.caller?.context
    const command = library.findCommand(name)
    if (!command || (context !== undefined && contextOf(command) !== context)) {
      throw new AppError('NOT_FOUND', `There is no command "${name}"`)
    }
    try {
      return await telemetry.trace('command', command.name, {}, () => this.#call(command, input, options))
    } catch (error) {
      throw toAppError(error)
    }
  }

  async resume(command: CommandDefinition, row: RunRow & WorkRow, lease: Lease): Promise<Outcome> {
    const { logger, telemetry } = this.#engine
    const start = decode<Start>(row.start)
    const { id } = row
    const onAnswer = (answer: Answer) => this.#followers.tell(id, answer)
    const run = new Run(this.#engine, { id, command, beginning: start, logger, onAnswer })
    run.lease = lease
    run.isUnwatched = true
    await run.load(row, start)
    if (row.lapsed) run.log.info('Resuming a run whose process stopped renewing its lease')
    else telemetry.lagged('command', command.name, row.waitedMs)
    return telemetry.trace('command', command.name, { traceparent: start.traceparent }, () => this.#drive(run))
  }

  /** Waits for the runs that are under way here, and says whether there were any. */
  async settle(): Promise<boolean> {
    const { all } = this.#live
    const wasBusy = all.length > 0
    while (all.length > 0) await Promise.all(all.map(({ ended }) => ended))
    return wasBusy
  }

  abandonAll(): void {
    for (const { run } of this.#live.all) run.abandon()
  }

  dismissCallers(): void {
    this.#followers.dismissAll()
  }

  async #call(command: CommandDefinition, given: unknown, options: RunOptions): Promise<RunAnswer> {
    const { database, clock, reading, secret, settings, telemetry, logger } = this.#engine
    const { caller = SYSTEM_CALLER, cause, idempotencyKey, answerWithinMs } = options
    const startedAt = clock.now()
    const answerBy = answerWithinMs === undefined ? undefined : startedAt + answerWithinMs
    const input = await parseInput(command.input, given, `command "${command.name}"`)
    const key =
      idempotencyKey === undefined ? undefined : deriveRunKey(idempotencyKey, caller, command.name, given, settings)
    for (;;) {
      const twin = key && (await findKey(database, key.hash))
      if (key && twin) {
        if (twin.fingerprint !== key.fingerprint) {
          throw new AppError('CONFLICT', 'This idempotency key was used for another command or with other input')
        }
        if (twin.answer) return answerOf(key, twin.runId, twin.answer)
        return this.#followers.follow(twin.runId, { answerBy, key })
      }
      if (command.authorize) await authorize(command, caller, input, () => reading.queryFor(caller))
      const runId = newUnguessableId()
      const resultKey = caller.context === undefined ? undefined : deriveResultKey(secret, runId)
      const beginning = { input, caller, cause, key, resultKey, startedAt, traceparent: telemetry.traceparent() }
      const answer = await this.#start({ id: runId, command, beginning, logger: options.log ?? logger, answerBy })
      if (answer.kind === 'done') return { pending: false, runId, data: answer.data, touched: answer.touched }
      if (answer.kind === 'failed') throw answer.error
      if (answer.kind === 'duplicate') continue
      const isIdle = answer.status === 'waiting' || answer.status === 'needs_attention'
      if (answerBy !== undefined && (isIdle || clock.now() >= answerBy))
        return { pending: true, runId, status: answer.status }
      return this.#followers.follow(runId, { answerBy, key })
    }
  }

  #start({ id, command, beginning, logger, answerBy }: Omit<RunOrigin, 'onAnswer'>): Promise<Answer> {
    return new Promise((resolve) => {
      const onAnswer = (answer: Answer): void => {
        resolve(answer)
        this.#followers.tell(id, answer)
      }
      void this.#drive(new Run(this.#engine, { id, command, beginning, logger, answerBy, onAnswer }))
    })
  }

  #drive(run: Run): Promise<Outcome> {
    const driven = drive(run).then(async (outcome) => {
      if (run.adopted) await run.adopted.end(outcome)
      this.#live.remove(live)
      return outcome
    })
    const live = this.#live.add(run, driven)
    return driven
  }
}
