import { hash } from 'node:crypto'

/** A text's hash in the form of a UUID (version 8), which is what services accept as an idempotency key. */
function uuidOf(text: string): string {
  const hex = hash('sha256', text)
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(12, 15)}-8${hex.slice(15, 18)}-${hex.slice(18, 30)}`
}

/** An item's identity and its idempotency key. It must never change, or stored ids would be forgotten. */
export function itemDigest(slice: string, itemId: string): string {
  return uuidOf(JSON.stringify([slice, itemId]))
}

/** Equal for equal JSON values, whatever the order of their keys. */
export function fingerprint(json: unknown): string {
  return uuidOf(JSON.stringify(json, (_key, value) => (isRecord(value) ? sortedByKey(value) : value)))
}

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
const sortedByKey = (record: object) => Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)))
