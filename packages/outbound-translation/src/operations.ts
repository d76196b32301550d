import { AppError, type IDatabasePort, type ItemOperations } from '@tessaline/core'
import { checkCursor, checkStatus, isSerialId, pageSize, toPage, type WorkQueue } from '@tessaline/work-queue'
import { itemDigest } from './digest.ts'
import type { Slice } from './slices.ts'
import { forgetResults } from './store/items.ts'
import { findItems, ITEM_STATUSES, readItem } from './store/listing.ts'

export function itemOperations(database: IDatabasePort, slices: readonly Slice[], queue: WorkQueue): ItemOperations {
  return {
    backlog: queue.backlog,
    activity: queue.activity,
    slices: () =>
      slices.map(({ name, origin, consumedEvents, subscriber, sourceNames, targetName, externalSystem }) => ({
        name,
        module: origin?.module,
        file: origin?.file,
        events: Object.keys(consumedEvents),
        subscriber,
        sourceNames,
        targetName,
        externalSystem,
      })),
    async list(filter = {}) {
      const { slice, itemId, eventId } = filter
      const size = pageSize(filter)
      const status = checkStatus(filter.status, ITEM_STATUSES)
      const names = slice === undefined ? slices.map(({ name }) => name) : [slice]
      const digests = itemId === undefined ? undefined : names.map((name) => itemDigest(name, itemId))
      const search = { slice, status, digests, eventId, before: checkCursor(filter) }
      return toPage(await findItems(database, search, size + 1), size, ({ id }) => id)
    },
    async get(id) {
      const item = isSerialId(id) ? await readItem(database, id) : undefined
      if (!item) throw new AppError('NOT_FOUND', `There is no outbound item "${id}"`)
      return item
    },
    async redrive({ ids: given, slice, repeatCall }) {
      const ids = given?.filter(isSerialId)
      if (repeatCall) await forgetResults(database, ids, slice)
      return queue.revive({ ids, queue: slice })
    },
  }
}
