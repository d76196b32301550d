import type { IEventTransportPort, Parcel } from '@tessaline/core'
import { describe, expect, test } from 'vitest'
import { type OpenAdapter, openForTest } from './open-adapter.ts'

const PATIENCE = { timeout: 15_000 }
const parcelFor = (subscriber: string, ...deliveryIds: string[]): Parcel => ({ subscriber, deliveryIds })

/** What every `IEventTransportPort` must do. The adapters that one test opens must share their broker. */
export function eventTransportContract(title: string, open: OpenAdapter<IEventTransportPort>): void {
  async function receiver(subscribers: string[], after?: Promise<void>) {
    const taken: Parcel[] = []
    const stop = await (await openForTest(open)).receive(subscribers, async (parcel) => {
      taken.push(parcel)
      await after
    })
    return { taken, stop }
  }

  describe(`event transport contract: ${title}`, () => {
    test('gives each parcel to one receiver', async () => {
      const [first, second] = [await receiver(['mailer']), await receiver(['mailer'])]
      const ids = Array.from({ length: 50 }, (_, index) => String(100 + index))
      await (await openForTest(open)).send(ids.map((id) => parcelFor('mailer', id)))
      const taken = () => [...first.taken, ...second.taken].flatMap(({ deliveryIds }) => deliveryIds).sort()
      await expect.poll(taken, PATIENCE).toEqual(ids)
    })

    test('keeps a parcel until a process receives for its subscriber', async () => {
      const old = await receiver(['mailer'])
      await (await openForTest(open)).send([parcelFor('indexer', '1', '2'), parcelFor('mailer', '3')])
      await expect.poll(() => old.taken, PATIENCE).toEqual([parcelFor('mailer', '3')])
      const fresh = await receiver(['indexer'])
      await expect.poll(() => fresh.taken, PATIENCE).toEqual([parcelFor('indexer', '1', '2')])
    })

    test('carries any subscriber name', async () => {
      const names = ['123', 'order:1', 'a b/{c}', '📦'.repeat(100)]
      const { taken } = await receiver(names)
      await (await openForTest(open)).send(names.map((name) => parcelFor(name, '1')))
      await expect.poll(() => taken.map(({ subscriber }) => subscriber).sort(), PATIENCE).toEqual(names.toSorted())
    })

    test('passes over a receiver that is busy, for that subscriber alone', async () => {
      const sender = await openForTest(open)
      const busy = await receiver(['mailer', 'indexer'], new Promise(() => {}))
      await sender.send([parcelFor('mailer', '1')])
      await expect.poll(() => busy.taken, PATIENCE).toHaveLength(1)
      await sender.send([parcelFor('mailer', '2'), parcelFor('indexer', '3')])
      const idle = await receiver(['mailer'])
      await expect.poll(() => idle.taken, PATIENCE).toEqual([parcelFor('mailer', '2')])
      await expect.poll(() => busy.taken, PATIENCE).toEqual([parcelFor('mailer', '1'), parcelFor('indexer', '3')])
    })

    test('gives nothing to a receiver that has stopped', async () => {
      const stopped = await receiver(['mailer'])
      await stopped.stop()
      await (await openForTest(open)).send([parcelFor('mailer', '1')])
      const next = await receiver(['mailer'])
      await expect.poll(() => next.taken, PATIENCE).toHaveLength(1)
      expect(stopped.taken).toEqual([])
    })
  })
}
