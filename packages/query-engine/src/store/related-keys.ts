import { quoteIdentifier, type Relation } from '@tessaline/core'
import type { Scopes } from '../access/scopes.ts'
import { type Condition, keysOf } from '../plan/nodes.ts'
import { type CompiledSql, SqlWriter, whereClause } from './sql-writer.ts'

/** The keys by which the local rows that match `where` are linked to an external entity. */
export function compileRelatedKeys(relation: Relation, where: Condition, scopes: Scopes): CompiledSql {
  const sql = new SqlWriter(scopes)
  const rows = sql.rows(relation.target)
  const key = `${rows.table}.${quoteIdentifier(keysOf(relation).targetField)}`
  const conditions = [...rows.conditions, `${key} is not null`, sql.condition(rows, where)]
  return sql.finish(`select distinct ${key} from ${rows.from}${whereClause(conditions)}`)
}
