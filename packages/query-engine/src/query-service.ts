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

export function createQueryService(
  reader: Reader,
  telemetry: Telemetry,
  reading: Reading,
): QueryService & UntypedQueryService {
  const read = (request: unknown, mode: Mode): Promise<GraphResult> =>
    telemetry.trace('query', 'graph', NO_OPTIONS, () => reader.graph(reading, request, mode))

  async function* iterate(request: object, { batchSize = DEFAULT_BATCH_SIZE } = {}): AsyncGenerator<Row> {
    if (!Number.isSafeInteger(batchSize) || batchSize < 1) invalid('batchSize', 'must be a whole number, 1 or more')
    const shape = new Shape()
    const { limit, offset, cursor }: GraphTemplate = JSON.parse(shape.graph(request))
    let start: object | undefined = { offset: shape.values[offset ?? -1], cursor: shape.values[cursor ?? -1] }
    for (let left = limit ?? Infinity; start && left > 0; ) {
      const page = await read({ ...request, pagination: { ...start, limit: Math.min(left, batchSize) } }, 'stream')
      const rows = rowsOf(page)
      left -= rows.length
      yield* rows
      start = page.nextCursor === undefined ? undefined : { cursor: page.nextCursor }
    }
  }

  const service = {
    graph: (request: unknown) => read(request, 'rows').then(rowsOf),
    graphAndCount: (request: unknown) => read(request, 'count').then((result) => [rowsOf(result), result.count]),
    graphPage: (request: unknown) =>
      read(request, 'page').then((page) => ({ rows: rowsOf(page), nextCursor: page.nextCursor })),
    iterate,
    aggregate: (request: unknown) =>
      telemetry.trace('query', 'aggregate', NO_OPTIONS, () => reader.aggregate(reading, request)),
    get unscoped(): unknown {
      const view = { ...reading.view, key: `${reading.view.key}*`, rules: FULL_VIEW.rules }
      return reading.view.rules.size === 0 ? this : createQueryService(reader, telemetry, { ...reading, view })
    },
  }
  // Requests are parsed as `unknown`. What ties a result's type to its request is the generated registry.
  return service as unknown as QueryService & UntypedQueryService
}
