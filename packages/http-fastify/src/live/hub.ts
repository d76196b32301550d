import { createHash } from 'node:crypto'
import type { GraphAnswer, IApiPort, IClockPort, LiveSettings } from '@tessaline/core'
import { type Problem, reportProblem } from '../problem.ts'

const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 30_000

export interface Watcher {
  /** Called after each run that began while it watched, whether or not the result changed. */
  result(json: string, hash: string): void
  /** After a status of 500 or more the query is tried again. Any other waits for the next change. */
  problem(problem: Problem): void
}

export interface Watch {
  /** Asks for a fresh run, though nothing may have changed. */
  refresh(): void
  stop(): void
}

interface LiveQuery {
  readonly read: () => Promise<GraphAnswer>
  readonly watchers: Set<Watcher>
  entities: readonly string[]
  /** Its last run may have missed a change. */
  stale: boolean
  /** Running, or pausing after a run. */
  busy: boolean
  failures: number
  cancelPause: (() => void) | undefined
}

/** Runs live queries again when the change feed names an entity that they read. It keeps no result. */
export interface Hub {
  /** Resolves once no later commit can be missed. Call it before `watch`. */
  listen(): Promise<void>
  /** Watchers with one key share their runs. Each first hears of a run that began after it joined. */
  watch(key: string, read: () => Promise<GraphAnswer>, watcher: Watcher): Watch
  close(): Promise<void>
}

export function createHub(api: Pick<IApiPort, 'changes' | 'logger'>, settings: LiveSettings, clock: IClockPort): Hub {
  const queries = new Map<string, LiveQuery>()
  const readers = new Map<string, Set<LiveQuery>>()
  const due = new Set<LiveQuery>()
  // What a query reads is known only after a run, so each run is checked against the changes that it overlapped.
  const changedAt = new Map<string | null, number>()
  let changes = 0
  let running = 0
  let starting = false
  let listening: Promise<() => void> | undefined

  function onChange(entity: string | null): void {
    changedAt.set(entity, ++changes)
    for (const query of (entity === null ? queries.values() : readers.get(entity)) ?? []) markStale(query)
  }

  function markStale(query: LiveQuery): void {
    query.stale = true
    if (query.busy || query.watchers.size === 0) return
    due.add(query)
    if (starting) return
    starting = true
    // One commit names its entities one by one, and they should share a run.
    queueMicrotask(() => {
      starting = false
      startDue()
    })
  }

  function startDue(): void {
    for (const query of due) {
      if (running >= Math.max(settings.concurrency, 1)) return
      due.delete(query)
      void run(query)
    }
  }

  async function run(query: LiveQuery): Promise<void> {
    const seen = changes
    const startedAt = clock.now()
    const watchers = [...query.watchers]
    let pauseMs = settings.coalesceMs
    running++
    query.busy = true
    query.stale = false
    try {
      const { json, entities } = await query.read()
      index(query, query.watchers.size > 0 ? entities : [])
      query.failures = 0
      query.stale ||= [null, ...entities].some((entity) => (changedAt.get(entity) ?? 0) > seen)
      const hash = createHash('sha256').update(json).digest('base64url').slice(0, 22)
      for (const watcher of watchers) if (query.watchers.has(watcher)) watcher.result(json, hash)
    } catch (error) {
      const problem = reportProblem(error, api.logger)
      if (problem.status >= 500) {
        query.stale = true
        pauseMs = Math.min(FIRST_RETRY_MS * 2 ** query.failures++, LONGEST_RETRY_MS) * (1 - Math.random() / 4)
      }
      for (const watcher of watchers) if (query.watchers.has(watcher)) watcher.problem(problem)
    }
    running--
    // A slow query pauses for as long as it ran, so that steady writes cannot keep it on a connection for good.
    pause(query, Math.max(pauseMs, clock.now() - startedAt))
    startDue()
  }

  function pause(query: LiveQuery, ms: number): void {
    if (query.watchers.size === 0) return
    query.cancelPause = clock.after(ms, () => {
      query.busy = false
      if (query.stale) markStale(query)
    })
  }

  function index(query: LiveQuery, entities: readonly string[]): void {
    for (const entity of query.entities) readers.get(entity)?.delete(query)
    for (const entity of entities) readers.set(entity, (readers.get(entity) ?? new Set<LiveQuery>()).add(query))
    query.entities = entities
  }

  return {
    async listen() {
      listening ??= api.changes.watch(onChange).catch((error) => {
        listening = undefined
        throw error
      })
      await listening
    },

    watch(key, read, watcher) {
      const query: LiveQuery = queries.get(key) ?? {
        read,
        watchers: new Set(),
        entities: [],
        stale: true,
        busy: false,
        failures: 0,
        cancelPause: undefined,
      }
      queries.set(key, query)
      query.watchers.add(watcher)
      markStale(query)
      return {
        refresh: () => markStale(query),
        stop() {
          if (!query.watchers.delete(watcher) || query.watchers.size > 0) return
          query.cancelPause?.()
          queries.delete(key)
          due.delete(query)
          index(query, [])
        },
      }
    },

    async close() {
      const stop = await listening?.catch(() => undefined)
      stop?.()
    },
  }
}
