import { type Definition, DefinitionError, type Message, toWireJson } from '@tessaline/core'
import type { SubscriberDefinition } from './define-subscriber.ts'

/** A subscriber with its name settled. */
export interface Subscriber extends Omit<SubscriberDefinition, 'kind'> {
  readonly name: string
  readonly localConcurrency?: number | undefined
}

/** A subscriber's identity: its `name`, or else the name of its file. */
export function subscriberName({ name, origin }: Pick<SubscriberDefinition, 'name' | 'origin'>): string | undefined {
  return name ?? origin?.file?.replace(/^.*[\\/]/, '').replace(/\.[cm]?[jt]sx?$/, '')
}

export function addSubscriber(subscribers: Map<string, Subscriber>, subscriber: Subscriber): void {
  const other = subscribers.get(subscriber.name)
  if (other) {
    const where = other.origin?.file ? `, here and in ${other.origin.file}` : ''
    throw new DefinitionError(`Two subscribers are named "${subscriber.name}"${where}`, {
      fix: 'give each a name of its own',
      file: subscriber.origin?.file,
    })
  }
  subscribers.set(subscriber.name, subscriber)
}

export function collectSubscribers(definitions: readonly Definition[]): Map<string, Subscriber> {
  const subscribers = new Map<string, Subscriber>()
  for (const definition of definitions) {
    if (definition.kind !== 'subscriber') continue
    const subscriber = definition as SubscriberDefinition
    const name = subscriberName(subscriber)
    if (name === undefined) {
      throw new DefinitionError(
        `The subscriber to ${subscriber.events.join(', ')} has no name, and no file to give it one`,
        {
          fix: `add name: 'my-subscriber'`,
        },
      )
    }
    addSubscriber(subscribers, { ...subscriber, name })
  }
  return subscribers
}

/** The ordering key of an event, or `undefined` if it has none. A path that starts with neither part is inside `data`. */
export function orderingKey(orderBy: NonNullable<Subscriber['orderBy']>, event: Message): string | undefined {
  let key: unknown
  if (typeof orderBy === 'function') key = orderBy(event)
  else {
    key = /^(data|metadata|eventName)(\.|$)/.test(orderBy) ? event : event.data
    for (const part of orderBy.split('.')) key = (key as Record<string, unknown> | null | undefined)?.[part]
  }
  if (key === undefined || key === null) return undefined
  return typeof key === 'object' ? toWireJson(key) : String(key)
}
