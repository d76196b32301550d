import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { waitFor } from './wait-for.ts'

export interface StartedProcess {
  readonly child: ChildProcess
  /** The exit code, or `null` after a signal. */
  readonly exited: Promise<number | null>
  /** Standard output and standard error so far. */
  output(): string
  /** Fails, with the output, if the process ends first. */
  waitForOutput(pattern: RegExp, options?: { timeoutMs?: number }): Promise<RegExpExecArray>
  /** Signals the process and waits for its end. Use `child.kill` for SIGSTOP and SIGCONT. */
  kill(signal?: NodeJS.Signals): Promise<number | null>
}

export function startProcess(program: string, args: readonly string[], options: SpawnOptions = {}): StartedProcess {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'pipe'], ...options })
  let output = ''
  let hasEnded = false
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (chunk) => {
      output += chunk
    })
  }
  const killNow = (): void => void child.kill('SIGKILL')
  process.on('exit', killNow)
  child.on('error', (error) => {
    output += String(error)
  })
  const exited = new Promise<number | null>((resolve) => {
    child.on('close', (code) => {
      hasEnded = true
      process.off('exit', killNow)
      resolve(code)
    })
  })
  return {
    child,
    exited,
    output: () => output,
    async waitForOutput(pattern, { timeoutMs = 45_000 } = {}) {
      await waitFor(() => hasEnded || pattern.exec(output), { timeoutMs }).catch(() => {})
      const match = pattern.exec(output)
      if (!match)
        throw new Error(`${program} ${hasEnded ? 'ended' : 'went on'} without printing ${pattern}:\n${output}`)
      return match
    },
    kill(signal = 'SIGKILL') {
      child.kill(signal)
      return exited
    },
  }
}

/** Runs a TypeScript file in a process of its own, against the packages' sources. */
export function startScript(
  file: string | URL,
  { args = [], env, cwd }: { args?: readonly string[]; env?: NodeJS.ProcessEnv; cwd?: string } = {},
): StartedProcess {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href
  const path = file instanceof URL ? fileURLToPath(file) : file
  // A developer's own servers must never be reached by a test.
  const { DATABASE_URL: _database, REDIS_URL: _redis, ...inherited } = process.env
  return startProcess(process.execPath, ['--conditions=@tessaline/source', '--import', tsx, path, ...args], {
    env: { ...inherited, ...env },
    cwd,
  })
}
