import type { DeliveryOperations } from './deliveries.ts'
import type { ItemOperations } from './items.ts'
import type { JobOperations } from './jobs.ts'
import type { RunOperations } from './runs.ts'

/** What an operator can see and do: `app.operations`. */
export interface IOperationsPort {
  readonly runs: RunOperations
  readonly deliveries: DeliveryOperations
  readonly jobs: JobOperations
  readonly items: ItemOperations
}
