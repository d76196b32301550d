import type { IDatabasePort, Statement } from '@tessaline/core'
import type { WorkTable } from '../table.ts'
import { UNKEYED, workKey } from './schema.ts'
import { byIndex, inKeyIndex, lockQueues, sendTogether } from './session.ts'

const KEYED_AT_ONCE = 500

/** Gives keys to the oldest rows that wait for one, and says whether more may be waiting. */
export async function assignKeys<Row>(
  database: IDatabasePort,
  table: WorkTable,
  queue: string,
  keyOf: (row: Row) => string | undefined,
): Promise<boolean> {
  const read = {
    text: `select id, ${table.select} from tessaline.${table.name}
           where queue = $1 and key = '${UNKEYED}' and ${inKeyIndex('pending')}
           order by id limit ${KEYED_AT_ONCE}`,
    values: [queue],
  }
  const [found] = await sendTogether(database, [read], { durable: false })
  const rows = (found?.rows ?? []) as (Row & { id: string })[]
  if (rows.length === 0) return false
  const keys = rows.map(keyOf).map((key) => (key === undefined ? null : workKey(key)))
  const write = {
    text: `update tessaline.${table.name} work set key = given.key
           from unnest($1::${table.idType}[], $2::text[]) given (id, key)
           where ${byIndex('work.id', 'given.id')} and work.key = '${UNKEYED}'`,
    values: [rows.map((row) => row.id), keys],
  }
  await sendTogether(database, [lockQueues(table, [queue]), write], { durable: false })
  return rows.length === KEYED_AT_ONCE
}

/** Lets the next blocked row compete again, for each row here that has let go of its key. */
export function unblockAfter(table: WorkTable, ids: readonly string[]): Statement {
  const rows = `tessaline.${table.name}`
  return {
    text: `update ${rows} set state = 'pending' where id = any(array(
             select next.id
             from (select queue, key, count(*) from ${rows} where id = any($1::${table.idType}[]) group by 1, 2) freed,
             lateral (select id from ${rows}
                      where queue = freed.queue and key = freed.key and ${inKeyIndex('blocked')}
                      order by id limit freed.count) next))`,
    values: [ids],
  }
}
