import { memoryLogger } from '@tessaline/adapter-memory'
import { sqlAdapterMigrations, sqlCache } from '@tessaline/adapter-sql'
import { type Definition, type IDatabasePort, migrateEngines } from '@tessaline/core'
import { afterEach, beforeAll } from 'vitest'
import { createEventBus, type EventBus, type EventBusOptions, eventBusMigrations } from './index.ts'

export const migrate = (database: IDatabasePort) =>
  migrateEngines(database, [...eventBusMigrations, sqlAdapterMigrations])

export function gate() {
  let open = (): void => {}
  const opened = new Promise<void>((resolve) => {
    open = resolve
  })
  return { open, opened }
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index + 1)

/** One database for a suite, emptied after each test, and buses on it that stand for separate processes. */
export function useBuses(open: () => Promise<IDatabasePort>) {
  const buses: EventBus[] = []
  const logger = memoryLogger()
  let database: IDatabasePort
  beforeAll(async () => {
    database = await open()
    await migrate(database)
  })
  afterEach(async () => {
    await Promise.all(buses.splice(0).map((bus) => bus.stop({ graceMs: 0 })))
    const tables = ['delivery', 'event_batch', 'subscription', 'work_activity']
    for (const table of tables) await database.query({ text: `delete from tessaline.${table}` })
    logger.lines.length = 0
  })
  function create(definitions: Definition[] = [], options: Partial<EventBusOptions> = {}): EventBus {
    const settings = { retryDelayMs: 5, pollMs: 100, ...options.settings }
    const bus = createEventBus({ database, definitions, logger, cache: sqlCache(database), ...options, settings })
    buses.push(bus)
    return bus
  }
  return {
    logger,
    create,
    database: () => database,
    sql: async (text: string) => (await database.query({ text })).rows,
    async start(...args: Parameters<typeof create>): Promise<EventBus> {
      const bus = create(...args)
      await bus.start()
      return bus
    },
  }
}
