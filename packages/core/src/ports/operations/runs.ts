import type { WorkOverview } from './listing.ts'

export interface RunOperations extends WorkOverview {}
