import { snakeCase } from 'change-case'
import pluralize from 'pluralize'

export { camelCase, kebabCase, pascalCase, snakeCase } from 'change-case'

/** PostgreSQL cuts longer identifiers without a word. */
export const MAX_IDENTIFIER_LENGTH = 63

/** Names with one key are the same name: `InventoryItem`, `inventory_item` and `inventory-item`. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '')
}

/** `InventoryItem` gives `inventory_items`. */
export function pluralName(name: string): string {
  return snakeCase(name).replace(/[^_]+$/, (word) => pluralize.plural(word))
}

/** `inventory_items` gives `inventory_item`. */
export function singularName(name: string): string {
  return snakeCase(name).replace(/[^_]+$/, (word) => pluralize.singular(word))
}

export function quoteIdentifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`
}

/** Keeps a derived name within PostgreSQL's limit. Long names end in a hash, so they stay distinct. */
export function fitIdentifier(name: string): string {
  if (name.length <= MAX_IDENTIFIER_LENGTH) return name
  let hash = 0x811c9dc5
  for (let index = 0; index < name.length; index++) hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193)
  return `${name.slice(0, MAX_IDENTIFIER_LENGTH - 9)}_${(hash >>> 0).toString(16).padStart(8, '0')}`
}
