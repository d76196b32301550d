import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import {
  type FaultProxy,
  freePort,
  type Server,
  type StartedProcess,
  startPostgres,
  startProxy,
  startRedis,
  startScript,
  waitFor,
} from '@tessaline/dev-servers'
import pg from 'pg'

const CLI = fileURLToPath(new URL('../../../packages/cli/src/bin.ts', import.meta.url))
const BOOT_TIMEOUT_MS = 120_000

export interface Node {
  readonly name: string
  readonly url: string
  /** Every process that has served as this node. The last one is the current one. */
  readonly processes: StartedProcess[]
  /** Does nothing if the node is running. */
  start(): Promise<void>
  signal(signal: NodeJS.Signals): void
  kill(): Promise<void>
}

export interface Fleet {
  readonly root: string
  readonly nodes: readonly Node[]
  readonly postgres: Server
  /** Stands between the nodes and PostgreSQL. */
  readonly proxy: FaultProxy
  readonly redis: Server | undefined
  readonly standInsUrl: string
  readonly adminToken: string
  /** Reaches PostgreSQL directly, past the proxy. */
  sql<Row extends object>(text: string): Promise<Row[]>
}

export type Defer = (cleanUp: () => Promise<unknown>) => void

/** Starts private servers, the stand-ins and three production processes of the shop in `root`. */
export async function startFleet(root: string, withRedis: boolean, defer: Defer): Promise<Fleet> {
  const postgres = await startPostgres()
  defer(postgres.stop)
  const proxy = await startProxy(postgres.url)
  defer(proxy.stop)
  const redis = withRedis ? await startRedis() : undefined
  if (redis) defer(redis.stop)

  const standInsPort = await freePort()
  const env = {
    HOST: '127.0.0.1',
    DATABASE_URL: proxy.url,
    REDIS_URL: redis?.url ?? '',
    JWT_SECRET: randomBytes(32).toString('base64'),
    JWKS_URL: '',
    PUBLIC_URL: '',
    SMTP_URL: '',
    LOG_LEVEL: 'warn',
    DATA_DIR: root,
    PAYMENTS_WEBHOOK_SECRET: randomBytes(32).toString('base64'),
    STAND_INS_HOST: '127.0.0.1',
    STAND_INS_PORT: String(standInsPort),
    STAND_INS_URL: `http://127.0.0.1:${standInsPort}`,
    STAND_INS_PACE_MS: '200',
  }

  function launch(file: string, args: string[], more: NodeJS.ProcessEnv = {}): StartedProcess {
    const started = startScript(file, { args, env: { ...env, ...more }, cwd: root })
    defer(() => started.kill())
    return started
  }

  async function tessaline(...args: string[]): Promise<string> {
    const command = launch(CLI, args)
    if ((await command.exited) !== 0) throw new Error(command.output())
    return command.output()
  }

  async function createNode(name: string): Promise<Node> {
    const port = await freePort()
    const url = `http://127.0.0.1:${port}`
    const processes: StartedProcess[] = []
    const isRunning = () => processes.at(-1)?.child.exitCode === null && !processes.at(-1)?.child.signalCode
    async function isReady(): Promise<boolean> {
      // A boot may meet a database that is down. It is then tried again, as a supervisor would.
      if (!isRunning()) processes.push(launch(CLI, ['start'], { PORT: String(port) }))
      return (await fetch(`${url}/health/ready`, { signal: AbortSignal.timeout(5000) })).ok
    }
    return {
      name,
      url,
      processes,
      async start() {
        await waitFor(isReady, { timeoutMs: BOOT_TIMEOUT_MS, intervalMs: 200 }).catch(() => {
          throw new Error(
            `${name} did not become ready:\n${processes.slice(-2).map((each) => each.output().slice(-3000))}`,
          )
        })
      },
      signal: (signal) => void processes.at(-1)?.child.kill(signal),
      kill: async () => void (await processes.at(-1)?.kill()),
    }
  }

  const [token] = await Promise.all([
    tessaline('token', '--type', 'admin', '--id', 'trial', '--expires-in', '86400'),
    tessaline('db', 'migrate'),
    launch(join(root, 'stand-ins/main.ts'), []).waitForOutput(/listening/),
  ])
  const nodes = await Promise.all(['node-1', 'node-2', 'node-3'].map(createNode))
  await Promise.all(nodes.map((node) => node.start()))

  return {
    root,
    nodes,
    postgres,
    proxy,
    redis,
    standInsUrl: env.STAND_INS_URL,
    adminToken: token.trim(),
    async sql<Row extends object>(text: string) {
      const client = new pg.Client(postgres.url)
      await client.connect()
      return (await client.query<Row>(text).finally(() => client.end())).rows
    },
  }
}
