import { toWireJson } from '@tessaline/core'

/** A handler's result as JSON, in which a Set is a list and a Map an object. It throws rather than leave data out. */
export function resultJson(result: unknown): string {
  const json = toWireJson(result)
  // JSON writes whatever it cannot see into as `{}`, so any other result is done.
  return json.includes('{}') && holdsInstance(result) ? JSON.stringify(result, toWireForm) : json
}

function holdsInstance(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || value instanceof Date) return false
  if (Array.isArray(value)) return value.some(holdsInstance)
  return (
    Object.getPrototypeOf(value) !== Object.prototype || 'toJSON' in value || Object.values(value).some(holdsInstance)
  )
}

function toWireForm(name: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value)
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  if (value instanceof Set) return [...value]
  if (value instanceof Map) return fieldsOf(value, name)
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1)
  // An error's message is left out on purpose, as it is from a 500.
  if (kind === 'Object' || kind === 'Error' || toWireJson(value) !== '{}') return value
  throw new TypeError(`The result has a ${kind} under "${name}", which JSON cannot hold. Return plain data`)
}

function fieldsOf(map: ReadonlyMap<unknown, unknown>, name: string): Record<string, unknown> {
  const fields: Record<string, unknown> = Object.create(null)
  for (const [key, item] of map) {
    const text: unknown = key instanceof Date ? key.toJSON() : Object(key) === key ? undefined : String(key)
    if (typeof text !== 'string' || text in fields) {
      throw new TypeError(`The result has a Map under "${name}" whose keys are not distinct as text. Return [...map]`)
    }
    fields[text] = item
  }
  return fields
}
