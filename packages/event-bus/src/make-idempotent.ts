import { randomUUID } from 'node:crypto'
import { AppError, DefinitionError, type ICachePort, type IClockPort, type Message, systemClock } from '@tessaline/core'
import { DEFAULT_LEASE_MS, Poller } from '@tessaline/work-queue'
import type { SubscriberHandler, SubscriberScope } from './define-subscriber.ts'

export interface IdempotentOptions<Event = Message> {
  /** Events with one key are handled once by this subscriber. The default is the event's id. */
  readonly keyFn?: ((event: Event) => string | number) | undefined
  /** How long a handled key is remembered, in milliseconds. The default is 24 hours. */
  readonly ttl?: number | undefined
}

/** Under this key, a scope tells `makeIdempotent` about the subscriber that it wraps. */
export const HOST = Symbol.for('tessaline.subscriber')

export interface Host {
  readonly name: string
  readonly cache: ICachePort | undefined
  readonly clock: IClockPort
  readonly leaseMs: number
}

/** Another delivery holds the key. The bus reschedules this one, and counts no failure. */
export class ClaimBusyError extends AppError {
  constructor() {
    super('CONFLICT', 'Another delivery with the same key is being handled')
  }
}

const NO_HOST: Host = { name: '', cache: undefined, clock: systemClock, leaseMs: DEFAULT_LEASE_MS }
const DONE = 'done'
const DAY_MS = 86_400_000

/** Runs the handler once for each key. A key is done only when the handler has returned, never after a crash. */
export function makeIdempotent<Event extends Message = Message>(
  handler: SubscriberHandler<Event>,
  options?: IdempotentOptions<Event>,
): SubscriberHandler<Event>
export function makeIdempotent<Event extends Message = Message>(
  cache: ICachePort | undefined,
  handler: SubscriberHandler<Event>,
  options?: IdempotentOptions<Event>,
): SubscriberHandler<Event>
export function makeIdempotent(...given: unknown[]): SubscriberHandler {
  const [ownCache, handler, { keyFn = (event: Message) => event.metadata.id, ttl = DAY_MS } = {}] = (
    typeof given[0] === 'function' ? [undefined, ...given] : given
  ) as [ICachePort | undefined, SubscriberHandler, IdempotentOptions?]
  if (typeof handler !== 'function') {
    throw new DefinitionError('Subscriber handler must be a function', {
      fix: 'write makeIdempotent(async (event) => {...})',
    })
  }
  if (!(ttl > 0 && Number.isFinite(ttl))) {
    throw new DefinitionError(`makeIdempotent ttl cannot be ${ttl}`, { fix: 'set it to a number of milliseconds' })
  }

  return async (event, scope: SubscriberScope & { [HOST]?: Host }) => {
    const { name, clock, leaseMs, cache: hostCache } = scope?.[HOST] ?? NO_HOST
    const cache = ownCache ?? hostCache
    if (!cache) throw new Error('makeIdempotent has no cache: pass one to it, or to createEventBus')
    const own = keyFn(event)
    if (own === undefined || own === null)
      throw new Error(`The keyFn of makeIdempotent gave ${own} for ${event.eventName}`)
    const key = `idempotent:${JSON.stringify([name, String(own)])}`
    const claim = { value: randomUUID(), ttl: leaseMs }
    if (!(await cache.setIfAbsent(key, claim.value, claim.ttl))) {
      if ((await cache.get(key)) === DONE) return
      throw new ClaimBusyError()
    }
    const warn = (err: unknown): void => scope?.log?.warn('Could not update an idempotency key', { err })
    const renewal = new Poller(clock, leaseMs / 4, async () => {
      // A handler that hangs past its time-out must not keep its own retry out for ever.
      if (scope?.signal?.aborted) void renewal.stop()
      else await cache.replace(key, claim.value, claim).catch(warn)
    })
    renewal.start({ atOnce: false })
    try {
      await handler(event, scope)
      await cache.set(key, DONE, ttl).catch(warn)
    } catch (error) {
      await cache.replace(key, claim.value, undefined).catch(warn)
      throw error
    } finally {
      await renewal.stop()
    }
  }
}
