import { type Message, toWireJson } from '@tessaline/core'
import { parseStored } from './parse-stored.ts'
import type { AnySlice } from './slice-definition.ts'

export interface Collected {
  readonly id: string
  /** As it is stored. */
  readonly json: unknown
  /** As `translate` gets it. */
  readonly item: unknown
}

/** The items that an event gives a slice. Throws if the event or an item fails its schema, or `collect` throws. */
export async function collectItems(slice: AnySlice, message: Message): Promise<Collected[]> {
  const { eventName, metadata } = message
  const schema = Object.hasOwn(slice.consumedEvents, eventName) ? slice.consumedEvents[eventName] : undefined
  if (!schema) return []
  const data = await parseStored(schema, message.data, `event "${eventName}" of slice "${slice.name}"`)
  const pairs: unknown = slice.collect({ ...message, data }, { sourceId: metadata.sourceId ?? metadata.id })
  if (pairs instanceof Promise) pairs.catch(() => {})
  if (!Array.isArray(pairs) || !pairs.every(isPair)) {
    throw new TypeError(
      `The collect of slice "${slice.name}" must return a list of [id, item] pairs with text ids, and cannot be async`,
    )
  }
  const collected: Collected[] = []
  for (const [id, payload] of pairs) {
    // The first payload under an id is final, so one that could never be read back must not be stored.
    const json: unknown = JSON.parse(toWireJson(payload))
    collected.push({ id, json, item: await parseItem(slice, json) })
  }
  return collected
}

export function parseItem(slice: AnySlice, json: unknown): Promise<unknown> {
  return parseStored(slice.outboundItem, json, `an item of slice "${slice.name}"`)
}

function isPair(pair: unknown): pair is [string, unknown] {
  return Array.isArray(pair) && pair.length === 2 && typeof pair[0] === 'string' && pair[0] !== ''
}
