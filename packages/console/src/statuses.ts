import type { AuditStatus, DeliveryStatus, ItemStatus, TickStatus } from '@tessaline/core'

/** What each list can be filtered by. */
export const STATUSES = {
  runs: [
    'running',
    'waiting',
    'succeeded',
    'rolled_back',
    'compensating',
    'compensated',
    'needs_attention',
    'resolved',
  ] satisfies AuditStatus[],
  deliveries: ['pending', 'done', 'dead'] satisfies DeliveryStatus[],
  items: ['pending', 'processing', 'completed', 'failed', 'abandoned'] satisfies ItemStatus[],
  ticks: ['pending', 'running', 'retrying', 'succeeded', 'failed', 'skipped'] satisfies TickStatus[],
} as const
