import type { IClockPort, IDatabasePort, ILoggerPort } from '@tessaline/core'
import type { HoldingContext } from './holding.ts'
import type { Holdings } from './holdings.ts'
import type { Quarantine } from './quarantine.ts'
import type { Recorder } from './recorder.ts'
import type { Claims } from './store/claim.ts'
import type { WorkTable } from './table.ts'

/** What the lanes of one table share. */
export interface LaneContext<Row> extends Omit<HoldingContext, 'queue'> {
  readonly database: IDatabasePort
  readonly table: WorkTable
  readonly clock: IClockPort
  readonly logger: ILoggerPort
  readonly leaseMs: number
  readonly claims: Claims<Row>
  readonly recorder: Recorder
  readonly holdings: Holdings
  readonly quarantine: Quarantine
  pollWithin(ms: number): void
  tellOthers(queue: string): void
  onClaimEnded(): void
}
