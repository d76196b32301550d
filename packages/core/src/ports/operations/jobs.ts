import type { WorkOverview } from './listing.ts'

export interface JobOperations extends WorkOverview {}
