import {
  AppError,
  type ContextDescription,
  type Definition,
  DefinitionError,
  type IApiPort,
  type RouteDefinition,
} from '@tessaline/core'
import type { Ports } from './adapters.ts'
import { authenticate, type Gate } from './authenticate.ts'
import type { ContextConfig } from './config.ts'
import type { Engines } from './engines.ts'

const READY_WITHIN_MS = 2000

interface ApiParts {
  readonly engines: Engines
  readonly ports: Ports
  readonly definitions: readonly Definition[]
  readonly contexts: Readonly<Record<string, ContextConfig>>
  readonly isRunning: () => boolean
}

export function createApi({ engines, ports, definitions, contexts, isRunning }: ApiParts): IApiPort {
  const { reading, commands } = engines
  const configs = new Map(Object.entries(contexts))
  const gates = new Map<string, Gate>()
  for (const name of [...reading.contexts, ...commands.contexts, ...configs.keys()].sort()) {
    if (!/^[A-Za-z0-9][\w-]*$/.test(name)) {
      throw new DefinitionError(`"${name}" cannot be a context, since it is part of a URL`, {
        fix: 'name it with letters, digits, hyphens and underscores',
      })
    }
    gates.set(name, { name, config: configs.get(name) ?? {}, tokens: ports.auth, query: reading.query })
  }
  const describe = ({ name, config }: Gate): ContextDescription => ({
    name,
    public: config.public === true,
    actor: config.actor ?? name,
    mcp: config.mcp === true,
    hasGraph: reading.hasGraph(name),
    queries: reading.queriesOf(name),
    commands: commands.commandsOf(name),
  })
  return {
    contexts: [...gates.values()].map(describe),
    routes: definitions.filter((definition): definition is RouteDefinition => definition.kind === 'route'),
    changes: engines.changes,
    logger: ports.logger,
    authenticate(context, headers) {
      const gate = gates.get(context)
      return gate
        ? authenticate(gate, headers)
        : Promise.reject(new AppError('NOT_FOUND', `There is no context "${context}"`))
    },
    runQuery: (caller, name, input, options) => reading.runQuery(caller, name, input, options),
    runGraph: (caller, request, limits) => reading.runGraph(caller, request, limits),
    describeEntities: (caller) => reading.describeEntities(caller),
    runCommand: (name, input, options) => commands.run(name, input, options),
    getRun: (caller, runId) => commands.getRun(caller, runId),
    routeScope: ({ method, path }, log) => engines.scope({ kind: 'route', name: `${method} ${path}` }, log),
    checkReady: () =>
      new Promise((resolve, reject) => {
        const fail = (message: string, cause?: unknown): void => reject(new AppError('UNAVAILABLE', message, { cause }))
        if (!isRunning()) return fail('The app is starting or stopping')
        const timer = setTimeout(fail, READY_WITHIN_MS, 'The database does not answer')
        ports.database.reserved
          .query({ text: 'select 1' })
          .then(
            () => resolve(),
            (cause) => fail('The database is not available', cause),
          )
          .finally(() => clearTimeout(timer))
      }),
  }
}
