import { type App, defineQuery, defineQueryGraph, z } from '@tessaline/app'
import { place } from '@tessaline/core'
import { openApp } from '../harness/open-app.ts'
import { models } from './data-set.ts'
import { READS } from './work.ts'

/** Each read is a named query, and can be asked of the graph route. Both are bound by the context's rules. */
export function openShop(databaseUrl: string): Promise<App> {
  const queries = Object.entries(READS).map(([name, { request }]) =>
    defineQuery({
      name,
      input: z.object({ argument: z.string() }),
      handler: ({ argument }, { query }) => query.graph(request(argument)),
    }),
  )
  const graph = defineQueryGraph({
    product: { where: { status: 'active' } },
    category: true,
    customer: true,
    address: true,
    order: true,
    line: true,
  })
  return openApp(databaseUrl, {
    contexts: { store: { public: true } },
    definitions: [...models, ...place({ context: 'store' }, [graph, ...queries])],
  })
}
