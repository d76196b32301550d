import type { EventGraph, GraphNode, GraphNodeKind } from '@tessaline/core'

const SHAPES: Record<GraphNodeKind, readonly [string, string]> = {
  command: ['[', ']'],
  event: ['([', '])'],
  subscriber: ['[/', '/]'],
  job: ['{{', '}}'],
  slice: ['[[', ']]'],
  route: ['>', ']'],
  external: ['[(', ')]'],
}

/** Mermaid reads HTML, Markdown and its own syntax in a label, so all but plain characters become entity codes. */
function label(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N} ./-]/gu, (character) => `#${character.codePointAt(0)};`)}"`
}

/** A Mermaid flowchart, with modules as boxes. Observed edges are dotted. */
export function toMermaid({ nodes, edges }: EventGraph): string {
  const ids = new Map(nodes.map(({ id }, index) => [id, `n${index}`]))
  const draw = ({ id, kind, name }: GraphNode): string =>
    `${ids.get(id)}${SHAPES[kind][0]}${label(name)}${SHAPES[kind][1]}`
  const nodesOf = (module: string | undefined): string[] => nodes.filter((node) => node.module === module).map(draw)
  const modules = [...new Set(nodes.flatMap(({ module }) => module ?? []))]
  const lines = [
    ...modules.flatMap((module, index) => [
      `subgraph m${index}[${label(module)}]`,
      ...nodesOf(module).map((line) => `  ${line}`),
      'end',
    ]),
    ...nodesOf(undefined),
    ...edges.map(({ from, to, observed }) => `${ids.get(from)} ${observed ? '-.->' : '-->'} ${ids.get(to)}`),
  ]
  return ['flowchart LR', ...lines.map((line) => `  ${line}`)].join('\n')
}
