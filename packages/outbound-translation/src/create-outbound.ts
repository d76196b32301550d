import {
  buildCatalog,
  type Capabilities,
  type Catalog,
  createTelemetry,
  type Definition,
  guardCapabilities,
  type IClockPort,
  type ICommandPort,
  type IDatabasePort,
  type ILoggerPort,
  type ISubscribingPort,
  type ItemOperations,
  notProvided,
  type QueryService,
  systemClock,
  type Worker,
} from '@tessaline/core'
import { createWorkQueue, type WorkSettings } from '@tessaline/work-queue'
import { itemOperations } from './operations.ts'
import { sliceQueue } from './slice-queue.ts'
import { slicesIn } from './slices.ts'
import { ITEMS } from './store/items.ts'
import { todoListOf } from './todo-list.ts'

export interface OutboundSettings extends WorkSettings {
  /** How many calls one process makes at once for a slice whose `concurrency` is not a number. The default is 64. */
  readonly localConcurrency?: number | undefined
}

export interface OutboundOptions {
  readonly database: IDatabasePort
  /** Needed for `sourceNames`. */
  readonly catalog?: Catalog | undefined
  readonly definitions: readonly Definition[]
  readonly logger: ILoggerPort
  readonly clock?: IClockPort | undefined
  /** Each slice subscribes here at once, so the bus must register its subscriptions afterwards. */
  readonly events: ISubscribingPort
  /** Needed for `targetName`. */
  readonly commands?: ICommandPort | undefined
  readonly query?: QueryService | undefined
  readonly capabilities?: Capabilities | undefined
  readonly settings?: OutboundSettings | undefined
}

export interface Outbound extends Worker {
  readonly operations: ItemOperations
}

const DEFAULT_POLL_MS = 1000
/** These deliveries share one insert, so many at once cost no more connections than one. */
const COLLECTED_AT_ONCE = 1000

/** Runs the slices among the definitions. Any number of processes may share the database. */
export function createOutbound(options: OutboundOptions): Outbound {
  const { database, logger, clock = systemClock, events, settings = {} } = options
  const {
    catalog = buildCatalog([]),
    capabilities = guardCapabilities({}),
    commands = notProvided<ICommandPort>('command to target', 'give createOutbound a workflow runtime as its commands'),
    query = notProvided<QueryService>('query', 'give createOutbound a query'),
  } = options
  const slices = slicesIn({ definitions: options.definitions, catalog, commands })
  const telemetry = createTelemetry()
  const timeouts = new Set<() => void>()
  const { localConcurrency } = settings
  const shared = { logger, clock, capabilities, commands, query, telemetry, timeouts, localConcurrency }
  const pollMs = Math.min(settings.pollMs ?? DEFAULT_POLL_MS, ...slices.map((slice) => slice.heartbeatInterval * 1000))
  const queue = createWorkQueue({
    database,
    logger,
    clock,
    settings: { ...settings, pollMs },
    table: ITEMS,
    queues: slices.map((slice) => sliceQueue(slice, shared)),
  })
  for (const slice of slices) {
    events.subscribe({
      name: slice.subscriber,
      events: Object.keys(slice.consumedEvents),
      localConcurrency: COLLECTED_AT_ONCE,
      handle: todoListOf(slice, { database, logger, telemetry, onAdded: () => queue.wake(slice.name) }),
    })
  }
  return {
    operations: itemOperations(database, slices, queue),
    start: async () => (slices.length > 0 ? queue.start() : undefined),
    async stop(grace) {
      await queue.stop(grace)
      for (const cancel of timeouts) cancel()
      timeouts.clear()
    },
    settle: queue.settle,
  }
}
