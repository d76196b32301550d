import { AppError, type Message, type MessageMetadata, messageOf, newId, toWireJson } from '@tessaline/core'
import { isStorableName, NAME_RULE } from './names.ts'
import { type EventBatch, idPrefix } from './store/events.ts'

const LARGEST_BATCH = 250
const DEFAULT_MAX_EVENT_LENGTH = 2 ** 20

/** A new event. Its `source` is the prefix of its name and its `sourceId` is `data.id`, unless they are given. */
export function createMessage<Data>(
  eventName: string,
  data: Data,
  metadata?: Partial<Omit<MessageMetadata, 'id'>>,
): Message<Data> {
  const dot = eventName.indexOf('.')
  const id = (data as { id?: unknown } | null | undefined)?.id
  return {
    eventName,
    data,
    metadata: {
      id: newId(),
      timestamp: Date.now(),
      source: dot > 0 ? eventName.slice(0, dot) : eventName,
      sourceId: typeof id === 'string' || typeof id === 'number' ? String(id) : undefined,
      ...metadata,
    },
  }
}

function lineOf(message: Message, maxLength: number): string {
  const { eventName } = message
  if (!isStorableName(eventName)) throw new AppError('INVALID_DATA', `An event's name must be ${NAME_RULE}`)
  let line: string
  try {
    line = toWireJson(message)
  } catch (cause) {
    throw new AppError('INVALID_DATA', `The data of ${eventName} is not JSON: ${messageOf(cause)}`, { cause })
  }
  if (line.length <= maxLength) return line
  throw new AppError('LIMIT_EXCEEDED', `The event ${eventName} has ${line.length} characters; the most is ${maxLength}`)
}

/** Packs events, in order, into as few rows as the look-ups by id and by run allow. */
export function packEvents(messages: readonly Message[], maxLength = DEFAULT_MAX_EVENT_LENGTH): EventBatch[] {
  const batches: EventBatch[] = []
  let batch: EventBatch | undefined
  let prefix = ''
  let length = 0
  for (const message of messages) {
    const { id, runId } = message.metadata
    const line = lineOf(message, maxLength)
    const isFull = batch?.lines.length === LARGEST_BATCH || length > DEFAULT_MAX_EVENT_LENGTH
    if (!batch || isFull || batch.runId !== runId || !id.startsWith(prefix)) {
      batch = { id, runId, names: [], namePlaces: [], lines: [] }
      batches.push(batch)
      prefix = idPrefix(id)
      length = 0
    }
    if (id < batch.id) batch.id = id
    batch.namePlaces.push(batch.names.indexOf(message.eventName) + 1 || batch.names.push(message.eventName))
    batch.lines.push(line)
    length += line.length
  }
  return batches
}
