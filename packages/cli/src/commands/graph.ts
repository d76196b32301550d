import { checkedGraph, toMermaid } from '@tessaline/app'
import { loadProject } from '../project/load-project.ts'
import { print } from '../terminal.ts'

export async function graph(options: { root: string }): Promise<void> {
  const { definitions } = await loadProject(options.root)
  print(toMermaid(checkedGraph(definitions)).trimEnd())
}
