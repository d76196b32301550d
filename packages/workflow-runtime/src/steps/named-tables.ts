import type { CommonTableExpressionNameNode, OperationNode, RawNode, TableNode } from 'kysely'

const TABLE = String.raw`\s+(?:only\s+)?(?:"?\w+"?\.)?(?:"(\w+)"|(\w+))`
const WRITTEN = new RegExp(
  String.raw`\b(?:insert\s+into|update|delete\s+from|merge\s+into|truncate(?:\s+table)?)${TABLE}`,
  'gi',
)
const NAMED = new RegExp(String.raw`\b(?:from|join|into|update|using|truncate(?:\s+table)?|table)${TABLE}`, 'gi')
const STRINGS_AND_COMMENTS = /'[^']*'|--.*|\/\*[\s\S]*?\*\//g
const PARENTHESES_AND_FROM = /\b(extract|substring|trim|overlay)\s*\(|[()]|\b(distinct\s+)?from\b/gi
const COMMON_TABLE = /(\w+)"?(?:\s*\([^()]*\)\s*|\s+)as\s+(?:(?:not\s+)?materialized\s*)?\(/gi
/** Directly in these, a table stands for the rows of something that the query names elsewhere, perhaps by an alias. */
const TAKE_ROWS = new Set(['SelectModifierNode', 'FunctionNode', 'AggregateFunctionNode', 'BinaryOperationNode'])

/** Raw SQL without its strings, its comments, and each `from` that is followed by a value. */
function withoutValues(text: string): string {
  const isInCall: boolean[] = []
  return text.replace(STRINGS_AND_COMMENTS, ' ').replace(PARENTHESES_AND_FROM, (token, call, distinct) => {
    if (token.endsWith('(')) isInCall.push(call !== undefined)
    else if (token === ')') isInCall.pop()
    else if (distinct || isInCall.at(-1)) return ' '
    return token
  })
}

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
  const visit = (part: unknown, parent: string): void => {
    if (typeof part !== 'object' || part === null) return
    const { kind } = part as Partial<OperationNode>
    switch (kind) {
      // A column's qualifier may be an alias, and a value may hold anything.
      case 'ReferenceNode':
      case 'ValueNode':
      case 'PrimitiveValueListNode':
        return
      case 'CommonTableExpressionNameNode':
        common.add((part as CommonTableExpressionNameNode).table.table.identifier.name)
        return
      case 'TableNode':
        if (!TAKE_ROWS.has(parent)) named.push((part as TableNode).table.identifier.name)
        return
      case 'RawNode': {
        const text = withoutValues((part as RawNode).sqlFragments.join(' ? '))
        named.push(...matches(text, NAMED))
        for (const name of matches(text, COMMON_TABLE)) common.add(name)
      }
    }
    for (const child of Object.values(part)) visit(child, kind ?? parent)
  }
  visit(query, '')
  return named.filter((name) => !common.has(name))
}
