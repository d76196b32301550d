import type { IEventTransportPort } from '@tessaline/core'
import { type BullmqOptions, createBroker, FORGET } from './broker.ts'

/** Each subscriber has its own queue, so a process is never handed work that it has no handler for. */
const queueOf = (subscriber: string): string => `deliveries-${encodeURIComponent(subscriber)}`

/** Carries deliveries between machines as BullMQ jobs. */
export function bullmqTransport(options: BullmqOptions): IEventTransportPort {
  const broker = createBroker(options)
  return {
    name: 'bullmq',
    close: broker.close,

    async send(parcels) {
      const subscribers = new Set(parcels.map(({ subscriber }) => subscriber))
      const sends = [...subscribers].map((name) => {
        const own = parcels.filter(({ subscriber }) => subscriber === name)
        const jobs = own.map(({ deliveryIds }) => ({ name: 'parcel', data: deliveryIds, opts: FORGET }))
        return broker.withQueue(queueOf(name), (queue) => queue.addBulk(jobs))
      })
      await Promise.all(sends)
    },

    async receive(subscribers, take) {
      const stops = subscribers.map((subscriber) =>
        broker.work<string[]>(queueOf(subscriber), (deliveryIds) => take({ subscriber, deliveryIds })),
      )
      return async () => void (await Promise.all(stops.map((stop) => stop())))
    },
  }
}
