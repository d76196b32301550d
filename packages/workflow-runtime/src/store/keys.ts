import type { SqlRunner, Statement } from '@tessaline/core'
import { fromNow } from '@tessaline/work-queue'

export interface KeyRow {
  readonly runId: string
  readonly fingerprint: string
  /** Encrypted. It is null until the run has answered. */
  readonly answer: string | null
}

const expiry = (ms: string): string => `case when ${ms}::float8 < 3e13 then ${fromNow(ms)} end`

/** An expired key is removed, so that it can be claimed again. */
export async function findKey(runner: SqlRunner, hash: string): Promise<KeyRow | undefined> {
  const { rows } = await runner.query<KeyRow & { isExpired: boolean | null }>({
    text: `select run_id as "runId", fingerprint, answer, expires_at <= tessaline.now() as "isExpired"
           from tessaline.idempotency_key where hash = $1`,
    values: [hash],
  })
  if (!rows[0]?.isExpired) return rows[0]
  await runner.query({
    text: 'delete from tessaline.idempotency_key where hash = $1 and expires_at <= tessaline.now()',
    values: [hash],
  })
  return undefined
}

/** Fails the transaction if another run has the key. With no `keptMs`, the key does not expire. */
export function claimKey(hash: string, row: KeyRow, keptMs: number | undefined): Statement {
  return {
    text: `insert into tessaline.idempotency_key values ($1, $2, $3, $4, ${expiry('$5')})`,
    values: [hash, row.runId, row.fingerprint, row.answer, keptMs],
  }
}

/** The first answer stays. */
export function answerKey(hash: string, answer: string, keptMs: number | undefined): Statement {
  return {
    text: `update tessaline.idempotency_key set answer = coalesce(answer, $2), expires_at = ${expiry('$3')} where hash = $1`,
    values: [hash, answer, keptMs],
  }
}

export function freeKey(hash: string): Statement {
  return { text: 'delete from tessaline.idempotency_key where hash = $1', values: [hash] }
}
