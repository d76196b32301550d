import { attempt } from './attempt.ts'
import { Bundle } from './bundle.ts'
import { Holding, type HoldingContext } from './holding.ts'
import { Intake } from './intake.ts'
import type { LaneContext } from './lane-context.ts'
import type { Change, Outcome } from './outcome.ts'
import type { Queue } from './queue.ts'
import { changeFor } from './retry-policy.ts'
import { membersOf } from './store/bundles.ts'
import { countLapse } from './store/leases.ts'
import type { WorkRow } from './table.ts'

const DEFAULT_CONCURRENCY = 64
/** Rows are claimed ahead of need only as far as this process has lately got through in this time. */
const LOOK_AHEAD_MS = 100
const MOST_AHEAD = 1000
const MOST_HELD_BEYOND_RUNNING = 4 * MOST_AHEAD
const LONGEST_WAIT_MS = 1000
const HAND_BACK: Change = { kind: 'hand-back' }

/** One queue's work in this process: it claims what there is room for, runs it and records the outcomes. */
export class Lane<Row> {
  readonly intake: Intake<Row>
  readonly #queue: Queue<Row>
  readonly #context: LaneContext<Row>
  readonly #holdingContext: HoldingContext
  readonly #concurrency: number
  /** Newest first. */
  #waiting: Holding<Row & WorkRow>[] = []
  /** Reruns that wait for room. Each is counted as running when it is let in. */
  #reruns: (() => void)[] = []
  #running = 0
  #held = 0
  #isActive = false
  #isClaiming = false
  #pace = { since: 0, current: 0, previous: 0 }

  constructor(queue: Queue<Row>, context: LaneContext<Row>) {
    this.#queue = queue
    this.#context = context
    this.#holdingContext = { queue, records: context.records, write: context.write }
    this.#concurrency = queue.localConcurrency ?? queue.concurrency ?? DEFAULT_CONCURRENCY
    this.intake = new Intake(queue, context)
  }

  get isClaiming(): boolean {
    return this.#isClaiming
  }

  get hasRoom(): boolean {
    return this.#isActive && this.#waiting.length + this.#running < this.#concurrency
  }

  start(): void {
    this.#isActive = true
  }

  /** Claims no more, and hands back what has not begun. */
  stop(): void {
    this.#isActive = false
    this.intake.clear()
    this.#advance()
  }

  wake(): void {
    this.intake.wake()
    this.#advance()
  }

  async take(ids: readonly string[]): Promise<void> {
    if (!this.#isActive) return
    const taken = this.intake.offer(ids)
    this.#advance()
    await taken
  }

  /** Hands back what was claimed ahead before the handlers slowed down, so that other processes can have it. */
  shed(): void {
    const oldest = this.#waiting.at(-1)
    if (!oldest || this.#context.clock.now() - oldest.claimedAt < LONGEST_WAIT_MS) return
    for (const holding of this.#waiting.splice(0)) this.#end(holding, HAND_BACK)
  }

  #advance(): void {
    while (this.#reruns.length > 0 && (this.#running < this.#concurrency || !this.#isActive)) {
      this.#running++
      this.#reruns.shift()?.()
    }
    while (this.#waiting.length > 0 && (this.#running < this.#concurrency || !this.#isActive)) {
      this.#run(this.#waiting.pop() as Holding<Row & WorkRow>)
    }
    if (!this.#isActive || this.#isClaiming || !this.intake.isWorthAsking) return
    const room = this.#room()
    if (room > 0) void this.#claim(room)
  }

  #room(): number {
    if (this.intake.isLimited) return this.#concurrency - this.#held
    if (this.#held > this.#concurrency + MOST_HELD_BEYOND_RUNNING) return 0
    const now = performance.now()
    const pace = this.#pace
    if (now - pace.since > LOOK_AHEAD_MS) {
      this.#pace = { since: now, current: 0, previous: now - pace.since > 2 * LOOK_AHEAD_MS ? 0 : pace.current }
    }
    const ahead = Math.min(MOST_AHEAD, Math.max(this.#pace.current, this.#pace.previous) * 2)
    if (this.#waiting.length > ahead / 2) return 0
    return this.#concurrency + ahead - this.#waiting.length - this.#running
  }

  async #claim(limit: number): Promise<void> {
    const { clock, holdings, logger, quarantine } = this.#context
    this.#isClaiming = true
    try {
      const now = clock.now()
      const { rows, fence } = await this.intake.claim(limit)
      const fresh: Holding<Row & WorkRow>[] = []
      for (const holding of rows.flatMap((row) => this.#hold(row, fence, now))) {
        holdings.add(holding)
        this.#held++
        // Limits count rows, so members come back as rows of their own.
        if (holding.bundle && this.intake.isLimited) this.#end(holding, HAND_BACK)
        else if (holding.row.lapsed) quarantine.admit(holding.row.lapses, () => this.#rerun(holding))
        else fresh.push(holding)
      }
      this.#waiting = fresh.reverse().concat(this.#waiting)
    } catch (error) {
      logger.warn('Could not claim work', { err: error, queue: this.#queue.name })
    }
    this.#isClaiming = false
    this.#advance()
    this.#context.onClaimEnded()
  }

  #hold(row: Row & WorkRow, fence: number, now: number): Holding<Row & WorkRow>[] {
    const { table, recorder, clock } = this.#context
    const whole = new Holding<Row & WorkRow>(this.#holdingContext, row, fence, now)
    if (row.size === 1 || !table.bundled) return [whole]
    const column = table.bundled as keyof Row
    const bundle = new Bundle(whole, row.size, recorder, clock)
    return membersOf(row, row[column] as string).map(({ id, line }) => {
      const own = { ...row, id, size: 1 }
      own[column] = line as (typeof own)[keyof Row]
      const member = new Holding<Row & WorkRow>(this.#holdingContext, own, fence, now)
      member.bundle = bundle
      return member
    })
  }

  #mayBegin(holding: Holding): boolean {
    const { clock, leaseMs } = this.#context
    return this.#isActive && !holding.isLost && clock.now() - holding.renewedAt < leaseMs
  }

  #run(holding: Holding<Row & WorkRow>, recorded?: () => void): void {
    if (!this.#mayBegin(holding)) {
      this.#end(holding, HAND_BACK, recorded)
      return
    }
    this.#running++
    void attempt(this.#queue, holding, this.#context.clock, (outcome) => {
      this.#running--
      this.#pace.current++
      this.#conclude(holding, outcome, recorded)
      this.#advance()
    })
  }

  async #rerun(holding: Holding<Row & WorkRow>): Promise<void> {
    const { database, table } = this.#context
    await holding.bundle?.split()
    await new Promise<void>((resolve) => {
      this.#reruns.push(resolve)
      this.#advance()
    })
    const isCounted = this.#mayBegin(holding) && (await countLapse(database, table, holding).catch(() => false))
    this.#running--
    await new Promise<void>((resolve) => {
      if (isCounted) this.#run(holding, resolve)
      else this.#end(holding, HAND_BACK, () => resolve())
      this.#advance()
    })
  }

  #conclude(holding: Holding<Row & WorkRow>, outcome: Outcome, recorded: (() => void) | undefined): void {
    const change = outcome.kind === 'recorded' ? undefined : changeFor(outcome, holding.row.failures, this.#queue)
    if (outcome.kind !== 'failed') {
      this.#end(holding, change, recorded)
      return
    }
    this.#end(holding, change, (isWritten) => {
      recorded?.()
      if (isWritten) this.#queue.onFailure?.(holding.row, { error: outcome.error, isDead: change?.kind === 'dead' })
    })
  }

  #end(holding: Holding, change: Change | undefined, recorded?: (isWritten: boolean) => void): void {
    this.#context.holdings.end(holding, change, (isWritten) => {
      this.#held--
      if (change?.delayMs !== undefined) this.#context.pollWithin(change.delayMs)
      if (this.intake.isLimited || holding.row.key !== null || change === HAND_BACK) this.intake.mayHaveWork = true
      recorded?.(isWritten)
      // The rest of this batch ends in the same turn, and one claim should see all the room.
      if (this.intake.isWorthAsking && !this.#isClaiming) this.#advanceSoon()
    })
  }

  #advanceSoon(): void {
    this.#isClaiming = true
    queueMicrotask(() => {
      this.#isClaiming = false
      this.#advance()
      this.#context.onClaimEnded()
    })
  }
}
