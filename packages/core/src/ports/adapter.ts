import type { EngineMigrations } from '../sql/engine-migrations.ts'

export interface Adapter {
  /** Named in the boot log. */
  readonly name: string
  /** The tables that it needs, if it keeps any in the database. */
  readonly migrations?: EngineMigrations
  close?(): Promise<void>
}
