import { mkdir, writeFile } from 'node:fs/promises'
import { delimiter, dirname, join } from 'node:path'
import { type StartedProcess, startProcess } from '@tessaline/dev-servers'
import { ROOT } from '@tessaline/root-package'

export type PackageManager = 'npm' | 'pnpm'

const PROGRAMS: Record<string, readonly string[]> = { pnpm: ['npx', '--yes', '--prefer-offline', 'pnpm@10.34.11'] }
const LEADS_HOME =
  /^(npm_(package|lifecycle|config_local_prefix)|VITEST|NODE_(ENV|PATH)$|INIT_CWD$|(DATABASE|REDIS)_URL$)/

/** This process's environment, without the checkout's programs and the developer's own servers. */
function outsideEnvironment(): NodeJS.ProcessEnv {
  const path = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.startsWith(ROOT))
  const kept = Object.entries(process.env).filter(([name]) => !LEADS_HOME.test(name))
  return { ...Object.fromEntries(kept), PATH: path.join(delimiter), npm_config_audit: 'false', NO_COLOR: '1' }
}

export function start(cwd: string, [name = '', ...args]: readonly string[], env?: NodeJS.ProcessEnv): StartedProcess {
  const [program = name, ...lead] = PROGRAMS[name] ?? []
  return startProcess(program, [...lead, ...args], { cwd, env: { ...outsideEnvironment(), ...env } })
}

/** Gives the command's output, and throws with it unless the command succeeds. */
export async function run(cwd: string, command: readonly string[], env?: NodeJS.ProcessEnv): Promise<string> {
  const started = start(cwd, command, env)
  started.child.stdin?.end()
  const code = await started.exited
  if (code !== 0) throw new Error(`${command.join(' ')} exited with ${code} in ${cwd}:\n${started.output()}`)
  return started.output()
}

export async function writeFiles(folder: string, files: Readonly<Record<string, string>>): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), text)
  }
}
