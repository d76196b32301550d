import type {
  Capabilities,
  Catalog,
  IChangeFeedPort,
  IClockPort,
  IDatabasePort,
  ILoggerPort,
  IOutboxPort,
  IReadingPort,
  Telemetry,
} from '@tessaline/core'
import type { WorkQueue } from '@tessaline/work-queue'
import type { Library } from '../definitions/library.ts'
import type { Tables } from '../entities/tables.ts'
import type { Settings } from '../settings.ts'
import type { ServiceMethods } from '../steps/services.ts'
import type { Committer } from './committer.ts'
import type { DatabaseTime } from './lookahead.ts'
import type { Turns } from './turns.ts'

/** What the runs of one runtime share. */
export interface Engine {
  readonly database: IDatabasePort
  readonly catalog: Catalog
  readonly logger: ILoggerPort
  readonly clock: IClockPort
  readonly reading: IReadingPort
  readonly outbox: IOutboxPort
  readonly changes: IChangeFeedPort
  readonly capabilities: Capabilities
  readonly secret: string | undefined
  readonly settings: Settings
  readonly telemetry: Telemetry
  readonly library: Library
  readonly tables: Tables
  readonly services: ServiceMethods
  readonly databaseTime: DatabaseTime
  readonly turns: Turns
  readonly committer: Committer
  readonly work: WorkQueue
}
