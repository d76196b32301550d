import {
  AppError,
  type Caller,
  type Capabilities,
  type Catalog,
  createChangeFeed,
  createTelemetry,
  type Definition,
  type Endpoint,
  guardCapabilities,
  type IChangeFeedPort,
  type IClockPort,
  type ICommandPort,
  type IDatabasePort,
  type ILoggerPort,
  type IOutboxPort,
  type IReadingPort,
  type RunOperations,
  type RunView,
  systemClock,
  type Worker,
} from '@tessaline/core'
import { createWorkQueue, type Queue } from '@tessaline/work-queue'
import { createCallables } from './calls/callables.ts'
import { toView } from './calls/followers.ts'
import { Runner } from './calls/runner.ts'
import type { CommandDefinition } from './definitions/define-command.ts'
import { buildLibrary, contextOf } from './definitions/library.ts'
import { buildTables } from './entities/tables.ts'
import { createOperations } from './operations/operations.ts'
import { Committer } from './run/committer.ts'
import type { Engine } from './run/engine.ts'
import { DatabaseTime } from './run/lookahead.ts'
import { actorOf } from './run/messages.ts'
import { Turns } from './run/turns.ts'
import { resolveSettings, type WorkflowSettings } from './settings.ts'
import { buildServices } from './steps/services.ts'
import { pruneHistory } from './store/retention.ts'
import { isRunId, RUN_TABLE, type RunRow, readState } from './store/runs.ts'

export interface WorkflowRuntimeOptions {
  readonly database: IDatabasePort
  readonly catalog: Catalog
  readonly definitions: readonly Definition[]
  readonly logger: ILoggerPort
  readonly clock?: IClockPort | undefined
  /** Without it there are no row scopes, and steps cannot read entities. */
  readonly reading?: IReadingPort | undefined
  /** Without it, events go nowhere. */
  readonly outbox?: IOutboxPort | undefined
  readonly changes?: IChangeFeedPort | undefined
  readonly capabilities?: Capabilities | undefined
  /** Encrypts the results that are kept for `getRun`, of callers in a context. It must not be in the database. */
  readonly secret?: string | undefined
  readonly settings?: WorkflowSettings | undefined
}

export interface WorkflowRuntime extends ICommandPort, Worker {
  /** The contexts that have commands. */
  readonly contexts: string[]
  readonly operations: RunOperations
  commandsOf(context: string): Endpoint[]
  /** `NOT_FOUND` unless this caller started the run. */
  getRun(caller: Caller, runId: string): Promise<RunView>
}

const DEFAULT_GRACE_MS = 10_000
/** A long-lived run may outlast several processes through no fault of its own. */
const MAX_LAPSES = 10

const NO_OUTBOX: IOutboxPort = { append: () => ({ statements: [], committed() {} }) }
const NO_READING: IReadingPort = {
  scopeCondition: () => undefined,
  readsExternal: () => false,
  queryFor() {
    throw new Error('This step reads entities, so createWorkflowRuntime needs a query engine as `reading`')
  },
}

/** Runs commands. It does no I/O until one is run or it is started, and only a started one resumes runs. */
export function createWorkflowRuntime(options: WorkflowRuntimeOptions): WorkflowRuntime {
  const { database, catalog, logger, clock = systemClock, reading = NO_READING, outbox = NO_OUTBOX } = options
  const settings = resolveSettings(options.settings)
  const library = buildLibrary(options.definitions)
  const tables = buildTables(catalog)
  const telemetry = createTelemetry()
  const toQueue = (command: CommandDefinition): Queue<RunRow> => ({
    name: command.name,
    localConcurrency: settings.concurrency,
    maxLapses: MAX_LAPSES,
    handle: (row, lease) => runner.resume(command, row, lease),
    onFailure({ id }, { error, isDead }) {
      if (isDead) telemetry.gaveUp('command', command.name)
      logger.error(isDead ? 'The run needs attention' : 'Could not resume the run', {
        runId: id,
        command: command.name,
        err: error,
      })
    },
  })
  const work = createWorkQueue<RunRow>({
    database,
    logger,
    clock,
    table: RUN_TABLE,
    queues: library.commands.map(toQueue),
    settings: { ...settings, retentionMs: Math.min(settings.retentionMs, settings.resultRetentionMs, 86_400_000) },
    prune: () => pruneHistory(database, settings, clock.now()),
  })
  const engine: Engine = {
    database,
    catalog,
    logger,
    clock,
    reading,
    outbox,
    changes: options.changes ?? createChangeFeed(database),
    capabilities: options.capabilities ?? guardCapabilities({}),
    secret: options.secret,
    settings,
    telemetry,
    library,
    tables,
    services: buildServices(catalog.entities, tables),
    databaseTime: new DatabaseTime(),
    turns: new Turns(settings, clock),
    committer: new Committer(database, outbox),
    work,
  }
  const runner: Runner = new Runner(engine)
  const run: ICommandPort['run'] = (name, input, runOptions) => runner.run(name, input, runOptions)

  return {
    run,
    has: (name) => library.findCommand(name) !== undefined,
    callables: (cause) => createCallables(run, cause),
    contexts: [...new Set(library.commands.flatMap((command) => contextOf(command) ?? []))],
    operations: createOperations(engine),
    commandsOf: (context) =>
      library.commands
        .filter((command) => contextOf(command) === context)
        .map(({ name, description, input, output }) => ({ name, description, input, output })),

    async getRun(caller, runId) {
      const state = isRunId(runId) ? await readState(database, runId) : undefined
      const actor = actorOf(caller)
      const isOwn =
        state?.context === (caller.context ?? null) &&
        state.actorId === (actor?.id ?? null) &&
        state.actorType === (actor?.type ?? null)
      if (!isOwn) throw new AppError('NOT_FOUND', 'The run was not found')
      return toView(engine, runId, state)
    },

    start: () => work.start(),

    async stop({ graceMs = DEFAULT_GRACE_MS } = {}) {
      const cancel = clock.after(graceMs, () => runner.abandonAll())
      await Promise.all([work.stop({ graceMs }), runner.settle()])
      cancel()
      // Runs that ended meanwhile have counts to save.
      await work.stop({ graceMs: 0 })
      runner.dismissCallers()
    },

    async settle() {
      const wasBusy = await runner.settle()
      return (await work.settle()) || wasBusy
    },
  }
}
