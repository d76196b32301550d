import type { WorkOverview } from './listing.ts'

export interface ItemOperations extends WorkOverview {}
