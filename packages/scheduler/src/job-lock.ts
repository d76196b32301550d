import type { IClockPort, ILockingPort, ILoggerPort, Lease } from '@tessaline/core'
import { Poller } from '@tessaline/work-queue'

export interface JobLockOptions {
  readonly locking: ILockingPort
  readonly clock: IClockPort
  readonly leaseMs: number
}

/**
 * Holds a job's lock until the function that it gives is called, or gives `undefined` while another has it.
 *
 * The tick's lease already keeps ticks apart, so a lock service that is down or has lost its data stops nothing. The
 * lock adds one thing: it lasts as long as the handler does, even one that has outlived its tick.
 */
export async function lockJob(
  { locking, clock, leaseMs }: JobLockOptions,
  job: string,
  log: ILoggerPort,
): Promise<(() => Promise<void>) | undefined> {
  const acquire = () => locking.acquire(`job:${job}`, leaseMs)
  let lease: Lease | undefined
  try {
    lease = await acquire()
    if (!lease) return undefined
  } catch (error) {
    log.warn("Could not take the job's lock; the database alone keeps its ticks apart", { err: error })
  }
  const renewer = new Poller(clock, leaseMs / 4, async () => {
    try {
      if (!(await lease?.renew(leaseMs))) lease = await acquire()
    } catch {
      // The next round tries again.
    }
  })
  renewer.start()
  return async () => {
    await renewer.stop()
    await lease?.release().catch(() => {})
  }
}
