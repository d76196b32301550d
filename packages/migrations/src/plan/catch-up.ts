import type { Snapshot } from '../files/snapshot.ts'
import type { Schema } from '../schema/schema.ts'
import type { Change } from './change.ts'
import { RefusedChangesError, refusedChanges } from './consent.ts'
import { isSameSchema, planChanges } from './plan-changes.ts'

/**
 * For tables that `syncSchema` has changed: the steps to the first pending snapshot that can be reached with only the
 * consent recorded up to it. There are none when the tables already match a snapshot.
 */
export function planCatchUp(current: Schema, pending: readonly Snapshot[]): { changes: Change[]; tables: Schema } {
  if (pending.some(({ tables }) => isSameSchema(current, tables))) return { changes: [], tables: current }
  const allow: string[] = []
  const renames: Record<string, string> = {}
  let refused: Change[] = []
  for (const snapshot of pending) {
    allow.push(...(snapshot.allow ?? []))
    Object.assign(renames, snapshot.renames)
    const { changes } = planChanges(current, snapshot.tables, renames)
    refused = refusedChanges(changes, allow)
    if (refused.length === 0) return { changes, tables: snapshot.tables }
  }
  throw new RefusedChangesError(
    refused,
    '`tessaline dev` made these, and no migration has them. Run `tessaline db generate` to keep them, or `tessaline dev` with --allow or --rename to let them go',
  )
}
