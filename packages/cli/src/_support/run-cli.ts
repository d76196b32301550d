import { type StartedProcess, startScript } from '@tessaline/dev-servers'
import { onTestFinished, vi } from 'vitest'
import { main } from '../main.ts'

export type Env = Record<string, string | undefined>

export const SECRET = 'c2V2ZW4gc3dhbnMgYS1zd2ltbWluZyBpbiBhIHJvdw9Qx'

/** Runs a one-shot command in this process, with none of the developer's own settings. */
export async function cli(root: string, args: string[], env: Env = {}) {
  const before = { ...process.env }
  for (const name of ['DATABASE_URL', 'REDIS_URL', 'JWT_SECRET', 'JWKS_URL']) delete process.env[name]
  Object.assign(process.env, env)
  const written = { stdout: '', stderr: '' }
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      written[name] += text
      return true
    }),
  )
  try {
    return { code: await main([...args, '--root', root]), ...written }
  } finally {
    for (const spy of spies) spy.mockRestore()
    for (const name of Object.keys(process.env)) delete process.env[name]
    Object.assign(process.env, before)
  }
}

/** Starts the real program. It is killed when the test ends. */
export function spawnCli(root: string, args: string[], env: Env = {}): StartedProcess {
  const started = startScript(new URL('../bin.ts', import.meta.url), {
    args,
    cwd: root,
    env: { PORT: '0', HOST: '127.0.0.1', JWT_SECRET: undefined, JWKS_URL: undefined, LOG_LEVEL: undefined, ...env },
  })
  onTestFinished(async () => void (await started.kill()))
  return started
}

export async function serve(root: string, args: string[], env: Env = {}) {
  const started = spawnCli(root, args, env)
  const [, url] = await started.waitForOutput(/Serving (http:[\w/.:]+:\d+)\D/)
  async function call(path: string, { body, token }: { body?: unknown; token?: string } = {}) {
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers: { ...(token && { authorization: `Bearer ${token}` }), 'content-type': 'application/json' },
      body: body ? JSON.stringify(body) : undefined,
    })
    return { status: response.status, body: await response.json() }
  }
  return { ...started, url, call }
}

export async function tokenFor(root: string, type: string, env: Env = {}): Promise<string> {
  return (await cli(root, ['token', '--type', type, '--id', 'me'], env)).stdout.trim()
}
