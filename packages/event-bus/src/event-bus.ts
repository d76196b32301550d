import {
  bareScope,
  type Cause,
  createTelemetry,
  type Definition,
  type DeliveryOperations,
  type HandlerScope,
  type ICachePort,
  type IClockPort,
  type IDatabasePort,
  type IEventTransportPort,
  type ILoggerPort,
  type IOutboxPort,
  type ISubscribingPort,
  type Message,
  type OutboxWrite,
  type QueryResult,
  systemClock,
  type Worker,
} from '@tessaline/core'
import { createWorkQueue, Poller, type WorkQueue } from '@tessaline/work-queue'
import { Courier } from './courier.ts'
import { queueFor } from './delivery.ts'
import { createOperations } from './operations.ts'
import { packEvents } from './outbox.ts'
import { type EventSettings, REPORT_EVERY_MS } from './settings.ts'
import { insertBatch, parcelsMadeBy, pruneEvents } from './store/events.ts'
import { DELIVERY_TABLE } from './store/migrations.ts'
import { storeSubscriptions } from './store/subscriptions.ts'
import { addSubscriber, collectSubscribers } from './subscribers.ts'

export interface EventBusOptions {
  readonly database: IDatabasePort
  /** Those of other kinds are passed over. */
  readonly definitions: readonly Definition[]
  readonly logger: ILoggerPort
  readonly clock?: IClockPort | undefined
  /** For `makeIdempotent`. */
  readonly cache?: ICachePort | undefined
  readonly transport?: IEventTransportPort | undefined
  /** Builds what a handler gets. Without it, handlers have a `log`, and no `command` or `query`. */
  readonly scope?: ((cause: Cause, log: ILoggerPort) => HandlerScope) | undefined
  readonly settings?: EventSettings | undefined
}

export interface EventBus extends IOutboxPort, ISubscribingPort, Worker {
  /** Stores this process's subscriptions. From then on, every process makes deliveries for them. `start` calls it. */
  register(): Promise<void>
  /** Commits these events in a transaction of their own. To commit them with other writes, use `append`. */
  publish(messages: Message | readonly Message[]): Promise<void>
  /** Stops, and passes on what is still waiting for the transport. It leaves the adapters open. */
  close(): Promise<void>
  readonly operations: DeliveryOperations
}

export function createEventBus(options: EventBusOptions): EventBus {
  const {
    database,
    logger,
    cache,
    transport,
    clock = systemClock,
    scope = bareScope('createEventBus'),
    settings = {},
  } = options
  const subscribers = collectSubscribers(options.definitions)
  const courier = transport && new Courier(transport, logger, (subscriber) => work().wake(subscriber))
  const reporter = new Poller(clock, REPORT_EVERY_MS, () =>
    report().catch((err) => logger.warn('Could not report the subscriptions', { err })),
  )
  let workQueue: WorkQueue | undefined
  let isRegistered = false
  let receiving: Promise<() => Promise<void>> | undefined

  // Made on first use, when other engines have added their subscriptions.
  function work(): WorkQueue {
    if (workQueue) return workQueue
    const context = { database, logger, clock, cache, settings, scope, telemetry: createTelemetry() }
    const queues = [...subscribers.values()].map((subscriber) => queueFor(subscriber, context))
    const prune = (retentionMs: number) => pruneEvents(database, retentionMs)
    workQueue = createWorkQueue({ database, logger, clock, settings, table: DELIVERY_TABLE, queues, prune })
    return workQueue
  }

  function report(): Promise<void> {
    const rows = [...subscribers.values()].flatMap(({ name, events, orderBy }) =>
      events.map((eventName) => ({ subscriber: name, eventName, isOrdered: orderBy !== undefined })),
    )
    return storeSubscriptions(database, rows)
  }

  async function register(): Promise<void> {
    work()
    await report()
    isRegistered = true
  }

  function committed(results?: readonly QueryResult[]): void {
    if (!results) for (const name of subscribers.keys()) work().wake(name)
    for (const parcel of results?.flatMap(parcelsMadeBy) ?? []) {
      if (courier) courier.add(parcel)
      else work().wake(parcel.subscriber)
    }
  }

  function append(messages: readonly Message[]): OutboxWrite {
    const statements = packEvents(messages, settings.maxEventLength).map(insertBatch)
    return { statements, committed: statements.length > 0 ? committed : () => {} }
  }

  async function stop(stopOptions?: { graceMs?: number }): Promise<void> {
    const stopReceiving = receiving
    receiving = undefined
    await Promise.all([workQueue?.stop(stopOptions), reporter.stop(), stopReceiving?.then((end) => end())])
  }

  return {
    register,
    append,
    stop,
    settle: () => work().settle(),
    operations: createOperations(database, work, (name) => subscribers.has(name)),

    subscribe({ handle, events, ...rest }) {
      if (workQueue) throw new Error(`The subscription "${rest.name}" must be made before the event bus is used`)
      addSubscriber(subscribers, { ...rest, events: [...new Set(events)], handler: (event) => handle(event) })
    },

    async publish(messages) {
      const { statements } = append([messages].flat())
      const [only] = statements
      const isAlone = only && statements.length === 1
      committed(isAlone ? [await database.query(only)] : await database.begin().commit(statements))
    },

    async start() {
      if (!isRegistered) await register()
      await work().start()
      reporter.start({ atOnce: false })
      receiving ??= transport?.receive([...subscribers.keys()], (parcel) =>
        work().take(parcel.subscriber, parcel.deliveryIds),
      )
      await receiving
    },

    async close() {
      await stop()
      await courier?.flush()
    },
  }
}
