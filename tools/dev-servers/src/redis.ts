import freePort from 'get-port'
import { type Server, serverFolder, startServer } from './server.ts'

/** A Redis server that keeps nothing, so a restart also empties it. */
export async function startRedis(): Promise<Server> {
  const port = await freePort({ host: '127.0.0.1' })
  return startServer({
    program: 'redis-server',
    args: ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--appendonly', 'no'],
    folder: serverFolder('redis'),
    url: `redis://127.0.0.1:${port}`,
    ready: /Ready to accept connections/,
    haltSignal: 'SIGKILL',
  })
}
