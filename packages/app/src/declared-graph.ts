import {
  type Catalog,
  type Definition,
  type EventGraph,
  type GraphEdge,
  type GraphNode,
  graphNode,
  nameKey,
  type RouteDefinition,
} from '@tessaline/core'
import { type SubscriberDefinition, subscriberName } from '@tessaline/event-bus'
import type { SliceDefinition } from '@tessaline/outbound-translation'
import type { JobDefinition } from '@tessaline/scheduler'
import type { CommandDefinition } from '@tessaline/workflow-runtime'

type Drawn = CommandDefinition | SubscriberDefinition | JobDefinition | SliceDefinition | RouteDefinition

/** What the definitions alone say. A command's body is plain code, so what it emits is known only once it has run. */
export function declaredGraph(definitions: readonly Definition[], catalog: Catalog): EventGraph {
  const nodes = new Map<string, GraphNode>()
  const edges: GraphEdge[] = []
  const add = (...node: Parameters<typeof graphNode>): string => {
    const made = graphNode(...node)
    nodes.set(made.id, made)
    return made.id
  }
  const consume = (events: readonly string[], to: string): void => {
    for (const name of events) {
      edges.push({ from: add('event', name, catalog.findEntity(name.split('.')[0] as string)?.module), to })
    }
  }
  const drawn = definitions as readonly Drawn[]
  const commands = new Map(
    drawn.flatMap((each) => (each.kind === 'command' ? [[nameKey(each.name), add('command', each.name)]] : [])),
  )
  for (const definition of drawn) {
    if (definition.kind === 'job') add('job', definition.name)
    if (definition.kind === 'route') add('route', `${definition.method} ${definition.path}`)
    if (definition.kind === 'subscriber')
      consume(definition.events, add('subscriber', subscriberName(definition) ?? 'unnamed'))
    if (definition.kind !== 'slice') continue
    const from = add('slice', definition.name, definition.origin?.module)
    consume(Object.keys(definition.consumedEvents), from)
    if (definition.externalSystem) edges.push({ from, to: add('external', definition.externalSystem) })
    const target = definition.targetName && commands.get(nameKey(definition.targetName))
    if (target) edges.push({ from, to: target })
  }
  return { nodes: [...nodes.values()], edges }
}
