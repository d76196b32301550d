export { type MemoryOptions, memoryCache } from './cache.ts'
export { memoryLocking } from './locking.ts'
export { type LogLine, type MemoryLogger, memoryLogger } from './logger.ts'
