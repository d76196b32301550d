import { type Definition, DefinitionError, type EventRegistry, type HandlerScope, type Message } from '@tessaline/core'
import { isStorableName, NAME_RULE } from './names.ts'

/** What a subscriber's handler gets beside the event. */
export interface SubscriberScope extends HandlerScope {
  /** Aborts when the attempt times out, or the delivery passes to another process. */
  readonly signal: AbortSignal
  /** 1, and one more after each failure. */
  readonly attempt: number
}

export type SubscriberHandler<Event = Message> = (event: Event, scope: SubscriberScope) => unknown

export type EventName = (keyof EventRegistry & string) | (string & {})

/** The message of a registered event has its data, and for several names it narrows on `eventName`. */
export type MessageOf<Name extends string> = Name extends keyof EventRegistry
  ? Message<EventRegistry[Name]> & { readonly eventName: Name }
  : Message

export interface SubscriberOptions<Event = Message, Name extends string = EventName> {
  /** Its identity in the database. The default is its file's name, so set it before you rename the file. */
  readonly name?: string | undefined
  readonly event: Name | readonly Name[]
  readonly handler: SubscriberHandler<Event>
  /** Events with one key are handled one at a time, in order: a function, or a path such as `'data.id'`. */
  readonly orderBy?: string | ((event: Event) => string | number | bigint | null | undefined) | undefined
  /** How many deliveries may run at once across all processes. Without it, each process runs up to 64. */
  readonly concurrency?: number | undefined
  /** Attempts after the first. The default is 10. */
  readonly retries?: number | undefined
  /** The first delay, which then doubles. The default is 1 s. */
  readonly retryDelayMs?: number | undefined
  /** An attempt that takes longer has failed. The default is 5 minutes. */
  readonly timeoutMs?: number | undefined
}

export interface SubscriberDefinition extends Definition<'subscriber'>, Omit<SubscriberOptions, 'event'> {
  readonly events: readonly string[]
}

const LEAST = { concurrency: 1, retries: 0, retryDelayMs: 0, timeoutMs: 1 } as const
const OPTIONS = ['name', 'event', 'handler', 'orderBy', ...Object.keys(LEAST)]

function refuse(problem: string, fix: string): never {
  throw new DefinitionError(problem, { fix })
}

/** Declares a handler that gets each of these events at least once, after its command has committed. */
export function defineSubscriber<const Name extends EventName, _OnlyEverInferred>(
  options: SubscriberOptions<MessageOf<Name>, Name>,
): SubscriberDefinition
export function defineSubscriber<Data>(options: SubscriberOptions<Message<Data>>): SubscriberDefinition
export function defineSubscriber(options: SubscriberOptions<never>): SubscriberDefinition {
  const { event, ...rest } = (options ?? {}) as SubscriberOptions
  const events = [...new Set([event].flat())]
  if (events.length === 0 || events.some((name) => typeof name !== 'string' || name.trim() === '')) {
    refuse('Subscriber event must be non-empty', `set event: 'product.created'`)
  }
  if (typeof rest.handler !== 'function') {
    refuse('Subscriber handler must be a function', 'set handler: async (event, { command, log }) => {...}')
  }
  for (const name of rest.name === undefined ? events : [...events, rest.name]) {
    if (!isStorableName(name))
      refuse(`${JSON.stringify(name)} cannot name a subscriber or an event`, `use ${NAME_RULE}`)
  }
  for (const key of Object.keys(rest)) {
    if (!OPTIONS.includes(key)) refuse(`Subscriber has no option "${key}"`, `use one of ${OPTIONS.join(', ')}`)
  }
  for (const [key, least] of Object.entries(LEAST)) {
    const value = rest[key as keyof typeof LEAST]
    if (value !== undefined && !(Number.isSafeInteger(value) && value >= least)) {
      refuse(`Subscriber ${key} cannot be ${value}`, `set it to a whole number, ${least} or more`)
    }
  }
  const { orderBy } = rest
  if (orderBy !== undefined && typeof orderBy !== 'function' && !(typeof orderBy === 'string' && orderBy !== '')) {
    refuse('Subscriber orderBy must be a function or a path', 'set orderBy: (event) => event.data.id')
  }
  return { kind: 'subscriber', ...rest, events }
}
