import { DefinitionError } from '@tessaline/core'
import type { Migration } from './read-migrations.ts'

const COMMENTS_AND_QUOTES = /--.*|\/\*[\s\S]*?\*\/|\bE'(?:[^'\\]|\\[\s\S])*'|'[^']*'|"[^"]*"|(\$\w*\$)[\s\S]*?\1/gi
const FUNCTION_BODIES = /\bbegin\s+atomic\b[\s\S]*?;\s*end\b/gi
const CONTROL = /^(begin|start\s+transaction|commit|end|abort|rollback(?![\s\S]*\bto\b))\b/i

/** A COMMIT inside a file would release the lock, and leave half of the file applied if the rest then failed. */
export function refuseTransactionControl({ sql, file }: Migration): void {
  const statements = sql.replace(COMMENTS_AND_QUOTES, ' ').replace(FUNCTION_BODIES, ' ').split(';')
  const word = statements.map((statement) => CONTROL.exec(statement.trim())?.[0]).find(Boolean)
  if (!word) return
  throw new DefinitionError(`The migration has its own ${word.toUpperCase()}`, {
    fix: 'remove it: each file already runs in one transaction',
    file,
  })
}
