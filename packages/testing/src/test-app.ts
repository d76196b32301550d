import { randomBytes } from 'node:crypto'
import { type LogLine, memoryLogger } from '@tessaline/adapter-memory'
import { pgliteDatabase } from '@tessaline/adapter-pglite'
import { type App, type AppOptions, createApp } from '@tessaline/app'
import { type Caller, type ISchedulerPort, migrateEngines, type TokenRequest } from '@tessaline/core'
import { syncSchema } from '@tessaline/migrations'
import { createTestClock, type TestClock } from './test-clock.ts'

export interface TestAppOptions extends AppOptions {
  /** The time at which the clock starts. The default is the real time. */
  readonly now?: Date
}

/** One context as one caller sees it: authenticated, authorized and scoped as over HTTP. */
export interface TestCaller {
  query(name: string, input?: unknown): Promise<unknown>
  command(name: string, input?: unknown, options?: { idempotencyKey?: string }): Promise<unknown>
  /** The response body of the graph route, in its wire form. */
  graph(
    request: unknown,
  ): Promise<{ data: Record<string, unknown>[]; count?: number; nextCursor?: string; warnings?: unknown[] }>
}

export interface TestApp extends App {
  readonly clock: TestClock
  /** Everything logged so far, unless the config gave a logger of its own. */
  readonly logs: readonly LogLine[]
  /** Calls a context with a token for `who`, whose `type` defaults to the context's actor, or with none. */
  as(context: string, who?: Partial<TokenRequest> & { id: string }): TestCaller
}

/** Ticks run when the test settles, never because a real minute turned. */
const NEVER_WAKES: ISchedulerPort = { name: 'test', everyMinute: async () => async () => {} }

/** A started app with its tables, on an in-memory database. It never reads the real environment. */
export async function createTestApp({ now, ...options }: TestAppOptions): Promise<TestApp> {
  const logger = memoryLogger()
  const clock = createTestClock(() => app.database, now)
  const app: App = await createApp({
    mode: 'development',
    ...options,
    env: { JWT_SECRET: randomBytes(32).toString('hex'), ...options.env },
    adapters: {
      logger,
      clock,
      scheduler: NEVER_WAKES,
      ...(!options.env?.DATABASE_URL && { database: () => pgliteDatabase() }),
      ...options.adapters,
    },
  })
  try {
    await migrateEngines(app.database, app.engineMigrations)
    await syncSchema({ database: app.database, catalog: app.catalog })
    await clock.advance(0)
    await app.start()
  } catch (error) {
    await app.stop()
    throw error
  }

  const as: TestApp['as'] = (context, who) => {
    const { api } = app
    const type = api.contexts.find(({ name }) => name === context)?.actor ?? context
    const signIn = async (): Promise<Caller> =>
      api.authenticate(context, who ? { authorization: `Bearer ${await app.auth.issue({ type, ...who })}` } : {})
    return {
      query: async (name, input = {}) => api.runQuery(await signIn(), name, input),
      graph: async (request) => JSON.parse((await api.runGraph(await signIn(), request)).json),
      async command(name, input = {}, more = {}) {
        const answer = await api.runCommand(name, input, { ...more, caller: await signIn() })
        return answer.pending ? answer : answer.data
      },
    }
  }
  return Object.assign(app, { clock, logs: logger.lines, as })
}
