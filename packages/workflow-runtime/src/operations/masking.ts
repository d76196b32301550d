import { type Catalog, nameKey, toWireJson } from '@tessaline/core'

const SENSITIVE =
  /password|passwd|passphrase|token|secret|authorization|cookie|credential|apikey|privatekey|cardnumber|cvc|cvv|jwt/
const TOKEN = /\beyJ[\w-]+\.[\w-]+\.[\w-]*|\bBearer \S+/g
const MASK = '[masked]'

/** Gives a value's wire form, without what is kept under a sensitive name or looks like a token. */
export type Mask = (value: unknown, name?: string) => unknown

export function createMask(catalog: Catalog): Mask {
  const fields = [
    ...catalog.entities.flatMap((each) => [...each.fields.values()]),
    ...catalog.pivots.flatMap((each) => [...each.columns.values()]),
  ]
  const secrets = new Set(fields.filter((field) => field.secret).map((field) => nameKey(field.name)))
  const isSensitive = (name: string): boolean => secrets.has(nameKey(name)) || SENSITIVE.test(nameKey(name))
  return (value, name = '') => {
    if (value === undefined) return undefined
    if (isSensitive(name)) return MASK
    try {
      return JSON.parse(toWireJson(value), (key, item: unknown) => {
        if (isSensitive(key)) return MASK
        return typeof item === 'string' ? item.replace(TOKEN, MASK) : item
      })
    } catch {
      return '[not JSON]'
    }
  }
}
