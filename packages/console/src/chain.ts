import {
  AppError,
  type Delivery,
  type IOperationsPort,
  type ItemSummary,
  type Message,
  type Page,
  type RunSummary,
  type TickSummary,
} from '@tessaline/core'

export const CHAIN_KINDS = ['run', 'event', 'delivery', 'item', 'tick'] as const
export type ChainKind = (typeof CHAIN_KINDS)[number]

/** A piece of work, with all that it led to. */
export interface ChainLink {
  readonly kind: ChainKind
  readonly id: string
  readonly name: string
  readonly status: string | undefined
  readonly effects: ChainLink[]
  /** It had more effects than are shown. */
  hasMore: boolean
}

const MAX_LINKS = 150
const MAX_CAUSES = 60
const limit = 20

interface Work {
  readonly link: ChainLink
  cause(): Promise<Work | undefined>
  effects(): Promise<Page<Work>[]>
}

/** How each kind of record finds its cause and its effects. */
function workIn({
  runs,
  deliveries,
  items,
  jobs,
}: IOperationsPort): Record<ChainKind, (id: string | undefined) => Promise<Work | undefined>> {
  const link = (kind: ChainKind, id: string, name: string, status?: string): ChainLink => ({
    kind,
    id,
    name,
    status,
    effects: [],
    hasMore: false,
  })
  const each = async <Row>(page: Promise<Page<Row>>, toWork: (row: Row) => Work): Promise<Page<Work>> =>
    page.then(({ rows, nextCursor }) => ({ rows: rows.map(toWork).reverse(), nextCursor }))
  const runsFor = (kind: ChainKind, causeId: string) => async (): Promise<Page<Work>[]> => {
    const page = runs
      .list({ causeId, limit })
      .then((found) => ({ ...found, rows: found.rows.filter(({ cause }) => cause?.kind === kind) }))
    return [await each(page, run)]
  }

  const run = ({ id, name, status, cause }: RunSummary): Work => ({
    link: link('run', id, name, status),
    async cause() {
      if (cause?.kind !== 'delivery') return cause && cause.kind !== 'route' ? find[cause.kind](cause.id) : undefined
      const [found] = (await deliveries.list({ eventId: cause.eventId, subscriber: cause.name, limit: 1 })).rows
      return found ? delivery(found) : find.event(cause.eventId)
    },
    effects: async () => [await each(deliveries.listEvents({ runId: id, limit }), event)],
  })
  const event = ({ eventName, metadata: { id, runId } }: Message): Work => ({
    link: link('event', id, eventName),
    cause: () => find.run(runId),
    effects: () =>
      Promise.all([
        each(deliveries.list({ eventId: id, limit }), delivery),
        each(items.list({ eventId: id, limit }), item),
      ]),
  })
  const delivery = (row: Delivery): Work => ({
    link: link('delivery', row.id, row.subscriber, row.status),
    cause: async () => event(row.event),
    effects: runsFor('delivery', row.causeId),
  })
  const item = ({ id, slice, status, eventId }: ItemSummary): Work => ({
    link: link('item', id, slice, status),
    cause: () => find.event(eventId),
    effects: runsFor('item', id),
  })
  const tick = ({ id, job, status }: TickSummary): Work => ({
    link: link('tick', id, job, status),
    cause: async () => undefined,
    effects: runsFor('tick', id),
  })

  // History is pruned, so any link may be gone.
  const finder =
    <Row>(get: (id: string) => Promise<Row | undefined>, toWork: (row: Row) => Work) =>
    async (id: string | undefined): Promise<Work | undefined> => {
      try {
        const row = id === undefined ? undefined : await get(id)
        return row && toWork(row)
      } catch (error) {
        if (error instanceof AppError && error.code === 'NOT_FOUND') return undefined
        throw error
      }
    }
  const find = {
    run: finder((id) => runs.get(id), run),
    event: finder((id) => deliveries.getEvent(id), event),
    delivery: finder((id) => deliveries.get(id), delivery),
    item: finder((id) => items.get(id), item),
    tick: finder((id) => jobs.get(id), tick),
  }
  return find
}

/** The tree that holds a piece of work, from its first cause down. However large that is, the work itself is shown. */
export async function chainAround(
  operations: IOperationsPort,
  kind: ChainKind,
  id: string,
): Promise<ChainLink | undefined> {
  let root = await workIn(operations)[kind](id)
  if (!root) return undefined
  let level = [root]
  for (let cause = await root.cause(); cause && level.length < MAX_CAUSES; cause = await cause.cause()) {
    cause.link.effects.push(root.link)
    root = cause
    level.push(cause)
  }
  const keyOf = ({ link }: Work): string => `${link.kind} ${link.id}`
  const seen = new Set(level.map(keyOf))
  while (level.length > 0) {
    const next: Work[] = []
    const expand = async ({ link, effects }: Work): Promise<void> => {
      for (const { rows, nextCursor } of await effects()) {
        const fresh = rows.filter((work) => !seen.has(keyOf(work)))
        const shown = fresh.slice(0, Math.max(0, MAX_LINKS - seen.size))
        for (const work of shown) seen.add(keyOf(work))
        link.effects.push(...shown.map((work) => work.link))
        link.hasMore ||= nextCursor !== undefined || shown.length < fresh.length
        next.push(...shown)
      }
    }
    await Promise.all(level.map(expand))
    level = next
  }
  return root.link
}
