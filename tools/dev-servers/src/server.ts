import { execFileSync, type SpawnOptions } from 'node:child_process'
import { chownSync, mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startProcess } from './processes.ts'
import { requireProgram } from './programs.ts'

export interface Server {
  readonly url: string
  /** Stops it without warning, and keeps its port and its files. */
  halt(): Promise<void>
  /** Halts it if it runs, then starts it again. */
  restart(): Promise<void>
  /** Stops it for good, and deletes its files. */
  stop(): Promise<void>
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged(): Pick<SpawnOptions, 'uid' | 'gid'> {
  if (process.getuid?.() !== 0) return {}
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  return { uid: id('-u'), gid: id('-g') }
}

export function handOver(path: string): string {
  const { uid, gid } = unprivileged()
  if (uid !== undefined && gid !== undefined) chownSync(path, uid, gid)
  return path
}

export function serverFolder(name: string): string {
  return handOver(mkdtempSync(join(tmpdir(), `tessaline-${name}-`)))
}

interface ServerRecipe {
  readonly program: string
  readonly args: readonly string[]
  readonly folder: string
  readonly url: string
  /** Its own word that it has bound its port, so that another server on that port is never mistaken for it. */
  readonly ready: RegExp
  readonly haltSignal: NodeJS.Signals
}

export async function startServer({ program, args, folder, url, ready, haltSignal }: ServerRecipe): Promise<Server> {
  const launch = () =>
    startProcess(requireProgram(program), args, { cwd: folder, env: { LC_ALL: 'C' }, ...unprivileged() })
  let running = launch()
  await running.waitForOutput(ready)
  const halt = async (): Promise<void> => void (await running.kill(haltSignal))
  return {
    url,
    halt,
    async restart() {
      await halt()
      running = launch()
      await running.waitForOutput(ready)
    },
    async stop() {
      await halt()
      await rm(folder, { recursive: true, force: true })
    },
  }
}
