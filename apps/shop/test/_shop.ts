import { randomBytes } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { jwtAuth } from '@tessaline/adapter-jwt'
import { pgliteDatabase } from '@tessaline/adapter-pglite'
import { postgresDatabase } from '@tessaline/adapter-postgres'
import { createPostgresDatabase, freePort, type StartedProcess, startScript, waitFor } from '@tessaline/dev-servers'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

function tessaline(args: string[], env: NodeJS.ProcessEnv = {}): StartedProcess {
  return startScript(join(ROOT, '../../packages/cli/src/bin.ts'), { args, env, cwd: ROOT })
}

export type Shop = Awaited<ReturnType<typeof openShop>>

/** Runs the shop as its users do: `tessaline dev` on the embedded database, or `tessaline start` on PostgreSQL. */
export async function openShop(kind: 'embedded' | 'postgres', settings: NodeJS.ProcessEnv = {}) {
  const directory = await mkdtemp(join(tmpdir(), 'tessaline-shop-'))
  const databaseUrl = kind === 'postgres' ? await createPostgresDatabase() : undefined
  const secret = randomBytes(32).toString('base64')
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const env = {
    HOST: '127.0.0.1',
    PORT: String(port),
    DATA_DIR: directory,
    DATABASE_URL: databaseUrl ?? '',
    REDIS_URL: '',
    SMTP_URL: '',
    PUBLIC_URL: '',
    JWKS_URL: '',
    STAND_INS_URL: '',
    JWT_SECRET: secret,
    LOG_LEVEL: 'debug',
    ...settings,
  }
  const processes: StartedProcess[] = []

  async function run(...args: string[]): Promise<string> {
    const command = tessaline(args, env)
    if ((await command.exited) !== 0) throw new Error(command.output())
    return command.output()
  }

  async function start(): Promise<void> {
    const server = tessaline([databaseUrl ? 'start' : 'dev'], env)
    processes.push(server)
    await server.waitForOutput(databaseUrl ? new RegExp(`:${port}`) : /The shop is open.*inventory_item/s)
    await waitFor(async () => (await fetch(`${url}/health/ready`)).ok)
  }

  const stop = async (signal: NodeJS.Signals) => processes.at(-1)?.kill(signal)

  if (databaseUrl) {
    await run('db', 'migrate')
    await run('run', 'seed-catalog', '--input', '{}')
  }
  await start()

  return {
    url,
    directory,
    adminToken: await jwtAuth({ secret }).issue({ id: 'test-admin', type: 'admin' }),
    output: () => processes.map((each) => each.output()).join(''),
    start,
    stop,
    /** Stops the shop, and gives every row of every table as text. */
    async dump(): Promise<Map<string, string>> {
      await stop('SIGTERM')
      const database = databaseUrl
        ? postgresDatabase({ url: databaseUrl })
        : await pgliteDatabase({ directory: join(directory, 'data') })
      const { rows: tables } = await database.query<{ name: string }>({
        text: `select format('%I.%I', schemaname, tablename) as name from pg_tables
               where schemaname in ('public', 'tessaline')`,
      })
      const dump = new Map<string, string>()
      for (const { name } of tables) {
        const { rows } = await database.query<{ text: string }>({ text: `select t::text as text from ${name} t` })
        const text = rows.map((row) => row.text).join('\n')
        // Bytes are shown in hex, where a search for a word would miss it.
        dump.set(
          name,
          text.replace(/\\x([0-9a-f]+)/g, (_, hex) => Buffer.from(hex, 'hex').toString('latin1')),
        )
      }
      await database.close()
      return dump
    },
    async close(): Promise<void> {
      await stop('SIGKILL')
      await rm(directory, { recursive: true, force: true })
    },
  }
}
