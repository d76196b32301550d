import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import freePort from 'get-port'
import pg from 'pg'
import { requireProgram } from './programs.ts'
import { handOver, type Server, serverFolder, startServer, unprivileged } from './server.ts'

export interface PostgresOptions {
  /** Turns `fsync` on, as a benchmark must. Without it, data still survives the end of any process. */
  readonly durable?: boolean
  readonly settings?: Readonly<Record<string, string | number>>
  /** Written into the data folder before the start, such as `server.key`. */
  readonly files?: Readonly<Record<string, string>>
}

export async function startPostgres({ durable, settings, files = {} }: PostgresOptions = {}): Promise<Server> {
  const folder = serverFolder('postgres')
  const initialize = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync']
  const locale = `--locale=${process.platform === 'linux' ? 'C.UTF-8' : 'en_US.UTF-8'}`
  await promisify(execFile)(requireProgram('initdb'), [...initialize, locale], { cwd: folder, ...unprivileged() })
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, name), text, { mode: 0o600 })
    handOver(join(folder, name))
  }
  const port = await freePort({ host: '127.0.0.1' })
  const all = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 300,
    lc_messages: 'C',
    log_min_messages: 'log',
    log_min_error_statement: 'panic',
    fsync: durable ? 'on' : 'off',
    ...settings,
  }
  return startServer({
    program: 'postgres',
    args: ['-D', folder, ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`])],
    folder,
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    ready: /ready to accept connections/,
    haltSignal: 'SIGQUIT',
  })
}

/** Makes an empty database and gives its URL. By default it is on the server that the test run started. */
export async function createPostgresDatabase(serverUrl = process.env.TESSALINE_TEST_POSTGRES): Promise<string> {
  if (!serverUrl) throw new Error('No private PostgreSQL server is running')
  const name = `test_${randomUUID().replaceAll('-', '')}`
  const client = new pg.Client(serverUrl)
  await client.connect()
  await client.query(`create database ${name} template template0`).finally(() => client.end())
  return new URL(`/${name}`, serverUrl).href
}

/** PgBouncer in transaction mode, in front of one database. */
export async function startPgBouncer(databaseUrl: string): Promise<Server> {
  const folder = serverFolder('pgbouncer')
  const { hostname, port: targetPort, pathname } = new URL(databaseUrl)
  const port = await freePort({ host: '127.0.0.1' })
  const config = `[databases]
app = host=${hostname} port=${targetPort} dbname=${pathname.slice(1)} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 4
`
  writeFileSync(join(folder, 'pgbouncer.ini'), config)
  return startServer({
    program: 'pgbouncer',
    args: ['pgbouncer.ini'],
    folder,
    url: `postgres://postgres@127.0.0.1:${port}/app`,
    ready: /process up/,
    haltSignal: 'SIGKILL',
  })
}
