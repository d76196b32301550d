import { sqlAdapterMigrations, sqlCache } from '@tessaline/adapter-sql'
import {
  type Capabilities,
  type Catalog,
  type Cause,
  createChangeFeed,
  type Definition,
  type HandlerScope,
  type IClockPort,
  type ILoggerPort,
} from '@tessaline/core'
import { createEventBus, eventBusMigrations } from '@tessaline/event-bus'
import { createOutbound, outboundMigrations } from '@tessaline/outbound-translation'
import { createQueryEngine } from '@tessaline/query-engine'
import { createScheduler, schedulerMigrations } from '@tessaline/scheduler'
import { createWorkflowRuntime, workflowMigrations } from '@tessaline/workflow-runtime'
import type { Ports } from './adapters.ts'
import type { App } from './app.ts'
import type { AppConfig } from './config.ts'

export const ENGINE_MIGRATIONS = [
  sqlAdapterMigrations,
  ...eventBusMigrations,
  ...workflowMigrations,
  ...schedulerMigrations,
  ...outboundMigrations,
]

interface Wiring {
  readonly ports: Omit<Ports, 'auth' | 'cache'>
  readonly catalog: Catalog
  readonly definitions: readonly Definition[]
  readonly capabilities: Capabilities
  readonly clock: IClockPort
  /** Encrypts the results that wait for the run route. */
  readonly secret?: string | undefined
  readonly settings?: AppConfig['settings']
  /** Handed to resolvers. It is filled in once the engines exist. */
  readonly app: App
}

/** Builds the five engines, and gives each the ports that the others provide. */
export function createEngines({
  ports,
  catalog,
  definitions,
  capabilities,
  clock,
  secret,
  settings = {},
  app,
}: Wiring) {
  const { database, logger, locking } = ports
  // The default of makeIdempotent, whatever the cache port is: losing Redis must not double any work.
  const cache = sqlCache(database)
  const shared = { database, catalog, definitions, logger, clock }
  const changes = createChangeFeed(database)
  const reading = createQueryEngine({ ...shared, app })
  const { query } = reading
  const scope = (cause: Cause, log: ILoggerPort): HandlerScope => ({ command: commands.callables(cause), query, log })
  const events = createEventBus({ ...shared, cache, transport: ports.eventTransport, scope, settings: settings.events })
  const commands = createWorkflowRuntime({
    ...shared,
    reading,
    outbox: events,
    changes,
    capabilities,
    secret,
    settings: settings.commands,
  })
  const jobs = createScheduler({ ...shared, locking, waker: ports.scheduler, scope, settings: settings.jobs })
  const outbound = createOutbound({ ...shared, events, commands, query, capabilities, settings: settings.outbound })
  return { reading, commands, events, jobs, outbound, changes, scope }
}

export type Engines = ReturnType<typeof createEngines>
