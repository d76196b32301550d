import { Graph, layout } from '@dagrejs/dagre'
import type { EventGraph } from '@tessaline/core'
import { type ReactNode, useMemo } from 'react'
import { useApi } from '../api.ts'
import { Heading, Loaded } from '../parts/layout.tsx'

const NODE_HEIGHT = 40
const CHARACTER_WIDTH = 7.3

interface Point {
  readonly x: number
  readonly y: number
}

interface Box extends Point {
  readonly width: number
  readonly height: number
}

function arrange({ nodes, edges }: EventGraph) {
  const graph = new Graph({ compound: true }).setGraph({
    rankdir: 'LR',
    nodesep: 24,
    ranksep: 64,
    edgesep: 22,
    marginx: 16,
    marginy: 16,
  })
  const modules = [...new Set(nodes.flatMap(({ module }) => module ?? []))]
  for (const module of modules) graph.setNode(`module:${module}`, {})
  for (const { id, name, module } of nodes) {
    graph.setNode(id, { width: Math.max(name.length, 11) * CHARACTER_WIDTH + 20, height: NODE_HEIGHT })
    if (module) graph.setParent(id, `module:${module}`)
  }
  for (const { from, to } of edges) graph.setEdge(from, to, {})
  layout(graph)
  const boxOf = (id: string): Box => {
    const { x, y, width, height }: Box = graph.node(id)
    return { x: x - width / 2, y: y - height / 2, width, height }
  }
  return {
    size: graph.graph() as Pick<Box, 'width' | 'height'>,
    modules: modules.map((name) => ({ name, box: boxOf(`module:${name}`) })),
    nodes: nodes.map((node) => ({ ...node, box: boxOf(node.id) })),
    edges: edges.map((edge) => ({ ...edge, points: graph.edge(edge.from, edge.to).points as Point[] })),
  }
}

/** A line that bends smoothly at each inner point. */
function curve(points: readonly Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1]
      if (index === 0 || !next) return `${index ? 'L' : 'M'}${x},${y}`
      return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`
    })
    .join(' ')
}

function Drawing({ graph }: { graph: EventGraph }): ReactNode {
  const { size, modules, nodes, edges } = useMemo(() => arrange(graph), [graph])
  if (nodes.length === 0) return <p className="card note">This app has no commands, subscribers, jobs or slices yet.</p>
  return (
    <div className="card scroll">
      <svg
        className="graph"
        viewBox={`0 0 ${size.width} ${size.height}`}
        style={{ maxWidth: size.width, minWidth: size.width * 0.5 }}
        role="img"
        aria-label="The event graph"
      >
        <marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
          <path d="M0,0 L8,4 L0,8 Z" />
        </marker>
        {modules.map(({ name, box }) => (
          <g key={name} className="module">
            <rect {...box} rx={10} />
            <text x={box.x + 10} y={box.y + 13}>
              {name}
            </text>
          </g>
        ))}
        {edges.map(({ from, to, observed, points }) => (
          <path
            key={`${from} ${to}`}
            className={observed ? 'edge observed' : 'edge'}
            d={curve(points)}
            markerEnd="url(#arrow)"
          />
        ))}
        {nodes.map(({ id, kind, name, box }) => (
          <g key={id} className={`node ${kind}`}>
            <rect {...box} rx={kind === 'external' ? 0 : 7} />
            <text className="kind" x={box.x + 10} y={box.y + 14}>
              {kind}
            </text>
            <text x={box.x + 10} y={box.y + 31}>
              {name}
            </text>
          </g>
        ))}
      </svg>
    </div>
  )
}

export function GraphPage(): ReactNode {
  return (
    <>
      <Heading title="Event graph" />
      <p className="note">Solid lines are declared. Dashed lines were seen in recent runs. Grey boxes are modules.</p>
      <Loaded from={useApi<EventGraph>('graph', {}, 30_000)}>{(graph) => <Drawing graph={graph} />}</Loaded>
    </>
  )
}
