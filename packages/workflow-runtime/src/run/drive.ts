import { AppError, DatabaseError, toAppError } from '@tessaline/core'
import { backoffMs, type Outcome as WorkOutcome } from '@tessaline/work-queue'
import { failureOf } from '../journal/entries.ts'
import { executeCommand } from '../steps/execute.ts'
import { findKey } from '../store/keys.ts'
import { Attempt } from './attempt.ts'
import { Body } from './body.ts'
import { type Next, toFailure } from './checkpoint.ts'
import { compensate } from './compensate.ts'
import { Restart } from './restart.ts'
import type { Run } from './run.ts'
import { despiteOutage } from './unknown-commit.ts'

const RECORDED: WorkOutcome = { kind: 'recorded' }
const CONFLICTS_BEFORE_PAUSING = 5
const DEADLOCK = '40P01'

const isConflict = (error: unknown): error is DatabaseError => error instanceof DatabaseError && error.isConflict

/**
 * Takes a run as far as this process can: to its end, to a wait, or until it needs attention. It always answers the run's
 * caller, never rejects, and gives what is to become of the lease.
 */
export async function drive(run: Run): Promise<WorkOutcome> {
  const { clock, settings } = run.engine
  let troubledSince = 0
  for (;;) {
    const body = new Body(run)
    const attempt = new Attempt(body)
    try {
      await conclude(attempt, body)
      return RECORDED
    } catch (error) {
      body.state = 'dropped'
      await attempt.rollback()
      if (error instanceof Restart) continue
      if (run.conflicts++ === 0) troubledSince = clock.now()
      const hasTime = clock.now() - troubledSince < settings.conflictBudgetMs
      if (hasTime && (await recover(run, error))) continue
      if (run.lease) return leave(run, error)
      await rollBack(run, run.isGivenUp ? new AppError('UNAVAILABLE', 'The app is stopping') : toAppError(error))
      return RECORDED
    }
  }
}

async function conclude(attempt: Attempt, body: Body): Promise<void> {
  const { run } = body
  let error: unknown
  run.response = undefined
  body.start(() => executeCommand(body))
  try {
    const verdict = await attempt.decide()
    body.state = verdict.kind === 'succeed' ? 'ended' : 'dropped'
    if (verdict.kind !== 'fail') {
      await attempt.commit(verdict)
      return report(run, verdict)
    }
    error = verdict.error
  } catch (thrown) {
    if (thrown instanceof Restart || isConflict(thrown) || run.isInterruption(thrown)) throw thrown
    body.state = 'dropped'
    error = toAppError(thrown)
  }
  run.response = undefined
  await attempt.rollback()
  if (!run.lease) return rollBack(run, error)
  report(run, await compensate(body, error))
}

function report(run: Run, next: Next): void {
  const { work, telemetry } = run.engine
  if (next.kind === 'wait') {
    // A signal that came while the run was held has made it due at once.
    if (run.lease) work.wake(run.command.name, 1)
    if (Number.isFinite(next.ms)) work.wake(run.command.name, Math.max(next.ms, 1))
    run.answer({ kind: 'pending', status: 'waiting' })
    return
  }
  work.count(next.kind === 'succeed' ? 'succeeded' : 'failed')
  if (next.kind === 'succeed') {
    run.habits.reads ??= false
    if (run.habits.successesOwed > 0) run.habits.successesOwed--
  } else if (next.kind === 'compensated') {
    if (run.isUnwatched) run.log.warn('The run failed and was undone', { err: next.error })
    run.answer({ kind: 'failed', error: next.error })
  } else {
    telemetry.gaveUp('command', run.command.name)
    run.log.error('The run needs attention', { problems: next.problems, err: failureOf(run.journal)?.error })
    run.answer({ kind: 'pending', status: 'needs_attention' })
  }
}

/** Ends a run that has committed nothing. */
async function rollBack(run: Run, error: unknown): Promise<void> {
  const { database, committer, work } = run.engine
  const { key } = run.beginning
  const cause = error instanceof AppError ? error.cause : undefined
  try {
    // Whatever went wrong may be the doing of a twin that got there first.
    const lostKey = cause instanceof DatabaseError && cause.table === 'idempotency_key'
    if (key && (lostKey || (await findKey(database, key.hash)))) return run.answer({ kind: 'duplicate' })
    work.count('failed')
    await committer.commit(
      { header: run.header, audit: { status: 'rolled_back', failure: toFailure(error) }, statements: [] },
      [],
    )
  } catch (err) {
    const isAudited = err instanceof DatabaseError && err.table === 'audit'
    if (!isAudited) run.log.warn('Could not add the failed run to the audit trail', { err })
  }
  run.answer({ kind: 'failed', error })
}

/** Says whether another attempt can be made. */
async function recover(run: Run, error: unknown): Promise<boolean> {
  const { turns, telemetry } = run.engine
  if (run.isGivenUp || !(isConflict(error) || run.isInterruption(error))) return false
  telemetry.retried('command', run.command.name)
  if (run.conflicts > CONFLICTS_BEFORE_PAUSING) {
    await run.idle(
      Math.random() * backoffMs(run.conflicts - CONFLICTS_BEFORE_PAUSING, { retryDelayMs: 2, maxRetryDelayMs: 100 }),
    )
  }
  if (isConflict(error)) {
    if (error.sqlState === DEADLOCK) turns.deadlocked(run.habits)
    return true
  }
  return despiteOutage(run, async () => run.load(await run.refresh())).then(
    () => true,
    () => false,
  )
}

/** Lets go of a durable run that this process cannot take further, so that any process can. */
function leave(run: Run, error: unknown): WorkOutcome {
  run.abandon()
  run.log.warn('Left the run to be resumed', { err: error })
  run.answer({ kind: 'pending', status: 'running' })
  return isConflict(error) || run.isInterruption(error) ? { kind: 'later', ms: 0 } : { kind: 'failed', error }
}
