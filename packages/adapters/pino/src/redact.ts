const HIDDEN = '[redacted]'
const MAX_DEPTH = 12

const CREDENTIAL_KEY =
  /pass(word|wd|phrase)|secret|authorization|cookie|credential|(token|jwt|signature)$|(api|access|private|signing|idempotency)[-_]?key/i
const URL_PASSWORD = /(:\/\/[^\s:/@]{0,256}:)[^\s/]{1,512}@/g
const BEARER_TOKEN = /\b(Bearer )[\w.~+/=-]{16,}/gi

/** Hides passwords in URLs, and bearer tokens. */
export function redactText(text: string): string {
  return text.replace(URL_PASSWORD, `$1${HIDDEN}@`).replace(BEARER_TOKEN, `$1${HIDDEN}`)
}

/** A plain copy, with credentials hidden at any depth. Pino's own `redact` needs each path spelled out. Never throws. */
export function redactFields(fields: object, parents: readonly object[] = []): Record<string, unknown> {
  const copy: Record<string, unknown> = {}
  const path = [...parents, fields]
  for (const key of Object.keys(fields)) {
    try {
      copy[key] = CREDENTIAL_KEY.test(key) ? HIDDEN : redact(Reflect.get(fields, key), path)
    } catch {
      copy[key] = '[unreadable]'
    }
  }
  return copy
}

function redact(value: unknown, parents: readonly object[]): unknown {
  if (typeof value === 'string') return redactText(value)
  if (typeof value !== 'object' || value === null) return value
  if (parents.includes(value)) return '[circular]'
  if (parents.length > MAX_DEPTH) return '[too deep]'
  const path = [...parents, value]
  if (value instanceof Error) {
    const { name: type, message, stack, cause } = value
    const errors = value instanceof AggregateError ? value.errors : undefined
    return { ...redactFields(value, parents), ...redactFields({ type, message, stack, cause, errors }, path) }
  }
  if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`
  if (Array.isArray(value) || value instanceof Set) return [...value].map((item) => redact(item, path))
  if (value instanceof Map || value instanceof Headers) return redactFields(Object.fromEntries(value), path)
  if ('toJSON' in value && typeof value.toJSON === 'function') return redact(value.toJSON(), path)
  return redactFields(value, parents)
}
