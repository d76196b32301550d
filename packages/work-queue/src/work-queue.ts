import {
  type IClockPort,
  type IDatabasePort,
  type ILoggerPort,
  type Statement,
  systemClock,
  type Worker,
  type WorkOverview,
} from '@tessaline/core'
import { Holding, type HoldingContext } from './holding.ts'
import { Holdings } from './holdings.ts'
import { Lane } from './lane.ts'
import type { LaneContext } from './lane-context.ts'
import type { Outcome } from './outcome.ts'
import { Poller } from './poller.ts'
import { Quarantine } from './quarantine.ts'
import { type AdoptedLease, DEFAULT_LEASE_MS, type Queue, type WorkSettings } from './queue.ts'
import { Recorder } from './recorder.ts'
import { changeFor } from './retry-policy.ts'
import { createClaims } from './store/claim.ts'
import { nudge } from './store/leases.ts'
import { pollQueues } from './store/poll.ts'
import { createRecords } from './store/record.ts'
import { type DeadRows, readBacklog, reviveDead } from './store/upkeep.ts'
import type { WorkTable } from './table.ts'
import { createUpkeep, type UpkeepOptions } from './upkeep.ts'

export interface WorkQueueOptions<Row> extends UpkeepOptions {
  readonly database: IDatabasePort
  readonly table: WorkTable
  readonly queues: readonly Queue<Row>[]
  readonly logger: ILoggerPort
  readonly clock?: IClockPort | undefined
  readonly settings?: WorkSettings | undefined
}

export interface WorkQueue extends Worker, WorkOverview {
  readonly leaseMs: number
  /** Says that a commit has made rows of this queue due, now or `inMs` from now. It works in any process. */
  wake(queue: string, inMs?: number): void
  /** Claims those of these rows that are still free, as room allows, and resolves when it has asked for them all. */
  take(queue: string, ids: readonly string[]): Promise<void>
  /** Renews the lease of a row that the caller inserted with this `fence` and a `lease_until`. Needs no `start`. */
  adopt(row: { readonly queue: string; readonly id: string; readonly fence: number }): AdoptedLease
  /** Makes a sleeping row due, or cuts short the `later` of a running one. It returns the `queue` to `wake`. */
  nudge(id: string): Statement
  /** Gives dead rows all their retries again, and says how many there were. */
  revive(rows: DeadRows): Promise<number>
  /** Adds to `activity` what ended without an outcome passing through here. */
  count(ended: 'succeeded' | 'failed'): void
}

const DEFAULT_GRACE_MS = 10_000

export function createWorkQueue<Row>(options: WorkQueueOptions<Row>): WorkQueue {
  const { database, table, logger, clock = systemClock, settings = {} } = options
  const { leaseMs = DEFAULT_LEASE_MS, pollMs = 1000 } = settings
  const channel = `tessaline_${table.name}`
  const records = createRecords(database, table)
  const recorder = new Recorder(records, clock, logger, leaseMs)
  const holdings = new Holdings({ database, table, clock, logger, leaseMs, recorder, onEmpty: checkIdle })
  const upkeep = createUpkeep({ ...options, clock, retentionMs: settings.retentionMs, tally: holdings.tally })
  const poller = new Poller(clock, pollMs, poll)
  const context: LaneContext<Row> = {
    database,
    table,
    clock,
    logger,
    leaseMs,
    records,
    recorder,
    holdings,
    claims: createClaims<Row>(database, table),
    quarantine: new Quarantine(clock, leaseMs),
    write: (holding, change, done) => (holding.bundle ?? recorder).write(holding, change, done),
    pollWithin: (ms) => poller.within(ms),
    tellOthers: (queue) => database.notify(channel, queue),
    onClaimEnded: checkIdle,
  }
  const lanes = new Map(options.queues.map((queue) => [queue.name, new Lane(queue, context)]))
  let idlers: (() => void)[] = []
  let listening: Promise<() => void> | undefined

  async function poll(): Promise<void> {
    if (lanes.size === 0) return
    for (const lane of lanes.values()) lane.shed()
    try {
      for (const { queue, hasDue, nextInMs } of await pollQueues(database, table, [...lanes.keys()])) {
        if (hasDue) lanes.get(queue)?.wake()
        if (nextInMs !== null) poller.within(nextInMs)
      }
    } catch (error) {
      logger.warn('Could not look for work', { err: error, table: table.name })
    }
  }

  function checkIdle(): void {
    if (idlers.length === 0 || holdings.all.size > 0 || [...lanes.values()].some((lane) => lane.isClaiming)) return
    for (const resolve of idlers) resolve()
    idlers = []
  }

  function idle(): Promise<void> {
    return new Promise((resolve) => {
      idlers.push(resolve)
      checkIdle()
    })
  }

  function handBackAll(): void {
    recorder.isHurried = true
    for (const holding of holdings.all) {
      if (holding.isEnding) continue
      holding.cancelTimeout?.()
      holdings.end(holding, { kind: 'hand-back' }, () => context.tellOthers(holding.context.queue.name))
      holding.lose('The worker is stopping, and has handed this work back')
    }
  }

  function wake(queue: string, inMs = 0): void {
    const lane = lanes.get(queue)
    if (inMs > 0) {
      poller.within(inMs)
      return
    }
    if (!lane?.hasRoom) context.tellOthers(queue)
    lane?.wake()
  }

  return {
    leaseMs,
    wake,
    take: async (queue, ids) => lanes.get(queue)?.take(ids),
    nudge: (id) => nudge(table, id),
    backlog: () => readBacklog(database, table),
    activity: upkeep.activity,
    count(ended) {
      holdings.tally[ended]++
      upkeep.saveSoon()
    },

    adopt({ queue: name, id, fence }) {
      const queue: HoldingContext['queue'] = options.queues.find((known) => known.name === name) ?? { name }
      const holding = new Holding({ ...context, queue }, { id, key: null, failures: 0, lapses: 0 }, fence, clock.now())
      holdings.add(holding)
      const end = (outcome: Outcome): Promise<boolean> =>
        new Promise((resolve) => {
          const change = outcome.kind === 'recorded' ? undefined : changeFor(outcome, 0, queue)
          holdings.end(holding, change, (isWritten) => {
            if (change?.delayMs !== undefined) wake(name, change.delayMs)
            upkeep.saveSoon()
            resolve(isWritten)
          })
        })
      return Object.assign(holding, { end })
    },

    async revive(rows) {
      const revived = await reviveDead(database, table, rows)
      for (const { queue } of revived) wake(queue)
      return revived.reduce((sum, { count }) => sum + count, 0)
    },

    async start() {
      if (listening) return
      recorder.isHurried = false
      listening = database.listen(channel, (queue) => (queue === null ? void poller.now() : lanes.get(queue)?.wake()))
      await listening
      for (const lane of lanes.values()) lane.start()
      poller.start()
      upkeep.start()
    },

    async stop({ graceMs = DEFAULT_GRACE_MS } = {}) {
      const unlisten = await listening?.catch(() => undefined)
      unlisten?.()
      listening = undefined
      for (const lane of lanes.values()) lane.stop()
      context.quarantine.release()
      const cancel = graceMs > 0 ? clock.after(graceMs, handBackAll) : handBackAll()
      await Promise.all([idle(), poller.stop()])
      cancel?.()
      context.quarantine.release()
      await upkeep.stop()
    },

    async settle() {
      const wasBusy = holdings.all.size > 0
      const atFirst = holdings.taken
      let before: number
      do {
        await idle()
        before = holdings.taken
        await poller.now()
        await idle()
      } while (holdings.taken !== before)
      await upkeep.settle()
      return wasBusy || holdings.taken !== atFirst
    },
  }
}
