import { type Actor, type Caller, type Message, newId } from '@tessaline/core'
import { type Change, eachChangedRow } from '../entities/changes.ts'
import type { Run } from './run.ts'

export interface Emitted {
  readonly op: 'emit'
  readonly name: string
  readonly data: unknown
  readonly source: string
  readonly sourceId: string | undefined
  readonly keys: Readonly<Record<string, string | null>> | undefined
}

/** What waits for the run to succeed before it becomes events. */
export type Held = Change | Emitted

export function actorOf({ auth }: Caller): Actor | undefined {
  return auth ? { id: String(auth.id), type: String(auth.type) } : undefined
}

export function toMessages(run: Run, held: readonly Held[]): Message[] {
  const { clock, tables, telemetry } = run.engine
  const timestamp = clock.now()
  const { actor, cause } = run.header
  const causationId = cause?.eventId
  const depth = causationId === undefined ? 0 : (cause?.depth ?? 0) + 1
  const traceparent = telemetry.traceparent()
  const messages: Message[] = []
  const add = (
    eventName: string,
    data: unknown,
    source: string,
    sourceId: Emitted['sourceId'],
    keys: Emitted['keys'],
  ) => {
    const metadata = {
      id: newId(),
      timestamp,
      source,
      sourceId,
      keys,
      actor,
      runId: run.id,
      causationId,
      depth,
      traceparent,
    }
    messages.push({ eventName, data, metadata })
  }
  for (const item of held) {
    if (item.op === 'emit') {
      add(item.name, item.data, item.source, item.sourceId, item.keys)
      continue
    }
    eachChangedRow(tables, item, (table, row, op) => {
      if (!table.entity) return
      const keys: Record<string, string | null> = {}
      for (const { name } of table.foreignKeys) keys[name] = (row[name] ?? null) as string | null
      add(`${table.name}.${op}`, { id: row.id }, table.name, String(row.id), keys)
    })
  }
  return messages
}
