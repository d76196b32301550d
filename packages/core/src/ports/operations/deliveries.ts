import type { WorkOverview } from './listing.ts'

export interface DeliveryOperations extends WorkOverview {}
