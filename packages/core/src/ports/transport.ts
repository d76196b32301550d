import type { Adapter } from './adapter.ts'

/** Some committed deliveries for one subscriber. */
export interface Parcel {
  readonly subscriber: string
  readonly deliveryIds: readonly string[]
}

/**
 * Carries deliveries from the process that committed them to a worker, which leases them in the database before it runs
 * them. So a doubled parcel does no harm, and a lost one only waits for the next poll. Without a transport, workers
 * take deliveries straight from the outbox table.
 */
export interface IEventTransportPort extends Adapter {
  /** A parcel is kept until a process receives for its subscriber. Fails soon if the transport is down. */
  send(parcels: readonly Parcel[]): Promise<void>
  /**
   * Gives each parcel for these subscribers to one of the processes that receive for it. While a subscriber's `take` is
   * pending, its further parcels go to other processes. Gives a function that stops receiving.
   */
  receive(subscribers: readonly string[], take: (parcel: Parcel) => Promise<void>): Promise<() => Promise<void>>
}
