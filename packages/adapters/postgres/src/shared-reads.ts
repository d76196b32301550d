import type { QueryResult, Statement } from '@tessaline/core'
import { LRUCache } from 'lru-cache'
import type { Outcome } from './round-trip.ts'

const MAX_READS_TOGETHER = 24
/** The expected time of the reads that travel together. */
const BUDGET_MS = 8
/** After this long, a read stops waiting for those that it travels with, and is sent again alone. */
const PATIENCE_MS = 100

interface Read {
  readonly statement: Statement
  readonly resolve: (result: QueryResult) => void
  readonly reject: (error: unknown) => void
}

/** Takes a connection, calls `onSent`, and runs the statements in one round trip. */
export type SendReads = (statements: readonly Statement[], onSent?: () => void) => Promise<Outcome>

/**
 * Lets the reads of one turn of the event loop share round trips, which spares both sides most of their system calls.
 * Each still reads its own snapshot. Only statements that were quick last time travel together.
 */
export function shareReads(send: SendReads): (statement: Statement) => Promise<QueryResult> {
  const lastMs = new LRUCache<string, number>({
    max: 2000,
    maxSize: 4_000_000,
    sizeCalculation: (_, text) => text.length + 1,
  })
  let waiting: Read[] = []

  async function run(reads: readonly Read[]): Promise<void> {
    let started = 0
    let timer: NodeJS.Timeout | undefined
    let isOvertaken = false
    const overtake = (): void => {
      isOvertaken = true
      for (const read of reads) run([read])
    }
    try {
      const { results, error } = await send(
        reads.map(({ statement }) => statement),
        () => {
          started = performance.now()
          // The timer may be late because this process was busy, so an answer that has arrived is read first.
          if (reads.length > 1) timer = setTimeout(() => setImmediate(() => timer && overtake()), PATIENCE_MS)
        },
      )
      const each = (performance.now() - started) / reads.length
      let previous = ''
      reads.forEach((read, index) => {
        const result = results[index]
        if (!isOvertaken && read.statement.text !== previous) lastMs.set(read.statement.text, each)
        previous = read.statement.text
        if (result) read.resolve(result)
        else if (reads.length === 1) read.reject(error)
        else if (!isOvertaken) run([read])
      })
    } catch (error) {
      // Once there is a connection, the cause is a value that cannot be sent, which is one caller's fault alone.
      if (started > 0 && reads.length > 1) overtake()
      else for (const read of reads) read.reject(error)
    } finally {
      clearTimeout(timer)
      timer = undefined
    }
  }

  function flush(): void {
    const reads = waiting
    waiting = []
    const groups = new Map<number | undefined, { reads: Read[]; ms: number }>()
    for (const read of reads) {
      const { text, timeoutMs } = read.statement
      const ms = lastMs.get(text) ?? BUDGET_MS
      if (ms > BUDGET_MS / 2) {
        run([read])
        continue
      }
      const group = groups.get(timeoutMs) ?? { reads: [], ms: 0 }
      group.ms += ms
      if (group.reads.push(read) < MAX_READS_TOGETHER && group.ms < BUDGET_MS) groups.set(timeoutMs, group)
      else {
        groups.delete(timeoutMs)
        run(group.reads)
      }
    }
    for (const group of groups.values()) run(group.reads)
  }

  return (statement) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ statement, resolve, reject }) === 1) setImmediate(flush)
    })
}
