import { isDeepStrictEqual } from 'node:util'
import { AppError, type Catalog, type Entity } from '@tessaline/core'
import type { Entry } from '../journal/entries.ts'
import type { Change } from './changes.ts'
import type { Row } from './tables.ts'

/**
 * What a durable run has seen of each row. Isolation guards a read only until its transaction commits, so a write
 * after that commit is checked against this.
 */
export class SeenRows {
  readonly #catalog: Catalog
  readonly #rows = new Map<string, Row>()

  constructor(catalog: Catalog) {
    this.#catalog = catalog
  }

  note(entry: Entry): void {
    if (entry.type !== 'step' || !('value' in entry.outcome)) return
    const entity = entry.read === undefined ? undefined : this.#catalog.findEntity(entry.read)
    for (const change of entry.changes ?? []) this.#noteChange(change)
    // A write returns fields that it did not set. They say nothing of what the body has based its plans on.
    if (entity) this.#noteResult(entity, entry.identified ?? entry.outcome.value, entry.changes !== undefined)
  }

  /** Throws `CONFLICT` if a change replaced a value other than the one that the run last saw. */
  check(changes: readonly Change[]): void {
    // A second patch of one row in the same step builds on the first.
    const checked = new Set<Row | undefined>([undefined])
    for (const change of changes) {
      if (change.op !== 'updated') continue
      for (const { keys, before, inc } of change.rows) {
        const seen = this.#rows.get(`${change.table} ${keys.id}`)
        if (checked.has(seen)) continue
        checked.add(seen)
        const stale =
          seen &&
          Object.keys(before).find(
            (name) => name in seen && !(name in inc) && !isDeepStrictEqual(seen[name], before[name]),
          )
        if (!stale) continue
        const subject = `"${stale}" of ${change.table} "${keys.id}"`
        throw new AppError('CONFLICT', `${subject} has changed since this run read it. Read it again, or use $inc.`)
      }
    }
  }

  #seen(table: string, id: unknown): Row {
    const seen = this.#rows.get(`${table} ${id}`) ?? {}
    this.#rows.set(`${table} ${id}`, seen)
    return seen
  }

  #noteChange(change: Change): void {
    if (change.op === 'created') {
      for (const row of change.rows) if (row.id) Object.assign(this.#seen(change.table, row.id), row)
    }
    if (change.op !== 'updated') return
    for (const { keys, before, after, inc } of change.rows) {
      if (!keys.id) continue
      const seen = this.#seen(change.table, keys.id)
      for (const name of Object.keys(after)) if (!(name in inc)) seen[name] = after[name]
      for (const [name, amount] of Object.entries(inc)) {
        const known = seen[name]
        if (name in before) {
          if (isDeepStrictEqual(known, before[name])) seen[name] = after[name]
        } else if (known !== undefined) seen[name] = (known as number) + (amount as number)
      }
    }
  }

  #noteResult(entity: Entity, result: unknown, onlyUnseen: boolean): void {
    if (Array.isArray(result)) {
      for (const item of result) this.#noteResult(entity, item, onlyUnseen)
      return
    }
    if (typeof result !== 'object' || result === null) return
    const { id } = result as Row
    const seen = id === undefined ? {} : this.#seen(entity.name, id)
    for (const [name, value] of Object.entries(result)) {
      if (entity.fields.has(name)) {
        if (!onlyUnseen || !(name in seen)) seen[name] = value
        continue
      }
      const target = this.#catalog.findRelation(entity, name)?.target ?? (name === 'rows' ? entity : undefined)
      if (target) this.#noteResult(target, value, onlyUnseen)
    }
  }
}
