import type { IClockPort, IDatabasePort, ILoggerPort, WorkOverview } from '@tessaline/core'
import { Poller } from './poller.ts'
import { addActivity, pruneDone, readActivity } from './store/upkeep.ts'
import type { WorkTable } from './table.ts'

export interface UpkeepOptions {
  /** Expired `done` rows stay, with these columns and `finished_at` set to null, so that their ids are remembered. */
  readonly clearOnPrune?: readonly string[]
  /** Prunes some of the engine's other data, and says whether there may be more. */
  prune?(retentionMs: number): Promise<boolean>
}

interface UpkeepContext extends UpkeepOptions {
  readonly database: IDatabasePort
  readonly table: WorkTable
  readonly clock: IClockPort
  readonly logger: ILoggerPort
  readonly retentionMs: number | undefined
  readonly tally: { succeeded: number; failed: number }
}

const WEEK_MS = 7 * 86_400_000
const PRUNE_EVERY_MS = 60_000
const SAVE_EVERY_MS = 2000

/** The chores beside the work: pruning, and saving the counts behind `activity`. */
export function createUpkeep(context: UpkeepContext) {
  const { database, table, clock, logger, tally, retentionMs = WEEK_MS } = context
  const warn = (err: unknown): void => logger.warn('Could not tidy a table of work', { err, table: table.name })
  let isStarted = false
  let cancelSave: (() => void) | undefined
  let saving = Promise.resolve()

  function save(): Promise<void> {
    cancelSave?.()
    cancelSave = undefined
    const { succeeded, failed } = tally
    tally.succeeded = tally.failed = 0
    if (succeeded + failed > 0) saving = saving.then(() => addActivity(database, table, succeeded, failed)).catch(warn)
    return saving
  }

  async function prune(): Promise<void> {
    let hasMore = Number.isFinite(retentionMs)
    while (hasMore && isStarted) {
      const ofTable = await pruneDone(database, table, retentionMs, context.clearOnPrune)
      hasMore = (await context.prune?.(retentionMs)) || ofTable
    }
  }

  const saver = new Poller(clock, SAVE_EVERY_MS, save)
  const pruner = new Poller(clock, Math.min(PRUNE_EVERY_MS, Math.max(retentionMs, 1000)), () => prune().catch(warn))
  const activity: WorkOverview['activity'] = async ({ sinceMs, bucketMs }) => {
    await save()
    return readActivity(database, table, sinceMs, bucketMs)
  }

  return {
    activity,
    /** A process that does no background work has no loop to save its counts. */
    saveSoon(): void {
      if (!isStarted) cancelSave ??= clock.after(SAVE_EVERY_MS, save)
    },
    start(): void {
      isStarted = true
      saver.start()
      pruner.start()
    },
    settle: () => pruner.settled(),
    async stop(): Promise<void> {
      isStarted = false
      await Promise.all([saver.stop(), pruner.stop()])
      await save()
    },
  }
}
