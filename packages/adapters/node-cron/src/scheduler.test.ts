import { schedulerContract } from '@tessaline/contracts'
import { afterEach, beforeEach, vi } from 'vitest'
import { nodeCronScheduler } from './index.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

schedulerContract('node-cron', nodeCronScheduler, { passMinute: () => vi.advanceTimersByTimeAsync(60_000) })
