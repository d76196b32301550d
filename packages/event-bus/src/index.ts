export {
  defineSubscriber,
  type EventName,
  type MessageOf,
  type SubscriberDefinition,
  type SubscriberHandler,
  type SubscriberOptions,
  type SubscriberScope,
} from './define-subscriber.ts'
export { createEventBus, type EventBus, type EventBusOptions } from './event-bus.ts'
export { type IdempotentOptions, makeIdempotent } from './make-idempotent.ts'
export { createMessage } from './outbox.ts'
export type { EventSettings } from './settings.ts'
export { eventBusMigrations } from './store/migrations.ts'
export { subscriberName } from './subscribers.ts'
