import { type Catalog, type Definition, DefinitionError, nameKey } from '@tessaline/core'
import { type ContextViews, viewsOf } from './access/view.ts'
import type { QueryDefinition } from './define/define-query.ts'
import type { QueryGraphDefinition } from './define/define-query-graph.ts'

export interface Context {
  /** By `nameKey`. */
  readonly queries: Map<string, QueryDefinition>
  graph?: { readonly definition: QueryGraphDefinition; readonly views: ContextViews }
}

/** Sorts the queries and query graphs among `definitions` into their contexts. */
export function indexContexts(catalog: Catalog, definitions: readonly Definition[]): Map<string, Context> {
  const contexts = new Map<string, Context>()
  const isOurs = (each: Definition): each is QueryDefinition | QueryGraphDefinition =>
    each.kind === 'query' || each.kind === 'query-graph'
  for (const definition of definitions.filter(isOurs)) {
    const { origin } = definition
    const subject = definition.kind === 'query' ? `Query "${definition.name}"` : 'The query graph'
    function refuse(problem: string, fix: string): never {
      throw new DefinitionError(`${subject} ${problem}`, { fix, file: origin?.file })
    }
    const name = origin?.context ?? definition.context
    if (!name) refuse('belongs to no context', `put it in src/queries/{context}/, or give it context: 'admin'`)
    if (definition.context && definition.context !== name) {
      refuse(`names the context "${definition.context}", but is in "${name}"`, 'move it, or change its context')
    }
    const context: Context = contexts.get(name) ?? { queries: new Map() }
    contexts.set(name, context)
    const twin = definition.kind === 'query' ? context.queries.get(nameKey(definition.name)) : context.graph?.definition
    if (twin)
      refuse(`is defined twice in "${name}"${twin.origin?.file ? `, also in ${twin.origin.file}` : ''}`, 'keep one')
    if (definition.kind === 'query') context.queries.set(nameKey(definition.name), definition)
    else context.graph = { definition, views: viewsOf(catalog, name, definition) }
  }
  return contexts
}
