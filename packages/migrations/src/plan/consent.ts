import { DefinitionError, nameKey } from '@tessaline/core'
import type { Change } from './change.ts'

/** Changes that would drop or narrow data were not asked for by name. Nothing was written. */
export class RefusedChangesError extends DefinitionError {
  /** What `allow` must hold for the changes to go ahead. */
  readonly names: readonly string[]

  constructor(refused: readonly Change[], advice = 'If it was renamed, pass --rename OLD=NEW, which keeps its data.') {
    const names = [...new Set(refused.flatMap(({ needs }) => needs ?? []))]
    super(`These changes would drop or narrow data:${refused.map((each) => `\n  - ${each.description}`).join('')}`, {
      fix: `to go ahead, ask for each by name: ${names.map((name) => `--allow ${name}`).join(' ')}\n  ${advice}`,
    })
    this.names = names
  }
}

/** A table's name ignores case and separators, as its model's does. A column's is exact. */
function consentKey(name: string): string {
  return name.replace(/^[^.]+/, nameKey)
}

export function requireConsent(changes: readonly Change[], allow: readonly string[] = [], advice?: string): void {
  const allowed = new Set(allow.map(consentKey))
  const refused = changes.filter(({ needs }) => needs && !allowed.has(consentKey(needs)))
  if (refused.length > 0) throw new RefusedChangesError(refused, advice)
}
