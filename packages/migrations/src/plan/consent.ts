import { DefinitionError, nameKey } from '@tessaline/core'
import type { Change } from './change.ts'

/** Changes that would drop or narrow data were not asked for by name. Nothing was written. */
export class RefusedChangesError extends DefinitionError {
  /** What `allow` must hold for the changes to go ahead. */
  readonly names: readonly string[]

  constructor(refused: readonly Change[], fix?: string) {
    const names = [...new Set(refused.flatMap(({ needs }) => needs ?? []))]
    const flags = names.map((name) => `--allow ${name}`).join(' ')
    super(`These changes would drop or narrow data:${refused.map((each) => `\n  - ${each.description}`).join('')}`, {
      fix: fix ?? `to go ahead, pass ${flags}. For a rename, pass --rename OLD=NEW, which keeps the data`,
    })
    this.names = names
  }
}

/** A table's name ignores case and separators, as its model's does. A column's is exact. */
function consentKey(name: string): string {
  return name.replace(/^[^.]+/, nameKey)
}

export function refusedChanges(changes: readonly Change[], allow: readonly string[]): Change[] {
  const allowed = new Set(allow.map(consentKey))
  return changes.filter(({ needs }) => needs && !allowed.has(consentKey(needs)))
}

export function requireConsent(changes: readonly Change[], allow: readonly string[] = []): void {
  const refused = refusedChanges(changes, allow)
  if (refused.length > 0) throw new RefusedChangesError(refused)
}
