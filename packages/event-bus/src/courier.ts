import type { IEventTransportPort, ILoggerPort, Parcel } from '@tessaline/core'

/** Small enough that a burst is shared among workers. */
const LARGEST_PARCEL = 250

/** Hands committed deliveries to the transport. What is committed during one send goes in the next. */
export class Courier {
  readonly #transport: IEventTransportPort
  readonly #logger: ILoggerPort
  readonly #fallBack: (subscriber: string) => void
  #waiting = new Map<string, string[]>()
  #sending: Promise<void> | undefined
  #isDown = false

  constructor(transport: IEventTransportPort, logger: ILoggerPort, fallBack: (subscriber: string) => void) {
    this.#transport = transport
    this.#logger = logger
    this.#fallBack = fallBack
  }

  add({ subscriber, deliveryIds }: Parcel): void {
    const ids = this.#waiting.get(subscriber)
    if (ids) ids.push(...deliveryIds)
    else this.#waiting.set(subscriber, [...deliveryIds])
    if (this.#isDown) this.#fallBack(subscriber)
    this.#sending ??= Promise.resolve().then(() => this.#sendAll())
  }

  async flush(): Promise<void> {
    await this.#sending
  }

  async #sendAll(): Promise<void> {
    while (this.#waiting.size > 0) {
      const waiting = this.#waiting
      this.#waiting = new Map()
      try {
        await this.#transport.send([...waiting].flatMap(([subscriber, ids]) => toParcels(subscriber, ids)))
        if (this.#isDown) this.#logger.info('The event transport is available again')
        this.#isDown = false
      } catch (err) {
        if (!this.#isDown) this.#logger.warn('The event transport failed, so events go through the database', { err })
        this.#isDown = true
        for (const subscriber of [...waiting.keys(), ...this.#waiting.keys()]) this.#fallBack(subscriber)
        this.#waiting.clear()
      }
    }
    this.#sending = undefined
  }
}

function toParcels(subscriber: string, ids: readonly string[]): Parcel[] {
  return Array.from({ length: Math.ceil(ids.length / LARGEST_PARCEL) }, (_, index) => ({
    subscriber,
    deliveryIds: ids.slice(index * LARGEST_PARCEL, (index + 1) * LARGEST_PARCEL),
  }))
}
