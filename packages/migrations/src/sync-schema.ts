import type { Catalog, IDatabasePort, ILoggerPort } from '@tessaline/core'
import { type Consent, scriptOf } from './plan/change.ts'
import { requireConsent } from './plan/consent.ts'
import { isSameSchema, planChanges } from './plan/plan-changes.ts'
import { schemaOf } from './schema/from-catalog.ts'
import { runScript, underSchemaLock } from './store/change-schema.ts'
import { readLedger, recordSchema } from './store/ledger.ts'

export interface SyncOptions extends Consent {
  readonly database: IDatabasePort
  readonly catalog: Catalog
  readonly logger?: ILoggerPort | undefined
}

/**
 * Brings the tables in line with the models, all or nothing, for development and tests. A change that would drop or
 * narrow data is a `RefusedChangesError` unless it is in `allow`. A rename that is already done is passed over, so the
 * same options serve every reload.
 */
export async function syncSchema(options: SyncOptions): Promise<{ changes: string[] }> {
  const { database, catalog, logger, allow, renames } = options
  const wanted = schemaOf(catalog)
  if (isSameSchema((await readLedger(database)).schema, wanted)) return { changes: [] }
  const changes = await underSchemaLock(database, async (runner, { schema }) => {
    const plan = planChanges(schema, wanted, renames)
    if (plan.changes.length === 0) return []
    requireConsent(plan.changes, allow)
    await runScript(runner, scriptOf(plan.changes), 'Updating the tables')
    await recordSchema(runner, wanted)
    return plan.changes.map(({ description }) => description)
  })
  for (const change of changes) logger?.debug(change)
  if (changes.length > 0) logger?.info('Updated the tables', { changes: changes.length })
  return { changes }
}
