import { selectExpression } from '@tessaline/core'
import type { Scopes } from '../access/scopes.ts'
import type { AggregatePlan } from '../plan/plan-aggregate.ts'
import { conditionsOf, windowClause } from './select-level.ts'
import { type CompiledSql, SqlWriter, whereClause } from './sql-writer.ts'

export function compileAggregate({ entity, selection, outputs, sort }: AggregatePlan, scopes: Scopes): CompiledSql {
  const sql = new SqlWriter(scopes)
  const rows = sql.rows(entity)
  const joins: string[] = []
  const reach = sql.reacher(rows, joins)
  const inputs = outputs.map((output, at) => `${output.reach ? reach(output.reach) : 1} as c${at}`)
  const matches = `select ${inputs.join(', ')} from ${rows.from}${joins.join('')}${whereClause(conditionsOf(sql, rows, selection))}`
  const results = new Map(
    outputs.map((output, at) => {
      const { operator, spec } = output
      const applied = operator ? `${operator.slice(1)}(s.c${at})` : `s.c${at}`
      return [output, spec.type === 'number' ? `${applied}::double precision` : applied]
    }),
  )
  const list = [...results].map(([{ spec }, result]) => selectExpression(spec, result))
  const groups = outputs.flatMap(({ operator }, at) => (operator ? [] : [`s.c${at}`]))
  const order = sort.map(({ output, descending }) => `${results.get(output)}${descending ? ' desc' : ''}`)
  const clause = (name: string, items: string[]): string => (items.length > 0 ? ` ${name} ${items.join(', ')}` : '')
  const window = windowClause(sql, selection.limit, selection.offset)
  return sql.finish(
    `select ${list.join(', ')} from (${matches}) s${clause('group by', groups)}${clause('order by', order)}${window}`,
  )
}
