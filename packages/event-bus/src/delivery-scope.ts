import type { HandlerScope } from '@tessaline/core'
import type { Lease } from '@tessaline/work-queue'
import type { SubscriberScope } from './define-subscriber.ts'
import { HOST, type Host } from './make-idempotent.ts'

/** What a handler gets. Its parts are made on first use, since they cost more than all the rest of a delivery. */
export class DeliveryScope implements SubscriberScope {
  // Own properties survive a spread. The getters are shared, since those of an object literal burden the collector.
  static readonly #getters = Object.entries({
    signal: (scope: DeliveryScope) => scope.#lease.signal,
    command: (scope: DeliveryScope) => scope.#services().command,
    query: (scope: DeliveryScope) => scope.#services().query,
    log: (scope: DeliveryScope) => scope.#services().log,
  }).map(([name, read]) => ({
    name,
    enumerable: true,
    get(this: DeliveryScope) {
      return read(this)
    },
  }))

  declare readonly signal: AbortSignal
  declare readonly command: HandlerScope['command']
  declare readonly query: HandlerScope['query']
  declare readonly log: HandlerScope['log']
  readonly attempt: number
  readonly [HOST]: Host
  readonly #lease: Lease
  readonly #build: () => HandlerScope
  #built: HandlerScope | undefined

  constructor(host: Host, lease: Lease, attempt: number, build: () => HandlerScope) {
    this[HOST] = host
    this.attempt = attempt
    this.#lease = lease
    this.#build = build
    for (const getter of DeliveryScope.#getters) Object.defineProperty(this, getter.name, getter)
  }

  #services(): HandlerScope {
    this.#built ??= this.#build()
    return this.#built
  }
}
