// The built `tessaline` command on apps of 10 and 200 models: how long it takes to serve and the memory that it then
// holds, and the wall time of each one-shot command. Each figure is a median, after a warm-up.
// Run `npm run build` first. Options: --models 10,200 --databases PostgreSQL,PGlite --only REGEXP --rounds 5
import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { createPostgresDatabase, type StartedProcess, startPostgres, startProcess } from '@tessaline/dev-servers'
import { percentile } from '../harness/throughput.ts'
import { writeSizedApp } from './_sized-app.ts'

const REPOSITORY = fileURLToPath(new URL('../../../..', import.meta.url))
const LARGE_INPUT_ROWS = 10_000

const { values: options } = parseArgs({
  options: {
    models: { type: 'string', default: '10,200' },
    databases: { type: 'string', default: 'PostgreSQL,PGlite' },
    only: { type: 'string', default: '' },
    rounds: { type: 'string', default: '5' },
  },
})

/** Milliseconds, and for a server its resident megabytes. */
type Sample = { readonly ms: number; readonly mb?: number }

/** What can be timed on one app and one kind of database. Each row leaves the app migrated. */
async function rowsFor(root: string, newDatabase: () => Promise<string | undefined>) {
  const env = { PATH: process.env.PATH, JWT_SECRET: randomBytes(32).toString('hex'), PORT: '0' }
  let databaseUrl = await newDatabase()
  const spawn = (args: string[]): StartedProcess =>
    startProcess(process.execPath, [join(REPOSITORY, 'dist/cli/bin.js'), ...args], {
      cwd: root,
      env: { ...env, DATABASE_URL: databaseUrl },
    })

  async function finish(line: string, expected: RegExp): Promise<Sample> {
    const started = performance.now()
    const command = spawn(line.split(' '))
    const code = await command.exited
    if (code !== 0 || !expected.test(command.output())) throw new Error(`${line} failed:\n${command.output()}`)
    return { ms: performance.now() - started }
  }

  async function serve(command: 'start' | 'dev'): Promise<Sample> {
    const started = performance.now()
    const server = spawn([command])
    const [, url] = await server.waitForOutput(/Serving (http:[\w/.:]+:\d+)\D/)
    const ms = performance.now() - started
    const { status } = await fetch(`${url}/health/ready`)
    const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.child.pid)]))
    await server.kill('SIGTERM')
    if (status !== 200) throw new Error(`${command} is not ready:\n${server.output()}`)
    return { ms, mb: kilobytes / 1024 }
  }

  async function generateAfresh(): Promise<Sample> {
    rmSync(join(root, 'migrations'), { recursive: true, force: true })
    return finish('db generate', /0001_initial/)
  }

  await generateAfresh()
  await finish('db migrate', /Applied 0001_initial/)
  const command = databaseUrl ? 'start' : 'dev'
  return {
    '`start` (on PGlite, `dev`), until it serves': () => serve(command),
    '`run`, one row': () => finish('run add-kind0 --input {"rows":[{"title":"Lamp"}]}', /^1$/m),
    [`\`run\`, ${LARGE_INPUT_ROWS.toLocaleString('en')} rows`]: () =>
      finish('run add-kind0 --input @large.json', new RegExp(`^${LARGE_INPUT_ROWS}$`, 'm')),
    '`db migrate`, a new database': async () => {
      databaseUrl = await newDatabase()
      return finish('db migrate', /Applied 0001_initial/)
    },
    '`db migrate`, nothing pending': () => finish('db migrate', /Nothing to apply/),
    '`db status`': () => finish('db status', /up to date/),
    '`db generate`': generateAfresh,
    '`generate`': () => finish('generate', /^Wrote .*server\.d\.ts\n(Inferring.*\n)*Wrote .*sdk\.ts/),
    '`jobs`': () => finish('jobs', /^nightly/),
    '`graph`': () => finish('graph', /^flowchart/),
    '`token`': () => finish('token --type admin --id ada', /^ey/),
  }
}

async function median(sample: () => Promise<Sample>): Promise<string> {
  const samples: Sample[] = []
  await sample()
  for (let round = 0; round < Number(options.rounds); round++) samples.push(await sample())
  const middle = (key: keyof Sample): number =>
    percentile(
      samples.flatMap((each) => each[key] ?? []),
      0.5,
    )
  return `${(middle('ms') / 1000).toFixed(2)} s${middle('mb') ? `, ${middle('mb').toFixed(0)} MB` : ''}`
}

const postgres = await startPostgres({ durable: true })
const head = ['Command']
const table = new Map<string, string[]>()
for (const database of options.databases.split(',')) {
  for (const models of options.models.split(',').map(Number)) {
    const root = writeSizedApp(models, {
      tessaline: REPOSITORY,
      typescript: join(REPOSITORY, 'node_modules/typescript'),
    })
    const rows = Array.from({ length: LARGE_INPUT_ROWS }, (_, stock) => ({ title: `Lamp ${stock}`, stock }))
    writeFileSync(join(root, 'large.json'), JSON.stringify({ rows }))
    const measures = await rowsFor(root, async () => {
      rmSync(join(root, '.tessaline/data'), { recursive: true, force: true })
      return database === 'PGlite' ? undefined : createPostgresDatabase(postgres.url)
    })
    head.push(`${database}, ${models} models`)
    for (const [name, sample] of Object.entries(measures).filter(([each]) => new RegExp(options.only).test(each))) {
      const figure = await median(sample)
      console.error(`${head.at(-1)}: ${name}: ${figure}`)
      table.set(name, [...(table.get(name) ?? [name]), figure])
    }
    rmSync(root, { recursive: true })
  }
}
await postgres.stop()
console.log([head, head.map(() => '---'), ...table.values()].map((cells) => `| ${cells.join(' | ')} |`).join('\n'))
