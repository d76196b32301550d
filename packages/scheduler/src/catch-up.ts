import type { CatchUp } from './define-job.ts'
import type { Schedule } from './schedule.ts'
import type { JobState, TickPlan } from './store/jobs.ts'

const PLANNED_AT_ONCE = 500
const MINUTE_MS = 60_000
/** A process that has just started may reach a tick before the others, which were up all along. */
const RACE_MS = 2000

export interface Situation extends Pick<JobState, 'nextAt' | 'now' | 'isBusy'> {
  /** When this process began to plan. */
  readonly upSince: Date
}

/** What becomes of a job's due ticks. `nextAt` must be due. */
export function planTicks(schedule: Schedule, catchUp: CatchUp, situation: Situation): TickPlan {
  const { nextAt: first, now, isBusy } = situation
  const due = dueTicks(schedule, catchUp === 'all' ? first : recentTick(schedule, first, now), now)
  const latest = due.at(-1) as Date
  const nextAt = schedule.after(latest, 1)[0] as Date
  const earlier = catchUp === 'all' ? due.slice(0, -1) : []
  if (nextAt <= now) return { run: catchUp === 'all' ? due : [], nextAt }
  if (catchUp === 'skip' && wasMissed(latest, situation)) return { run: [], nextAt }
  return isBusy ? { run: earlier, skip: latest, nextAt } : { run: [...earlier, latest], nextAt }
}

function wasMissed(tick: Date, { nextAt, now, upSince }: Situation): boolean {
  const lateMs = now.getTime() - tick.getTime()
  if (tick.getTime() === nextAt.getTime() && lateMs <= RACE_MS) return false
  return tick < upSince || lateMs > MINUTE_MS
}

function dueTicks(schedule: Schedule, first: Date, now: Date): Date[] {
  const due = [first]
  for (let [tick] = schedule.after(first, 1); tick && tick <= now; [tick] = schedule.after(tick, 1)) {
    if (due.push(tick) === PLANNED_AT_ONCE) break
  }
  return due
}

/** A due tick near the last one, found without walking through months of downtime. */
function recentTick(schedule: Schedule, first: Date, now: Date): Date {
  for (let backMs = MINUTE_MS; now.getTime() - backMs > first.getTime(); backMs *= 2) {
    const [tick] = schedule.after(new Date(now.getTime() - backMs), 1)
    if (tick && tick <= now) return tick
  }
  return first
}
