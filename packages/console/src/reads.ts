import type { EventGraph, IOperationsPort, Page } from '@tessaline/core'
import * as z from 'zod'
import { CHAIN_KINDS, chainAround } from './chain.ts'
import { type Endpoint, endpoint, text } from './endpoint.ts'
import type { Masks } from './masks.ts'
import { withObservedEdges } from './observed-edges.ts'
import { overview } from './overview.ts'
import { STATUSES } from './statuses.ts'

const filter = text.optional()
const paging = { limit: z.coerce.number().int().min(1).max(500).optional(), cursor: filter }

async function masked<Row>(page: Promise<Page<Row>>, mask: (row: Row) => Row): Promise<Page<Row>> {
  const { rows, nextCursor } = await page
  return { rows: rows.map(mask), nextCursor }
}

export function consoleReads(operations: IOperationsPort, graph: EventGraph, masks: Masks): Record<string, Endpoint> {
  const { runs, deliveries, items, jobs } = operations
  const byId = <Row>(get: (id: string) => Promise<Row | undefined>, mask: (row: Row) => Row): Endpoint =>
    endpoint({ id: text }, ({ id }) => get(id).then((row) => row && mask(row)))
  return {
    operator: endpoint({}, (_input, actor) => actor),
    overview: endpoint({ minutes: z.coerce.number().int().min(1).max(1440).default(60) }, ({ minutes }) =>
      overview(operations, minutes),
    ),
    graph: endpoint({}, () => withObservedEdges(graph, operations)),
    'chain/:kind/:id': endpoint({ kind: z.enum(CHAIN_KINDS), id: text }, ({ kind, id }) =>
      chainAround(operations, kind, id),
    ),
    runs: endpoint(
      { ...paging, status: z.enum(STATUSES.runs).optional(), name: filter, actorId: filter, eventId: filter },
      (input) => runs.list(input),
    ),
    'runs/:id': endpoint({ id: text }, ({ id }) => runs.get(id)),
    subscribers: endpoint({}, () => deliveries.listSubscribers()),
    deliveries: endpoint(
      { ...paging, status: z.enum(STATUSES.deliveries).optional(), subscriber: filter, eventId: filter },
      (input) => masked(deliveries.list(input), masks.delivery),
    ),
    'deliveries/:id': byId((id) => deliveries.get(id), masks.delivery),
    events: endpoint({ ...paging, name: filter, runId: filter }, (input) =>
      masked(deliveries.listEvents(input), masks.event),
    ),
    'events/:id': byId((id) => deliveries.getEvent(id), masks.event),
    items: endpoint(
      { ...paging, status: z.enum(STATUSES.items).optional(), slice: filter, itemId: filter, eventId: filter },
      (input) => masked(items.list(input), masks.itemSummary),
    ),
    'items/:id': byId((id) => items.get(id), masks.item),
    jobs: endpoint({}, async () =>
      (await jobs.list()).map((job) => ({ ...job, lastTick: job.lastTick && masks.tick(job.lastTick) })),
    ),
    ticks: endpoint({ ...paging, status: z.enum(STATUSES.ticks).optional(), job: filter }, (input) =>
      masked(jobs.history(input), masks.tick),
    ),
    'ticks/:id': byId((id) => jobs.get(id), masks.tick),
  }
}
