import {
  type Cause,
  type EventGraph,
  type GraphEdge,
  type GraphNodeKind,
  graphNode,
  type IOperationsPort,
} from '@tessaline/core'

const RUNS_PER_COMMAND = 20
const RUNS_WITH_EVENTS = 4

const CAUSES: Record<Cause['kind'], GraphNodeKind> = {
  delivery: 'subscriber',
  tick: 'job',
  item: 'slice',
  route: 'route',
}

/** Adds what no definition says: who ran each command, and what it emitted. Each command's latest runs are read. */
export async function withObservedEdges(
  declared: EventGraph,
  { runs, deliveries }: IOperationsPort,
): Promise<EventGraph> {
  const nodes = new Map(declared.nodes.map((node) => [node.id, node]))
  const edges = new Map<string, GraphEdge>(declared.edges.map((edge) => [`${edge.from}\n${edge.to}`, edge]))
  const observe = (from: string, to: string): void => {
    if (!edges.has(`${from}\n${to}`) && nodes.has(from) && nodes.has(to))
      edges.set(`${from}\n${to}`, { from, to, observed: true })
  }
  for (const command of declared.nodes.filter(({ kind }) => kind === 'command')) {
    const { rows } = await runs.list({ name: command.name, limit: RUNS_PER_COMMAND })
    for (const { cause } of rows) if (cause) observe(graphNode(CAUSES[cause.kind], cause.name).id, command.id)
    const succeeded = rows.filter(({ status }) => status === 'succeeded').slice(0, RUNS_WITH_EVENTS)
    const pages = await Promise.all(succeeded.map(({ id }) => deliveries.listEvents({ runId: id, limit: 100 })))
    // Events that nothing consumes lead nowhere, and each write has one, so they are left out.
    for (const { eventName } of pages.flatMap((page) => page.rows))
      observe(command.id, graphNode('event', eventName).id)
  }
  return { nodes: declared.nodes, edges: [...edges.values()] }
}
