/**
 * JSON text in the wire form: a `Date` is its ISO string, a bigint its digits, a `Set` a list and a `Map` an object. It
 * throws rather than leave data out.
 */
export function toWireJson(value: unknown): string {
  const json = stringify(value)
  // JSON writes whatever it cannot see into as `{}`, so any other text is done.
  return json.includes('{}') && holdsInstance(value) ? JSON.stringify(value, toWireForm) : json
}

function stringify(value: unknown): string {
  try {
    return JSON.stringify(value) ?? 'null'
  } catch {
    // A replacer takes JSON.stringify off its fast path, so it is kept for values that need one.
    return JSON.stringify(value, (_key, item) => (typeof item === 'bigint' ? item.toString() : item))
  }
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
  if (kind === 'Object' || kind === 'Error' || stringify(value) !== '{}') return value
  throw new TypeError(`There is a ${kind} under "${name}", which JSON cannot hold. Use plain data`)
}

function fieldsOf(map: ReadonlyMap<unknown, unknown>, name: string): Record<string, unknown> {
  const fields: Record<string, unknown> = Object.create(null)
  for (const [key, item] of map) {
    const text: unknown = key instanceof Date ? key.toJSON() : Object(key) === key ? undefined : String(key)
    if (typeof text !== 'string' || text in fields) {
      throw new TypeError(`There is a Map under "${name}" whose keys are not distinct as text. Use [...map]`)
    }
    fields[text] = item
  }
  return fields
}
