import { randomInt } from 'node:crypto'
import type { IDatabasePort, Statement } from '@tessaline/core'
import type { FleetLimits } from '../queue.ts'
import type { WorkRow, WorkState, WorkTable } from '../table.ts'
import { UNKEYED } from './schema.ts'
import { fromNow, inKeyIndex, lockQueues, sendTogether, THIS_MOMENT } from './session.ts'

export interface ClaimRequest {
  readonly queue: string
  readonly limit: number
  readonly leaseMs: number
  /** Rows that this process still works on, though their leases look lapsed. */
  readonly except: readonly string[]
}

export interface Claim<Row> {
  readonly rows: (Row & WorkRow)[]
  readonly fence: number
  /** How many rows were moved out of the way, behind which there may be more to claim. */
  readonly blocked: number
}

/** In every statement here, $1 is the queue, $2 the exceptions and $3 the limit. */
export function createClaims<Row>(database: IDatabasePort, table: WorkTable) {
  const rows = `tessaline.${table.name}`
  const size = table.bundled ? 'size' : '1'
  const claimable = `
    queue = $1 and state = 'pending' and due_at <= tessaline.now()
    and (lease_until is null or (lease_until <= tessaline.now() and id <> all($2::${table.idType}[])))`
  const lease = (chosen: string, counted: boolean): string => `
    update ${rows}
    set fence = $4, lease_until = ${fromNow('$5')}, lapsed = lapsed or lease_until is not null, nudged = false,
      counted = ${counted}
    where ctid = any(array(${chosen}))
    returning id, key, failures, lapses, lapsed, ${size} as size,
      round(date_part('epoch', tessaline.now() - due_at) * 1000) as "waitedMs", ${table.select}`
  const oldest = `from ${rows} where ${claimable} order by due_at, id limit $3 for update skip locked`
  const earlier = (state: WorkState): string => `exists (
    select from ${rows} other
    where queue = $1 and other.key = candidate.key and ${inKeyIndex(state)} and other.id < candidate.id offset 0)`
  // Without `perKey`, keys mean nothing. Rows may still have or await one, from when their queue had it.
  const judged = (perKey: string, ordered: string): string => `
    select place, due_at, id, key is null or ${perKey}::integer is null or (
      row_number() over (partition by key order by id) + (
        select count(*) from ${rows} other
        where counted and queue = $1 and other.key = candidate.key and lease_until > tessaline.now()
      ) <= ${perKey}::integer
      and not (${ordered}::boolean and (${earlier('blocked')} or ${earlier('pending')}))
    ) as is_free
    from (select ctid as place, due_at, id, key ${oldest}) candidate
    where ${perKey}::integer is null or key is distinct from '${UNKEYED}'`

  // With bundles, $6 limits the pieces of work and $3 only the rows that are looked at.
  const withinSize = (source: string): string => `
    select place from (select place, sum(size) over (rows unbounded preceding) - size as ahead from (${source}) found) summed
    where ahead < $6::integer`
  const claimOldest = lease(withinSize(`select ctid as place, ${size} as size ${oldest}`), false)
  // The subquery hides the conditions from the planner, which would otherwise walk the whole backlog.
  const claimNamed = lease(
    withinSize(`select place, ${size} as size from (
       select ctid as place, * from ${rows} where id = any($7::${table.idType}[]) offset 0 for update skip locked
     ) named where ${claimable} limit $3`),
    false,
  )
  const block = `
    update ${rows}
    set state = 'blocked', lapsed = lapsed or lease_until is not null, lease_until = null, fence = null, counted = false
    where ctid = any(array(select place from (${judged('$4', '$5')}) judged where not is_free))`
  const room = `greatest(0, least(
    $3,
    $8::integer - (select count(*) from ${rows} where counted and queue = $1 and lease_until > tessaline.now()),
    $9::integer - (select coalesce(sum(count), 0) from tessaline.work_start
                   where work = '${table.name}' and queue = $1 and at > ${fromNow('-$10')})))`
  const claimWithinLimits = `
    with claimed as (${lease(`select place from (${judged('$6', '$7')}) judged where is_free order by due_at, id limit ${room}`, true)}),
    forgotten as (
      delete from tessaline.work_start where work = '${table.name}' and queue = $1 and at <= ${fromNow('-$10')}),
    noted as (
      insert into tessaline.work_start
      select '${table.name}', $1, ${THIS_MOMENT}, count(*)
      from claimed having count(*) > 0 and $9 is not null)
    select * from claimed`

  async function send(request: ClaimRequest, text: string, more: unknown[], first: Statement[]): Promise<Claim<Row>> {
    const fence = randomInt(1, 2 ** 31)
    const values = [request.queue, request.except, request.limit, fence, request.leaseMs, ...more]
    const results = await sendTogether(database, [...first, { text, values }], { durable: false })
    const claimed = (results.at(-1)?.rows ?? []) as (Row & WorkRow)[]
    // Rows come back in the table's physical order.
    claimed.sort((a, b) => b.waitedMs - a.waitedMs || a.id.length - b.id.length || (a.id < b.id ? -1 : 1))
    return { rows: claimed, fence, blocked: first.length > 1 ? (results[1]?.rowCount ?? 0) : 0 }
  }

  return {
    /** `likelySize` is how many pieces of work a row is expected to hold. */
    oldest: (request: ClaimRequest, likelySize: number) =>
      send({ ...request, limit: Math.ceil(request.limit / likelySize) }, claimOldest, [request.limit], []),
    named: (request: ClaimRequest, ids: readonly string[]) => send(request, claimNamed, [request.limit, ids], []),
    /** First blocks those of the oldest `lookAhead` rows whose key is busy, so that no later claim meets them. */
    withinLimits(request: ClaimRequest, limits: FleetLimits, lookAhead: number) {
      const { concurrency, ordered = false, rate } = limits
      const perKey = ordered ? 1 : limits.perKey
      const first = [lockQueues(table, [request.queue])]
      if (perKey) first.push({ text: block, values: [request.queue, request.except, lookAhead, perKey, ordered] })
      const more = [perKey, ordered, concurrency, rate?.limit, rate?.perMs]
      return send(request, claimWithinLimits, more, first)
    },
  }
}

export type Claims<Row> = ReturnType<typeof createClaims<Row>>
