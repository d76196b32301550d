import { AppError } from '@tessaline/core'
import { tooDeep } from './json.ts'

/** The parameters under one name, before a schema says what they mean. */
export interface QueryNode {
  /** Still percent-encoded, since only a bare comma separates items. */
  readonly values: string[]
  /** It was written `name[]=`, so each value is one whole item. */
  listed: boolean
  children: Map<string, QueryNode> | undefined
}

const NESTED_KEY = /^[^.[\]]+(?:\.[^.[\]]+|\[[^[\]]*\])+$/
const SEGMENT = /\[([^[\]]*)\]|[^.[\]]+/g

export function leaf(...values: string[]): QueryNode {
  return { values, listed: false, children: undefined }
}

export function decode(raw: string): string {
  if (!raw.includes('%') && !raw.includes('+')) return raw
  try {
    return decodeURIComponent(raw.replaceAll('+', ' '))
  } catch {
    throw new AppError('INVALID_DATA', 'The query string has a broken percent-escape; write a plain "%" as "%25"')
  }
}

/** Groups `a[b]=`, `a.b=`, `a[]=` and repeated names. A name for which `isWhole` holds is never taken apart. */
export function parseQueryTree(search: string, maxDepth: number, isWhole: (name: string) => boolean): QueryNode {
  const root = leaf()
  for (const pair of search.split('&')) {
    if (pair === '') continue
    const equals = pair.indexOf('=')
    const name = decode(equals < 0 ? pair : pair.slice(0, equals))
    const path =
      NESTED_KEY.test(name) && !isWhole(name)
        ? Array.from(name.matchAll(SEGMENT), (match) => match[1] ?? match[0])
        : [name]
    if (path.length > maxDepth) throw tooDeep(maxDepth)
    const listed = path.length > 1 && path.at(-1) === ''
    if (listed) path.pop()
    const node = path.reduce(childOf, root)
    node.listed ||= listed
    node.values.push(equals < 0 ? '' : pair.slice(equals + 1))
  }
  return root
}

function childOf(parent: QueryNode, name: string): QueryNode {
  if (name === '__proto__') throw new AppError('INVALID_DATA', 'The query string sets an object prototype')
  parent.children ??= new Map()
  const child = parent.children.get(name) ?? leaf()
  parent.children.set(name, child)
  return child
}
