import { DefinitionError } from '@tessaline/core'
import type { Migration } from './files/read-migrations.ts'
import type { Ledger } from './store/ledger.ts'

/** How a folder's files stand to a database's ledger. */
export interface History {
  readonly applied: readonly Migration[]
  readonly pending: readonly Migration[]
  /** Applied, and edited since. */
  readonly changed: readonly Migration[]
  /** Applied, but not in the folder. */
  readonly unknown: readonly string[]
}

export function compareHistory(migrations: readonly Migration[], ledger: Ledger): History {
  const applied = migrations.filter(({ name }) => ledger.applied.has(name))
  return {
    applied,
    pending: migrations.filter(({ name }) => !ledger.applied.has(name)),
    changed: applied.filter(({ name, checksum }) => ledger.applied.get(name) !== checksum),
    unknown: [...ledger.applied.keys()].filter((name) => !applied.some((migration) => migration.name === name)),
  }
}

/** Refuses a history that cannot be continued. Older code on a newer database has nothing pending, so it passes. */
export function requireOneLine({ applied, pending: [next], changed: [edited], unknown }: History): void {
  if (edited) {
    throw new DefinitionError('The migration was changed after it was applied: its checksum differs', {
      fix: 'restore the file, and put the change in a new migration',
      file: edited.file,
    })
  }
  if (!next) return
  if (unknown.length > 0) {
    throw new DefinitionError(`The database has applied ${unknown.join(', ')}, missing from this folder`, {
      fix: `restore what is missing before applying ${next.name}`,
    })
  }
  const later = applied.find(({ number }) => number > next.number)
  if (later) {
    throw new DefinitionError(`The migration is pending, but the later ${later.name} is already applied`, {
      fix: 'give it a number after the last applied one',
      file: next.file,
    })
  }
}
