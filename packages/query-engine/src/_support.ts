import { memoryLogger } from '@tessaline/adapter-memory'
import {
  buildCatalog,
  type Caller,
  type Definition,
  type GraphLimits,
  type IDatabasePort,
  quoteIdentifier,
  type Statement,
  toWireJson,
} from '@tessaline/core'
import { syncSchema } from '@tessaline/migrations'
import { createQueryEngine } from './index.ts'

export type Rows = Record<string, unknown>[]
export type World = Awaited<ReturnType<typeof createWorld>>

export function caller(context: string, id?: string, claims: Record<string, unknown> = {}): Caller {
  return { context, auth: id === undefined ? null : { id, type: context, claims }, headers: {} }
}

export const ids = (rows: Rows): unknown[] => rows.map(({ id }) => id)

/** An engine over tables that are made for `definitions` and filled with `data`, by table. */
export async function createWorld(database: IDatabasePort, definitions: Definition[], data: Record<string, Rows> = {}) {
  const catalog = buildCatalog(definitions)
  const logger = memoryLogger()
  const reads: Statement[] = []
  const watched: IDatabasePort = Object.create(database, {
    read: {
      value: (statement: Statement) => {
        reads.push(statement)
        return database.read(statement)
      },
    },
  })
  const engineWith = (more: Definition[]) =>
    createQueryEngine({
      database: watched,
      catalog,
      definitions: [...definitions, ...more],
      logger,
      app: { name: 'app' },
    })
  const engine = engineWith([])

  async function insert(table: string, rows: Rows): Promise<void> {
    if (rows.length === 0) return
    const columns = [...new Set(rows.flatMap(Object.keys))].map(quoteIdentifier).join(', ')
    const name = quoteIdentifier(table)
    await database.query({
      text: `insert into ${name} (${columns}) select ${columns} from jsonb_populate_recordset(null::${name}, $1)`,
      values: [toWireJson(rows)],
    })
  }

  await syncSchema({ database, catalog })
  for (const [table, rows] of Object.entries(data)) await insert(table, rows)
  return {
    database,
    catalog,
    logger,
    reads,
    engine,
    engineWith,
    insert,
    query: engine.query,
    /** The graph route's response body. */
    ask: async (who: Caller, request: unknown, limits?: Partial<GraphLimits>) =>
      JSON.parse((await engine.runGraph(who, request, limits)).json),
  }
}
