import type { ISchedulerPort } from '@tessaline/core'
import { describe, expect, test, vi } from 'vitest'
import { type OpenAdapter, openForTest } from './open-adapter.ts'

export interface SchedulerContractOptions {
  /** Resolves once a minute has begun for the adapter, and its wakes have had time to arrive. */
  passMinute(): Promise<unknown>
}

/** What every `ISchedulerPort` must do. */
export function schedulerContract(
  title: string,
  open: OpenAdapter<ISchedulerPort>,
  { passMinute }: SchedulerContractOptions,
): void {
  describe(`scheduler contract: ${title}`, () => {
    test('wakes each minute, until it is stopped', async () => {
      const scheduler = await openForTest(open)
      const wake = vi.fn()
      const stop = await scheduler.everyMinute(wake)
      for (let minute = 0; minute < 2; minute++) {
        wake.mockClear()
        await passMinute()
        await expect.poll(() => wake.mock.calls.length, { timeout: 10_000 }).toBeGreaterThan(0)
      }
      await stop()
      wake.mockClear()
      await passMinute()
      expect(wake).not.toHaveBeenCalled()
    })

    test('goes on waking one process after another has stopped', async () => {
      const [leaving, staying] = [await openForTest(open), await openForTest(open)]
      const wake = vi.fn()
      const leave = await leaving.everyMinute(() => {})
      const stop = await staying.everyMinute(wake)
      await leave()
      wake.mockClear()
      await passMinute()
      await expect.poll(() => wake.mock.calls.length, { timeout: 10_000 }).toBeGreaterThan(0)
      await stop()
    })
  })
}
