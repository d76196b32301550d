import type { SqlRunner, Statement } from '@tessaline/core'
import type { WorkTable } from '../table.ts'
import { fromNow } from './session.ts'

interface Held {
  readonly id: string
  readonly fence: number
}

/** Tells leases apart. An id does not: a process may lose a row unawares, and claim it again. */
export function leaseKey({ id, fence }: Held): string {
  return `${fence}:${id}`
}

/** Extends the leases, and gives the keys of those still held. A locked row is in its holder's hands: it is skipped. */
export async function renewLeases(
  runner: SqlRunner,
  table: WorkTable,
  leases: readonly Held[],
  leaseMs: number,
): Promise<Set<string>> {
  const rows = `tessaline.${table.name}`
  const held = `from ${rows}
    where id = any($1::${table.idType}[]) and fence = ($2::integer[])[array_position($1, id)]`
  const { rows: kept } = await runner.query<Held>({
    text: `with renewed as (
             update ${rows} set lease_until = ${fromNow('$3')}
             where id = any(array(select id ${held} for no key update skip locked)))
           select id, fence ${held}`,
    values: [leases.map(({ id }) => id), leases.map(({ fence }) => fence), leaseMs],
  })
  return new Set(kept.map(leaseKey))
}

/** Counts a lapse just before the rerun, so that a row is never blamed for a crash while it only waited. */
export async function countLapse(runner: SqlRunner, table: WorkTable, { id, fence }: Held): Promise<boolean> {
  const { rowCount } = await runner.query({
    text: `update tessaline.${table.name} set lapses = lapses + 1 where id = $1 and fence = $2`,
    values: [id, fence],
  })
  return rowCount > 0
}

export function nudge(table: WorkTable, id: string): Statement {
  return {
    text: `update tessaline.${table.name} set nudged = true, due_at = least(due_at, tessaline.now())
           where id = $1 and state in ('pending', 'blocked') returning queue`,
    values: [id],
  }
}
