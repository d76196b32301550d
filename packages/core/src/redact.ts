import type { Catalog } from './model/catalog.ts'
import { nameKey } from './names.ts'

const HIDDEN = '[redacted]'
const MAX_DEPTH = 12

const CREDENTIAL_KEY =
  /pass(word|wd|phrase)|secret|authorization|cookie|credential|(token|jwt|signature)$|(api|access|private|signing|idempotency)[-_]?key/i
const URL_PASSWORD = /(:\/\/[^\s:/@]{0,256}:)[^\s/]{1,512}@/g
const BEARER_TOKEN = /\b(Bearer )[\w.~+/=-]{16,}/gi
const URL_CREDENTIAL = /([?&][\w-]{0,32}(?:password|secret|token|signature|(?:api|access)[-_]?key)=)[^\s&#"']+/gi

/** Hides passwords and credential parameters in URLs, and bearer tokens. */
export function redactText(text: string): string {
  return text
    .replace(URL_PASSWORD, `$1${HIDDEN}@`)
    .replace(URL_CREDENTIAL, `$1${HIDDEN}`)
    .replace(BEARER_TOKEN, `$1${HIDDEN}`)
}

/**
 * A plain copy, with credentials and the keys in `secretNames` hidden at any depth. It never throws, and bigints are
 * left as they are.
 */
export function redactFields(fields: object, secretNames?: ReadonlySet<string>): Record<string, unknown> {
  function copyFields(source: object, parents: readonly object[]): Record<string, unknown> {
    const copy: Record<string, unknown> = {}
    const path = [...parents, source]
    for (const key of Object.keys(source)) {
      try {
        const isSecret = CREDENTIAL_KEY.test(key) || secretNames?.has(nameKey(key))
        copy[key] = isSecret ? HIDDEN : copyValue(Reflect.get(source, key), path)
      } catch {
        copy[key] = '[unreadable]'
      }
    }
    return copy
  }

  function copyValue(value: unknown, parents: readonly object[]): unknown {
    if (typeof value === 'string') return redactText(value)
    if (typeof value !== 'object' || value === null) return value
    if (parents.includes(value)) return '[circular]'
    if (parents.length > MAX_DEPTH) return '[too deep]'
    const path = [...parents, value]
    if (value instanceof Error) {
      const { name: type, message, stack, cause } = value
      const errors = value instanceof AggregateError ? value.errors : undefined
      return { ...copyFields(value, parents), ...copyFields({ type, message, stack, cause, errors }, path) }
    }
    if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`
    if (Array.isArray(value) || value instanceof Set) return [...value].map((item) => copyValue(item, path))
    if (value instanceof Map || value instanceof Headers) return copyFields(Object.fromEntries(value), path)
    if ('toJSON' in value && typeof value.toJSON === 'function') return copyValue(value.toJSON(), path)
    return copyFields(value, parents)
  }

  return copyFields(fields, [])
}

/** The names of an app's secret fields, for `redactFields`. They match in any spelling. */
export function secretFieldNames({ entities, pivots }: Catalog): ReadonlySet<string> {
  const fields = [
    ...entities.flatMap((entity) => [...entity.fields.values()]),
    ...pivots.flatMap((pivot) => [...pivot.columns.values()]),
  ]
  return new Set(fields.filter(({ secret }) => secret).map(({ name }) => nameKey(name)))
}
