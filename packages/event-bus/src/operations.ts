import {
  AppError,
  type Delivery,
  type DeliveryOperations,
  type DeliverySelection,
  type IDatabasePort,
  type Message,
} from '@tessaline/core'
import {
  checkCursor,
  checkStatus,
  type DeadRows,
  isSerialId,
  pageSize,
  toPage,
  type WorkQueue,
} from '@tessaline/work-queue'
import { causeIdOf } from './delivery.ts'
import { isStorableName } from './names.ts'
import { deleteDead, findDeliveries, STATUS_CONDITIONS, type StoredDelivery } from './store/deliveries.ts'
import { findEvent, listBatches, messagesOf, parcelsOf } from './store/events.ts'
import { readSubscribers, removeSubscriber } from './store/subscriptions.ts'

/** A name or an id that could never have been stored matches nothing. */
const canMatch = (...texts: (string | undefined)[]): boolean =>
  texts.every((text) => text === undefined || isStorableName(text))

function toDelivery({ message, ...stored }: StoredDelivery): Delivery {
  const event: Message = JSON.parse(message)
  return { ...stored, event, causeId: causeIdOf(stored.subscriber, event) }
}

function toDeadRows(selection: DeliverySelection): DeadRows {
  if (typeof selection === 'string' || Array.isArray(selection)) return { ids: [selection].flat().filter(isSerialId) }
  const { subscriber, ...rest } = selection as { subscriber?: string }
  const [unknown] = Object.entries(rest).find(([, value]) => value !== undefined) ?? []
  if (unknown) throw new AppError('INVALID_DATA', `Deliveries are chosen by id or by subscriber, not by "${unknown}"`)
  return canMatch(subscriber) ? { queue: subscriber } : { ids: [] }
}

export function createOperations(
  database: IDatabasePort,
  work: () => WorkQueue,
  isDefined: (subscriber: string) => boolean,
): DeliveryOperations {
  return {
    backlog: () => work().backlog(),
    activity: (window) => work().activity(window),
    redrive: async (selection) => work().revive(toDeadRows(selection)),
    discard: async (selection) => deleteDead(database, toDeadRows(selection)),

    async list(filter = {}) {
      const { subscriber, eventId } = filter
      const status = checkStatus(filter.status, STATUS_CONDITIONS)
      const cursor = checkCursor(filter)
      const size = pageSize(filter)
      if (!canMatch(subscriber, eventId)) return { rows: [] }
      const search = { status, subscriber, before: cursor, limit: size + 1 }
      if (eventId === undefined) {
        return toPage((await findDeliveries(database, search)).map(toDelivery), size, ({ id }) => id)
      }
      const found = await findEvent(database, eventId)
      const ids = parcelsOf(found?.batch.deliveries).flatMap(({ deliveryIds }) => deliveryIds)
      const mentioning = await findDeliveries(database, { ...search, near: ids, containing: eventId, limit: undefined })
      const own = mentioning.map(toDelivery).filter(({ event }) => event.metadata.id === eventId)
      return toPage(own, size, ({ id }) => id)
    },

    async get(id) {
      const near = isSerialId(id) ? await findDeliveries(database, { near: [id] }) : []
      const found = near.find((delivery) => delivery.id === id)
      return found && toDelivery(found)
    },

    async listEvents(filter = {}) {
      const size = pageSize(filter)
      // A cursor is a place in a batch, and then the batch.
      const [, place, from] = /^(\d+):(.+)$/.exec(filter.cursor ?? '') ?? []
      if (filter.cursor !== undefined && !isStorableName(from))
        throw new AppError('INVALID_DATA', 'The cursor is not one that this list gave')
      if (!canMatch(filter.name, filter.runId)) return { rows: [] }
      const found: { message: Message; cursor: string }[] = []
      for (const batch of await listBatches(database, filter, from, size + 2)) {
        if (found.length > size) break
        const events = messagesOf(batch).map((message, index) => ({ message, cursor: `${index}:${batch.id}` }))
        const unseen = batch.id === from ? events.slice(0, Number(place)) : events
        found.push(
          ...unseen.reverse().filter(({ message }) => (filter.name ?? message.eventName) === message.eventName),
        )
      }
      const page = toPage(found, size, ({ cursor }) => cursor)
      return { ...page, rows: page.rows.map(({ message }) => message) }
    },

    getEvent: async (id) => (canMatch(id) ? (await findEvent(database, id))?.message : undefined),

    listSubscribers: async () =>
      (await readSubscribers(database)).map((row) => ({ ...row, isDefined: isDefined(row.name) })),

    async unsubscribe(subscriber) {
      if (isDefined(subscriber)) {
        throw new AppError('CONFLICT', `The subscriber "${subscriber}" is still defined: remove it from the code first`)
      }
      return canMatch(subscriber) && removeSubscriber(database, subscriber)
    },
  }
}
