import type { CommonTableExpressionNameNode, OperationNode, RawNode, TableNode } from 'kysely'

const TABLE = String.raw`\s+(?:only\s+)?(?:"?\w+"?\.)?(?:"(\w+)"|(\w+))`
const WRITTEN = new RegExp(
  String.raw`\b(?:insert\s+into|update|delete\s+from|merge\s+into|truncate(?:\s+table)?)${TABLE}`,
  'gi',
)
const NAMED = new RegExp(String.raw`\b(?:from|join|into|update|using|truncate(?:\s+table)?|table)${TABLE}`, 'gi')
/** Strings, comments, and each `from` that is followed by a value. */
const NOT_TABLES =
  /'[^']*'|--.*|\/\*[\s\S]*?\*\/|\bdistinct\s+from\b|\b(?:extract|substring|trim|overlay)\s*\([^()]*?\bfrom\b/gi
const COMMON_TABLE = /(\w+)"?\s+as\s+(?:(?:not\s+)?materialized\s*)?\(/gi

function matches(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, quoted, bare = '']) => quoted ?? bare.toLowerCase())
}

/** The tables that a statement's text writes to. */
export function tablesWrittenBy(text: string): string[] {
  return matches(text, WRITTEN)
}

/** The tables in a Kysely query. In raw SQL it finds the name after each keyword that takes a table. */
export function tablesNamedIn(query: OperationNode): string[] {
  const named: string[] = []
  const common = new Set<string>()
  const visit = (part: unknown): void => {
    if (typeof part !== 'object' || part === null) return
    switch ((part as Partial<OperationNode>).kind) {
      // A column's qualifier may be an alias, and a value may hold anything.
      case 'ReferenceNode':
      case 'ValueNode':
      case 'PrimitiveValueListNode':
        return
      case 'CommonTableExpressionNameNode':
        common.add((part as CommonTableExpressionNameNode).table.table.identifier.name)
        return
      case 'TableNode':
        named.push((part as TableNode).table.identifier.name)
        return
      case 'RawNode': {
        const text = (part as RawNode).sqlFragments.join(' ? ').replace(NOT_TABLES, ' ')
        named.push(...matches(text, NAMED))
        for (const name of matches(text, COMMON_TABLE)) common.add(name)
      }
    }
    Object.values(part).forEach(visit)
  }
  visit(query)
  return named.filter((name) => !common.has(name))
}
