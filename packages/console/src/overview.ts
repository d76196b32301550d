import type { ActivityBucket, Backlog, IOperationsPort, WorkOverview } from '@tessaline/core'

const BUCKETS = 60

export interface WorkState {
  readonly backlog: Backlog
  readonly activity: readonly ActivityBucket[]
}

export interface Overview extends Record<keyof IOperationsPort, WorkState> {
  readonly now: Date
  readonly sinceMs: number
  readonly bucketMs: number
}

export async function overview(operations: IOperationsPort, minutes: number): Promise<Overview> {
  const window = { sinceMs: minutes * 60_000, bucketMs: Math.max(1, Math.round(minutes / BUCKETS)) * 60_000 }
  async function stateOf(work: WorkOverview): Promise<WorkState> {
    const [backlog, activity] = await Promise.all([work.backlog(), work.activity(window)])
    return { backlog, activity }
  }
  const [runs, deliveries, items, jobs] = await Promise.all([
    stateOf(operations.runs),
    stateOf(operations.deliveries),
    stateOf(operations.items),
    stateOf(operations.jobs),
  ])
  return { now: new Date(), ...window, runs, deliveries, items, jobs }
}
