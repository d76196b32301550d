import {
  buildCatalog,
  type Definition,
  type EventGraph,
  guardCapabilities,
  type ILoggerPort,
  notProvided,
  systemClock,
} from '@tessaline/core'
import { declaredGraph } from './declared-graph.ts'
import { createEngines } from './engines.ts'

const absent = <Service extends object>(name: string): Service => notProvided(name, 'use createApp')

const ignore = (): void => {}
const SILENT: ILoggerPort = { debug: ignore, info: ignore, warn: ignore, error: ignore, child: () => SILENT }

/** The graph that an app of these definitions would have. It opens no adapter, and refuses what the engines refuse. */
export function checkedGraph(definitions: readonly Definition[]): EventGraph {
  const catalog = buildCatalog(definitions)
  createEngines({
    ports: {
      logger: SILENT,
      database: absent('database'),
      locking: absent('locking'),
      scheduler: absent('scheduler'),
      eventTransport: undefined,
    },
    catalog,
    definitions,
    capabilities: guardCapabilities({}),
    clock: systemClock,
    app: absent('app'),
  })
  return declaredGraph(definitions, catalog)
}
