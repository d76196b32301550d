import { AppError, DatabaseError } from '@tessaline/core'
import { backoffMs } from '@tessaline/work-queue'
import { auditIfAbsent, type Checkpoint } from '../store/checkpoints.ts'
import { readHeldRun, readState, wasInserted } from '../store/runs.ts'
import type { Run } from './run.ts'

/** Keeps trying while the database is away, for as long as a lease would last. */
export async function despiteOutage<Result>(run: Run, work: () => Promise<Result>): Promise<Result> {
  const { clock, settings } = run.engine
  const deadline = clock.now() + settings.leaseMs
  for (let failures = 1; ; failures++) {
    try {
      return await work()
    } catch (error) {
      if (!(error instanceof DatabaseError && error.isDisconnect) || clock.now() > deadline || run.isGivenUp)
        throw error
      await run.idle(backoffMs(failures, { retryDelayMs: 20, maxRetryDelayMs: 1000 }))
    }
  }
}

/**
 * Settles, by the run's id, a first or last commit whose connection dropped. Any other gives `false`, and is settled by
 * reading the journal again.
 */
export async function didCommit(run: Run, { header, held, start, audit }: Checkpoint): Promise<boolean> {
  const { database } = run.engine
  if (held) {
    if (!audit) return false
    return despiteOutage(run, async () => {
      if (await readHeldRun(database, run.id, held.fence)) return false
      const state = await readState(database, run.id)
      return state?.status === audit.status && state.result === (audit.result ?? null)
    })
  }
  const failure = { code: 'UNAVAILABLE', message: 'The connection to the database was lost' } as const
  try {
    return await despiteOutage(run, async () => {
      if (start && (await wasInserted(database, run.id))) return true
      // Taking the audit row's id waits for the commit if it is under way, and fails it if it comes later.
      await database.query(auditIfAbsent(header, { status: 'rolled_back', failure }))
      return (await readState(database, run.id))?.status !== 'rolled_back'
    })
  } catch (cause) {
    throw new AppError(
      'UNAVAILABLE',
      `The database went away as run ${run.id} committed, so its outcome is not known`,
      { cause },
    )
  }
}
