import type { QueryService, Telemetry, UntypedQueryService } from '@tessaline/core'
import { FULL_VIEW } from './access/view.ts'
import type { Mode } from './plan/plan-graph.ts'
import type { GraphResult, Reader, Reading } from './reader.ts'
import { invalid } from './request/invalid.ts'
import { Shape } from './request/shape.ts'
import type { GraphTemplate } from './request/template.ts'
import type { Row } from './rows/row-builder.ts'

const DEFAULT_BATCH_SIZE = 1000
const NO_OPTIONS = {}

const rowsOf = ({ plan, tables }: GraphResult): Row[] => plan.buildRows(tables)

/** One is made for each call of a named query or command. Its methods are bound, so that they can be passed around. */
class Service {
  readonly #reader: Reader
  readonly #telemetry: Telemetry
  readonly #reading: Reading

  constructor(reader: Reader, telemetry: Telemetry, reading: Reading) {
    this.#reader = reader
    this.#telemetry = telemetry
    this.#reading = reading
  }

  graph = (request: unknown) => this.#read(request, 'rows').then(rowsOf)

  graphAndCount = (request: unknown) => this.#read(request, 'count').then((result) => [rowsOf(result), result.count])

  graphPage = (request: unknown) =>
    this.#read(request, 'page').then((page) => ({ rows: rowsOf(page), nextCursor: page.nextCursor }))

  iterate = (request: object, options?: { batchSize?: number }) => this.#iterate(request, options?.batchSize)

  aggregate = (request: unknown) =>
    this.#telemetry.trace('query', 'aggregate', NO_OPTIONS, () => this.#reader.aggregate(this.#reading, request))

  get unscoped(): Service {
    const { view } = this.#reading
    if (view.rules.size === 0) return this
    const open = { ...view, key: `${view.key}*`, rules: FULL_VIEW.rules }
    return new Service(this.#reader, this.#telemetry, { ...this.#reading, view: open })
  }

  #read(request: unknown, mode: Mode): Promise<GraphResult> {
    return this.#telemetry.trace('query', 'graph', NO_OPTIONS, () => this.#reader.graph(this.#reading, request, mode))
  }

  async *#iterate(request: object, batchSize = DEFAULT_BATCH_SIZE): AsyncGenerator<Row> {
    if (!Number.isSafeInteger(batchSize) || batchSize < 1) invalid('batchSize', 'must be a whole number, 1 or more')
    const shape = new Shape()
    const { limit, offset, cursor }: GraphTemplate = JSON.parse(shape.graph(request))
    let start: object | undefined = { offset: shape.values[offset ?? -1], cursor: shape.values[cursor ?? -1] }
    for (let left = limit ?? Infinity; start && left > 0; ) {
      const page = await this.#read(
        { ...request, pagination: { ...start, limit: Math.min(left, batchSize) } },
        'stream',
      )
      const rows = rowsOf(page)
      left -= rows.length
      start = page.nextCursor === undefined ? undefined : { cursor: page.nextCursor }
      yield* rows
    }
  }
}

export function createQueryService(
  reader: Reader,
  telemetry: Telemetry,
  reading: Reading,
): QueryService & UntypedQueryService {
  // Requests are parsed as `unknown`. What ties a result's type to its request is the generated registry.
  return new Service(reader, telemetry, reading) as unknown as QueryService & UntypedQueryService
}
