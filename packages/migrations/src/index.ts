export type { Consent, Renames } from './plan/change.ts'
export { RefusedChangesError } from './plan/consent.ts'
export { ledgerMigrations } from './store/ledger.ts'
export { type SyncOptions, syncSchema } from './sync-schema.ts'
