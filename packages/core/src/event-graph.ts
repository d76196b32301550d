export type GraphNodeKind = 'command' | 'event' | 'subscriber' | 'job' | 'slice' | 'route' | 'external'

export interface GraphNode {
  readonly id: string
  readonly kind: GraphNodeKind
  readonly name: string
  /** The box that it is drawn in. */
  readonly module?: string | undefined
}

export interface GraphEdge {
  readonly from: string
  readonly to: string
  /** Seen to run, where the definitions do not say so. */
  readonly observed?: boolean
}

/** What leads to what in an app. */
export interface EventGraph {
  readonly nodes: readonly GraphNode[]
  readonly edges: readonly GraphEdge[]
}

export function graphNode(kind: GraphNodeKind, name: string, module?: string): GraphNode {
  return { id: `${kind}:${name}`, kind, name, module }
}
