import { encodeParameter, type IDatabasePort, type QueryResult, type Statement } from '@tessaline/core'
import type { Change } from '../outcome.ts'
import type { WorkTable } from '../table.ts'
import { splitBundles } from './bundles.ts'
import { unblockAfter } from './keys.ts'
import { leaseKey } from './leases.ts'
import { byIndex, fromNow, lockQueues, sendTogether } from './session.ts'

export interface Entry {
  readonly id: string
  readonly fence: number
  readonly queue: string
  readonly hasKey: boolean
  /** As the claim found them. A rerun that is handed back is counted again when it is taken up. */
  readonly lapses: number
  readonly change: Change
}

const HISTORY_LENGTH = 50
/** A thousand years. Anything longer is for ever, and would overflow a timestamp. */
const FOR_EVER_MS = 3e13

/** Every write here changes only rows whose fence still matches. */
export function createRecords(database: IDatabasePort, table: WorkTable) {
  const rows = `tessaline.${table.name}`
  const writable = Object.entries(table.writable ?? {})
  const finish = `
    update ${rows} set state = 'done', finished_at = tessaline.now(), lease_until = null, fence = null, counted = false
    where id = any($1::${table.idType}[]) and fence = $2`
  const apply = `
    update ${rows} work set
      state = case when change.kind in ('done', 'dead') then change.kind else state end,
      finished_at = case when change.kind in ('done', 'dead') then tessaline.now() end,
      due_at = case
        when delay_ms is null then due_at
        when change.kind = 'later' and nudged then tessaline.now()
        when delay_ms > ${FOR_EVER_MS} then 'infinity'
        else ${fromNow('greatest(delay_ms, 0)')} end,
      lease_until = case when change.kind = 'save' then lease_until end,
      fence = case when change.kind = 'save' then work.fence end,
      counted = counted and change.kind = 'save',
      lapsed = lapsed and change.kind in ('save', 'hand-back'),
      lapses = case when change.kind = 'hand-back' then change.lapses else work.lapses end,
      failures = failures + (change.error is not null)::integer,
      error = coalesce(change.error, work.error),
      history = case when change.error is null then history else
        (case when jsonb_array_length(history) >= ${HISTORY_LENGTH} then history - 0 else coalesce(history, '[]') end)
        || jsonb_build_object(
          'attempt', failures + 1, 'at', round(date_part('epoch', tessaline.now()) * 1000), 'error', change.error) end
      ${writable.map(([column, type], index) => `, ${column} = coalesce(set_${index}::${type}, work.${column})`).join('')}
    from (
      select * from unnest($1::${table.idType}[], $2::integer[], $3::text[], $4::float8[], $5::text[], $6::integer[]
        ${writable.map((_, index) => `, $${index + 7}::text[]`).join('')})
    ) change (id, fence, kind, delay_ms, error, lapses ${writable.map((_, index) => `, set_${index}`).join('')})
    where ${byIndex('work.id', 'change.id')} and work.fence = change.fence
    returning work.id, change.fence`
  const diedOf = `
    select work.id, change.fence from ${rows} work, unnest($1::${table.idType}[], $2::integer[], $3::text[]) change (id, fence, error)
    where ${byIndex('work.id', 'change.id')} and work.state = 'dead' and work.error = change.error`

  const split = splitBundles(table, 'id = $1 and fence = $2', '$3::bigint[]')

  const valuesOf = (entries: readonly Entry[]): unknown[] => [
    entries.map(({ id }) => id),
    entries.map(({ fence }) => fence),
    entries.map(({ change }) => change.kind),
    entries.map(({ change }) => change.delayMs),
    entries.map(({ change }) => change.error),
    entries.map(({ lapses }) => lapses),
    ...writable.map(([column]) => entries.map(({ change }) => encodeParameter(change.set?.[column]))),
  ]
  const orFail = (statement: string): string =>
    `with held as (${statement}) select tessaline.require_lease(exists (select from held))`

  return {
    guard: (id: string, fence: number): Statement => ({
      text: orFail(`select from ${rows} where id = $1 and fence = $2 for no key update`),
      values: [id, fence],
    }),
    ending: (entry: Entry): Statement => ({ text: orFail(apply), values: valuesOf([entry]) }),

    /** The `leaseKey`s of the entries whose rows are dead of the entry's own error. */
    async findDead(entries: readonly Entry[]): Promise<Set<string>> {
      const values = [
        entries.map(({ id }) => id),
        entries.map(({ fence }) => fence),
        entries.map(({ change }) => change.error),
      ]
      const [found] = await sendTogether(database, [{ text: diedOf, values }], { durable: false })
      return keysIn(found)
    },

    /** Writes the changes in one transaction. Gives the `leaseKey`s that were written, but for splits and plain `done`s. */
    async write(entries: readonly Entry[]): Promise<Set<string>> {
      const doneByFence = new Map<number, string[]>()
      const others: Entry[] = []
      const keyed: Entry[] = []
      const statements: Statement[] = []
      for (const entry of entries) {
        if (entry.hasKey && entry.change.kind !== 'save') keyed.push(entry)
        if (entry.change.doneIds)
          statements.push({ text: split, values: [entry.id, entry.fence, entry.change.doneIds] })
        else if (!isPlainDone(entry.change)) others.push(entry)
        else if (doneByFence.has(entry.fence)) doneByFence.get(entry.fence)?.push(entry.id)
        else doneByFence.set(entry.fence, [entry.id])
      }
      for (const [fence, ids] of doneByFence) statements.push({ text: finish, values: [ids, fence] })
      if (others.length > 0) statements.push({ text: apply, values: valuesOf(others) })
      if (keyed.length > 0) {
        statements.unshift(lockQueues(table, [...new Set(keyed.map(({ queue }) => queue))]))
        statements.push(
          unblockAfter(
            table,
            keyed.map(({ id }) => id),
          ),
        )
      }
      const results = await sendTogether(database, statements, { durable: true })
      return keysIn(others.length > 0 ? results.at(keyed.length > 0 ? -2 : -1) : undefined)
    },
  }
}

function keysIn(result: QueryResult | undefined): Set<string> {
  return new Set(result?.rows.map(({ id, fence }) => leaseKey({ id: String(id), fence: Number(fence) })))
}

export function isPlainDone(change: Change): boolean {
  return change.kind === 'done' && change.set === undefined
}

export type Records = ReturnType<typeof createRecords>
