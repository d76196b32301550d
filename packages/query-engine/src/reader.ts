import {
  AppError,
  type AuthContext,
  type Catalog,
  decoderFor,
  type Entity,
  type GraphLimits,
  type IDatabasePort,
  type ILoggerPort,
  type SqlRunner,
  toAppError,
} from '@tessaline/core'
import { requireOpen, type ScopeResolver, type Scopes } from './access/scopes.ts'
import type { View } from './access/view.ts'
import { fetchExternal } from './external/fetch-external.ts'
import type { Resolver } from './external/resolvers.ts'
import { type Level, levelsReadWith } from './plan/levels.ts'
import { Lookup, parseValues } from './plan/lookup.ts'
import { type AggregatePlan, planAggregate } from './plan/plan-aggregate.ts'
import { type GraphPlan, type Mode, type Plan, planGraph } from './plan/plan-graph.ts'
import { type Cached, planCache } from './plan-cache.ts'
import { Shape } from './request/shape.ts'
import { checkExpansion } from './rows/expansion.ts'
import { compileJsonWriter, type JsonWriter } from './rows/json-writer.ts'
import { refuseStrayNull } from './rows/packed-text.ts'
import { compileRowBuilder, type Row, type RowBuilder } from './rows/row-builder.ts'
import { Table, tableOf } from './rows/table.ts'
import { compileAggregate } from './store/aggregate-statement.ts'
import {
  COUNT_CAP,
  compileEstimate,
  compileRead,
  type Fetched,
  isEstimated,
  type ReadStatement,
  readEstimate,
} from './store/read-statement.ts'
import { type Bindings, type CompiledSql, operandValue } from './store/sql-writer.ts'

const RECOMMENDED_LIMIT = 10_000

/** Who reads, and how. */
export interface Reading {
  readonly view: View
  readonly auth: AuthContext | null
  readonly log: ILoggerPort
  /** An open transaction, whose writes the read must see. */
  readonly runner?: SqlRunner | undefined
  readonly limits?: GraphLimits | undefined
  readonly timeoutMs?: number | undefined
}

/** A plan with the two forms of its result. Each is compiled when it is first wanted. */
interface Readable extends GraphPlan {
  readonly buildRows: RowBuilder
  readonly writeJson: JsonWriter
}

export interface GraphResult extends Fetched {
  readonly plan: Readable
  readonly scopes: Scopes
  readonly nextCursor: string | undefined
}

export interface ReaderPorts {
  readonly database: IDatabasePort
  readonly catalog: Catalog
  readonly resolveScopes: ScopeResolver
  readonly resolvers: ReadonlyMap<Entity, Resolver>
}

type CachedGraph = Cached<Readable, ReadStatement>

/** Takes a request through the pipeline: shape, plan, scopes, SQL, rows. */
export class Reader {
  readonly #ports: ReaderPorts
  readonly #graphs = planCache<Readable, ReadStatement>()
  readonly #aggregates = planCache<AggregatePlan, CompiledSql>()

  constructor(ports: ReaderPorts) {
    this.#ports = ports
  }

  plan({ view, limits }: Reading, request: unknown, mode: Mode, shape = new Shape(limits?.filterTerms)): CachedGraph {
    const template = shape.graph(request)
    return this.#graphs(`${mode}${view.key}${limitsKey(limits)}${template}`, () => {
      const plan = planGraph(new Lookup(this.#ports.catalog, view, { limits }), JSON.parse(template), mode, limits)
      let build: RowBuilder | undefined
      let write: JsonWriter | undefined
      return {
        ...plan,
        buildRows(tables) {
          build ??= compileRowBuilder(plan.root)
          return build(tables)
        },
        writeJson(out, tables) {
          write ??= compileJsonWriter(plan.root)
          write(out, tables)
        },
      }
    })
  }

  async graph(reading: Reading, request: unknown, mode: Mode): Promise<GraphResult> {
    const shape = new Shape(reading.limits?.filterTerms)
    const cached = this.plan(reading, request, mode, shape)
    const { plan } = cached
    const { root, askedLimit = 0, limits, warnings } = plan
    // Server code may decide by what it reads, so its caller must not be able to have a relation left out of that.
    if (mode !== 'answer' && warnings.length > 0) {
      throw new AppError(
        'FORBIDDEN',
        "The fields follow a relation to an entity that this context's graph does not list",
      )
    }
    const bindings = this.#authorize(reading, plan, shape)
    if (askedLimit > RECOMMENDED_LIMIT && mode !== 'stream') {
      const entity = plan.entity.name
      const problem = `limit=${askedLimit} exceeds recommended maximum (${RECOMMENDED_LIMIT}) for entity '${entity}'`
      reading.log.warn(`${problem}. Consider cursor pagination.`, { entity, limit: askedLimit })
    }
    const fetched: Fetched = { tables: [], count: undefined }
    await this.#fetch(reading, cached, root, bindings, fetched)
    const nextCursor = cutPage(plan, bindings, fetched)
    if (plan.readsExternal) await this.#fetchRemote(reading, cached, root, bindings, fetched)
    if (fetched.count === COUNT_CAP && isEstimated(plan)) {
      fetched.count = readEstimate(await this.#run(reading, compileEstimate(plan, bindings.scopes), bindings))
    }
    if (limits) checkExpansion(root, fetched.tables, limits)
    return { plan, scopes: bindings.scopes, tables: fetched.tables, count: fetched.count, nextCursor }
  }

  async aggregate(reading: Reading, request: unknown): Promise<Row[]> {
    const { view, limits } = reading
    const shape = new Shape(limits?.filterTerms)
    const template = shape.aggregate(request)
    const { plan, statement } = this.#aggregates(`${view.key}${limitsKey(limits)}${template}`, () =>
      planAggregate(new Lookup(this.#ports.catalog, view, { limits }), JSON.parse(template)),
    )
    const bindings = this.#authorize(reading, plan, shape)
    const sql = statement(0, bindings.scopes, () => compileAggregate(plan, bindings.scopes))
    const decoders = plan.outputs.map(({ spec }) => decoderFor(spec))
    return (await this.#run(reading, sql, bindings)).map((row) =>
      Object.fromEntries(plan.outputs.map(({ name }, at) => [name, decoders[at]?.(row[at]) ?? row[at]])),
    )
  }

  #authorize({ view, auth }: Reading, plan: Plan, shape: Shape): Bindings {
    requireOpen(view, auth, plan.entity)
    return {
      values: parseValues(plan.parsers, shape.values),
      scopes: this.#ports.resolveScopes(view, auth, plan.scoped),
    }
  }

  async #run({ runner, timeoutMs }: Reading, sql: CompiledSql, bindings: Bindings): Promise<unknown[][]> {
    const statement = { text: sql.text, values: sql.bind(bindings), rowMode: 'array', timeoutMs } as const
    // The owner of a transaction must see the database's own error, to tell a conflict that is worth a retry.
    if (runner) return (await runner.query<unknown[]>(statement)).rows
    try {
      return (await this.#ports.database.read<unknown[]>(statement)).rows
    } catch (error) {
      throw toAppError(error)
    }
  }

  async #fetch(reading: Reading, cached: CachedGraph, level: Level, bindings: Bindings, into: Fetched): Promise<void> {
    const { plan } = cached
    const { entity, limit } = level.selection
    if (entity.external) {
      into.tables[level.index] = await fetchExternal({
        level,
        bindings,
        resolver: this.#ports.resolvers.get(entity),
        limit: plan.cursor && limit !== undefined ? limit + 1 : limit,
        logger: reading.log,
        run: (sql) => this.#run(reading, sql, bindings),
      })
      return
    }
    const { scopes } = bindings
    const plain = cached.statement(level.index, scopes, () => compileRead(plan, level, scopes, false))
    if (plain.unpack(await this.#run(reading, plain, bindings), into)) return
    const escaped = cached.statement(`${level.index} escaped`, scopes, () => compileRead(plan, level, scopes, true))
    if (!escaped.unpack(await this.#run(reading, escaped, bindings), into)) refuseStrayNull()
  }

  /** Fetches what lies across each link to or from an external entity, with one call for each relation. */
  async #fetchRemote(
    reading: Reading,
    cached: CachedGraph,
    top: Level,
    bindings: Bindings,
    into: Fetched,
  ): Promise<void> {
    const remote = levelsReadWith(top).flatMap(({ children }) => children.filter((child) => child.attachment.remote))
    await Promise.all(
      remote.map(async ({ level, attachment: { parent, keyColumn = 0 } }) => {
        const keys = tableOf(parent, into.tables).keysIn(keyColumn)
        if (keys.length > 0) await this.#fetch(reading, cached, level, { ...bindings, keys }, into)
        else for (const each of levelsReadWith(level)) into.tables[each.index] = new Table(each)
        await this.#fetchRemote(reading, cached, level, bindings, into)
      }),
    )
  }
}

function limitsKey(limits: GraphLimits | undefined): string {
  return limits ? `${limits.relationDepth},${limits.relations},${limits.rows},${limits.responseBytes}` : ''
}

/** Drops the row that was read past the page. If there was one, gives the cursor of the next page. */
function cutPage({ root, cursor }: GraphPlan, bindings: Bindings, { tables: [table] }: Fetched): string | undefined {
  const { limit = Infinity, offset } = root.selection
  if (!cursor || !table || table.length <= limit) return undefined
  table.length = limit
  return cursor.after(table, offset ? Number(operandValue(bindings, offset)) : 0)
}
