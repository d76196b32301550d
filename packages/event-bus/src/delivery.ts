import type {
  Cause,
  HandlerScope,
  ICachePort,
  IClockPort,
  ILoggerPort,
  Message,
  SqlRunner,
  Telemetry,
} from '@tessaline/core'
import { backoffMs, DEFAULT_LEASE_MS, type Lease, type Outcome, type Queue, type WorkRow } from '@tessaline/work-queue'
import { DeliveryScope } from './delivery-scope.ts'
import { ClaimBusyError, type Host } from './make-idempotent.ts'
import { type EventSettings, REPORT_EVERY_MS } from './settings.ts'
import type { DeliveryRow } from './store/migrations.ts'
import { isStillWanted } from './store/subscriptions.ts'
import { orderingKey, type Subscriber } from './subscribers.ts'

export interface DeliveryContext {
  readonly database: SqlRunner
  readonly logger: ILoggerPort
  readonly clock: IClockPort
  readonly cache: ICachePort | undefined
  readonly settings: EventSettings
  readonly telemetry: Telemetry
  scope(cause: Cause, log: ILoggerPort): HandlerScope
}

const DEFAULT_TIMEOUT_MS = 300_000
const DEFAULT_MAX_DEPTH = 100
const BUSY_DELAY = { retryDelayMs: 250 }
const UNLISTED_DELAY = { retryDelayMs: 2000 }

export function causeIdOf(subscriber: string, event: Message): string {
  return `${subscriber}:${event.metadata.id}`
}

/** The queue whose work is to call one subscriber. */
export function queueFor(subscriber: Subscriber, context: DeliveryContext): Queue<DeliveryRow> {
  const { name, orderBy, concurrency, handler } = subscriber
  const { database, logger, clock, cache, settings, telemetry } = context
  const { maxDepth = DEFAULT_MAX_DEPTH, leaseMs = DEFAULT_LEASE_MS } = settings
  const events = new Set(subscriber.events)
  const host: Host = { name, cache, clock, leaseMs }
  const fieldsOf = (row: WorkRow, { eventName, metadata }: Message) => ({
    subscriber: name,
    deliveryId: row.id,
    eventName,
    eventId: metadata.id,
  })

  function scopeFor(row: WorkRow, event: Message, lease: Lease): DeliveryScope {
    return new DeliveryScope(host, lease, row.failures + 1, () => {
      const { id: eventId, depth = 0 } = event.metadata
      const cause: Cause = { kind: 'delivery', name, id: causeIdOf(name, event), eventId, depth }
      return context.scope(cause, logger.child(fieldsOf(row, event)))
    })
  }

  /** Another version of this subscriber asked for the event: a newer one that will take it, or one that is gone. */
  async function passOver(row: WorkRow, event: Message): Promise<Outcome> {
    if (await isStillWanted(database, name, event.eventName, 3 * REPORT_EVERY_MS)) {
      return { kind: 'later', ms: backoffMs(1, UNLISTED_DELAY) }
    }
    logger.info('Passed over an event that its subscriber no longer lists', fieldsOf(row, event))
    return { kind: 'done' }
  }

  return {
    name,
    concurrency,
    localConcurrency: concurrency ?? subscriber.localConcurrency ?? settings.localConcurrency,
    ordered: orderBy !== undefined,
    retries: subscriber.retries ?? settings.retries,
    retryDelayMs: subscriber.retryDelayMs ?? settings.retryDelayMs,
    timeoutMs: subscriber.timeoutMs ?? settings.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    keyOf:
      orderBy === undefined
        ? undefined
        : (row) => {
            try {
              return orderingKey(orderBy, JSON.parse(row.message))
            } catch {
              // The delivery asks again when it runs, and fails with the error.
              return undefined
            }
          },

    async handle(row, lease) {
      const event: Message = JSON.parse(row.message)
      const { depth = 0, traceparent, id } = event.metadata
      if (!events.has(event.eventName)) return passOver(row, event)
      if (depth >= maxDepth) {
        const error = `Stopped a chain of ${depth} events that each caused the next. Does ${name} feed itself through ${event.eventName}?`
        return { kind: 'failed', error, permanent: true }
      }
      if (orderBy !== undefined && row.key === null) orderingKey(orderBy, event)
      telemetry.lagged('delivery', name, row.waitedMs)
      const attributes = { 'tessaline.event.id': id, 'tessaline.event.name': event.eventName }
      try {
        await telemetry.trace('delivery', name, { traceparent, attributes }, async () =>
          handler(event, scopeFor(row, event, lease)),
        )
      } catch (error) {
        if (!(error instanceof ClaimBusyError)) throw error
        return { kind: 'later', ms: backoffMs(1, BUSY_DELAY) }
      }
    },

    onFailure(row, { error, isDead }) {
      const fields = { ...fieldsOf(row, JSON.parse(row.message)), attempt: row.failures + 1, err: error }
      if (isDead) {
        telemetry.gaveUp('delivery', name)
        logger.error('A delivery became a dead letter', fields)
      } else {
        telemetry.retried('delivery', name)
        logger.warn('A delivery failed, and will be retried', fields)
      }
    },
  }
}
