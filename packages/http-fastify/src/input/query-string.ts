import { AppError } from '@tessaline/core'
import { fits, readUnion } from './fits.ts'
import { parseJson } from './json.ts'
import { decode, leaf, parseQueryTree, type QueryNode } from './query-tree.ts'
import { inputDef, memberOf, type Schema, type SchemaDef } from './schema-shape.ts'
import { fromWire, wireReader } from './wire-form.ts'

/** Carries a whole input as JSON, which has no ambiguous spellings. The SDK sends this. */
const JSON_PARAMETER = '$json'

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i
const INDEX = /^\d{1,9}$/
const TRUE = /^(?:true|1|yes|on|)$/i
const FALSE = /^(?:false|0|no|off)$/i
const LISTS = new Set(['array', 'tuple', 'set'])
const OBJECTS = new Set(['object', 'record', 'intersection'])
const COMMA_FREE = new Set(['number', 'bigint', 'boolean', 'date'])
const ANYTHING = { type: 'unknown' } as const

/**
 * Gives the function that reads a query string as the input of this schema. Text is converted only where the schema
 * asks for something else, and what cannot be converted stays text, for the schema to refuse by name.
 */
export function queryStringReader(schema: Schema, maxDepth: number): (search: string) => unknown {
  const readWire = wireReader(schema)
  const root = inputDef(schema)
  const isWhole = (name: string) => root.type === 'object' && Object.hasOwn(root.shape, name)

  function read(member: Schema | undefined, node: QueryNode, name: string, isItem = false): unknown {
    const def = member ? inputDef(member) : ANYTHING
    const { values, children } = node
    if (children && values.length > 0) {
      throw new AppError('INVALID_DATA', `The parameter "${name}" is given both as a value and with parts`)
    }
    const raw = values.length === 1 && !node.listed ? values[0] : undefined
    const text = raw === undefined ? undefined : decode(raw)
    if (member && text !== undefined) {
      if (def.type === 'union' && fits(member, text)) return text
      if (text === 'null' && !fits(member, text) && fits(member, null)) return null
      if (isJsonFor(def, text)) return fromWire(member, parseJson(text, maxDepth - 1, `The parameter "${name}"`))
    }
    if (def.type === 'union') return readUnion(def, (option) => read(option, node, name, isItem))
    if (children && !(LISTS.has(def.type) && [...children.keys()].every((key) => INDEX.test(key)))) {
      const object: Record<string, unknown> = {}
      for (const [key, child] of children) {
        const value = read(memberOf(def, key), child, key)
        if (value !== undefined) object[key] = value
      }
      return object
    }
    // An item is not split again, which for a recursive schema would never end.
    if (text !== undefined && (isItem || !LISTS.has(def.type))) return readText(member, def, text)
    const items = itemsOf(def, node).map((item, index) => read(memberOf(def, index), item, name, !children))
    return def.type === 'set' ? new Set(items) : items
  }

  return (search) => {
    const tree = parseQueryTree(search, maxDepth, isWhole)
    if (!tree.children) return readWire({})
    const json = tree.children.get(JSON_PARAMETER)
    if (!json) return read(schema, tree, '')
    if (tree.children.size > 1 || json.values.length !== 1) {
      throw new AppError('INVALID_DATA', `"${JSON_PARAMETER}" holds the whole input, so it must be the only parameter`)
    }
    return readWire(parseJson(decode(json.values[0] ?? ''), maxDepth, `The parameter "${JSON_PARAMETER}"`))
  }
}

function isJsonFor({ type }: SchemaDef, text: string): boolean {
  if (OBJECTS.has(type)) return text.startsWith('{')
  // "[draft]" is one item of a list, where `["draft"]` and `[1]` are JSON.
  return LISTS.has(type) && /^\[\s*(?:["[\]{\d-]|true|false|null)/.test(text) && text.endsWith(']')
}

function itemsOf(def: SchemaDef, { values, listed, children }: QueryNode): QueryNode[] {
  if (children) return [...children].sort(([a], [b]) => Number(a) - Number(b)).map(([, child]) => child)
  const [only] = values
  if (listed || values.length > 1 || only === undefined) return values.map((value) => leaf(value))
  if (only === '') return []
  const item = memberOf(def, 0)
  const itemType = item ? inputDef(item).type : 'unknown'
  if (OBJECTS.has(itemType)) return [leaf(only)]
  return only.split(COMMA_FREE.has(itemType) ? /,|%2C/i : ',').map((value) => leaf(value))
}

/** The "+" of a time zone arrives as a space unless it was escaped. */
const withZoneSign = (text: string): string => text.replace(/ (?=\d\d:\d\d$)/, '+')

function readText(schema: Schema | undefined, def: SchemaDef, text: string): unknown {
  switch (def.type) {
    case 'boolean':
      return TRUE.test(text) ? true : FALSE.test(text) ? false : text
    // An empty box of a form is no value, and above all not 0.
    case 'number':
      return text === '' ? undefined : NUMBER.test(text) ? Number(text) : text
    case 'bigint':
    case 'date':
      return text === '' ? undefined : fromWire(schema, withZoneSign(text))
    case 'string':
      return 'format' in def && def.format === 'datetime' ? withZoneSign(text) : text
    case 'literal':
      return def.values.find((value) => String(value) === text) ?? text
    case 'enum':
      return Object.values(def.entries).find((value) => String(value) === text) ?? text
    default:
      return text
  }
}
