import { type ILockingPort, lockingOver } from '@tessaline/core'
import { type MemoryOptions, memoryCache } from './cache.ts'

/** Locks for one process. */
export function memoryLocking(options?: MemoryOptions): ILockingPort {
  return lockingOver(memoryCache(options))
}
