import {
  type Adapter,
  buildCatalog,
  createTelemetry,
  type Definition,
  DefinitionError,
  type EngineMigrations,
  guardCapabilities,
  type IDatabasePort,
  migrateEngines,
  pendingEngineSteps,
  systemClock,
  type TokenRequest,
  type Worker,
} from '@tessaline/core'
import { type Deployment, modeOf, openPorts } from './adapters.ts'
import { createApi } from './api.ts'
import type { App } from './app.ts'
import { type AppConfig, checkConfig } from './config.ts'
import { declaredGraph } from './declared-graph.ts'
import { createEngines, ENGINE_MIGRATIONS } from './engines.ts'

export type Role = 'all' | 'api' | 'worker'

export interface AppOptions extends AppConfig, Omit<Deployment, 'adapters'> {
  /** Lists may be nested, as `place` gives them. */
  readonly definitions: readonly (Definition | readonly Definition[])[]
  /** An `api` process runs commands, and leaves subscribers, jobs and slices to the others. */
  readonly role?: Role | undefined
}

/** Opens the adapters and builds the engines. It touches no table until `start`. */
export async function createApp(options: AppOptions): Promise<App> {
  const opened: Adapter[] = []
  try {
    return await assemble(options, opened)
  } catch (error) {
    await closeAll(opened)
    throw error
  }
}

// Later adapters may be built on the database, which is the first.
async function closeAll(opened: readonly Adapter[]): Promise<void> {
  const [database, ...others] = opened
  await Promise.allSettled(others.map((adapter) => adapter.close?.()))
  await database?.close?.()
}

async function requireEngineTables(database: IDatabasePort, migrations: readonly EngineMigrations[]): Promise<void> {
  const pending = await pendingEngineSteps(database, migrations)
  if (pending.length === 0) return
  const names = pending.map(({ engine, version }) => `${engine} ${version}`).join(', ')
  throw new DefinitionError(`The database has pending engine migrations: ${names}`, {
    fix: 'run `tessaline db migrate`',
  })
}

async function assemble(options: AppOptions, opened: Adapter[]): Promise<App> {
  const { contexts = {}, settings, role = 'all', oneShot } = options
  checkConfig(options)
  const definitions = options.definitions.flat()
  const catalog = buildCatalog(definitions)
  const ports = await openPorts(options, opened)
  const { database, logger, auth, cache, locking } = ports
  const tokens = { issue: (request: TokenRequest) => auth.issue(request) }
  const capabilities = guardCapabilities({ tokens, ...options.capabilities })
  const clock = options.adapters?.clock ?? systemClock
  const app = {} as App
  const secret = (options.env ?? process.env).JWT_SECRET
  const engines = createEngines({ ports, catalog, definitions, capabilities, clock, secret, settings, app })
  const { reading, commands, events, jobs, outbound } = engines
  const engineMigrations = [...ENGINE_MIGRATIONS, ...opened.flatMap(({ migrations }) => migrations ?? [])]
  const background: Worker[] = role === 'api' || oneShot ? [] : [events, jobs, outbound]
  const workers = [commands, ...background]
  let starting: Promise<void> | undefined
  let stopping: Promise<void> | undefined
  let hasStarted = false
  let stopMeasuring = (): void => {}

  async function start(): Promise<void> {
    if (modeOf(options) === 'development') await migrateEngines(database, engineMigrations)
    else await requireEngineTables(database, engineMigrations)
    await events.register()
    for (const worker of workers) await worker.start()
    const { runs, deliveries, jobs: ticks, items } = app.operations
    stopMeasuring = createTelemetry().watchBacklogs({ command: runs, delivery: deliveries, tick: ticks, item: items })
    hasStarted = true
    logger[oneShot ? 'debug' : 'info']('Adapters', {
      database: database.name,
      cache: cache.name,
      locking: locking.name,
      eventTransport: ports.eventTransport?.name ?? 'outbox',
      scheduler: ports.scheduler.name,
      logger: (logger as Partial<Adapter>).name ?? 'custom',
      auth: auth.name,
    })
  }

  async function stop(grace?: { graceMs?: number }): Promise<void> {
    await starting?.catch(() => {})
    stopMeasuring()
    try {
      // Handlers that are finishing may still run commands.
      await Promise.all(background.map((worker) => worker.stop(grace)))
      await commands.stop(grace)
      await events.close()
    } finally {
      await closeAll(opened)
    }
  }

  return Object.assign(app, {
    api: createApi({ engines, ports, definitions, contexts, isRunning: () => hasStarted && !stopping }),
    query: reading.query,
    command: commands.callables(),
    operations: {
      runs: commands.operations,
      deliveries: events.operations,
      jobs: jobs.operations,
      items: outbound.operations,
    },
    capabilities,
    catalog,
    graph: declaredGraph(definitions, catalog),
    definitions,
    database,
    cache,
    locking,
    logger,
    auth,
    engineMigrations,
    start() {
      starting ??= start()
      return starting
    },
    stop(grace) {
      stopping ??= stop(grace)
      return stopping
    },
    async settle() {
      // One engine's work makes more for another, so all must be found idle in one pass.
      let wasBusy = true
      while (wasBusy) wasBusy = (await Promise.all(workers.map((worker) => worker.settle()))).includes(true)
    },
  } satisfies App)
}
