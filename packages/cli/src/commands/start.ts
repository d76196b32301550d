import type { Role } from '@tessaline/app'
import { requireMigrated } from '@tessaline/migrations'
import { stopCompiler } from '../project/compile.ts'
import { rootOf } from '../project/find-files.ts'
import { loadProject } from '../project/load-project.ts'
import { migrationsFolder, openApp } from '../project/open-app.ts'
import { type Address, addressFrom, urlOnceListening } from '../serve/address.ts'
import { Cleanups } from '../serve/cleanups.ts'
import { httpServer } from '../serve/http-server.ts'
import { stopRequested } from '../serve/shutdown.ts'

export async function start(options: { root: string; role: Role } & Partial<Address>): Promise<void> {
  const { role } = options
  process.chdir(rootOf(options.root))
  const project = await loadProject()
  // It is a process of its own, which would hold its memory for as long as this one serves.
  await stopCompiler()
  const { config } = project
  const address = addressFrom(options)
  const app = await openApp(project, { mode: 'production', role })
  const cleanups = new Cleanups()
  let undoOnStart: unknown
  // Handlers that are finishing may still call what the hook started, so that goes last.
  cleanups.add(() => typeof undoOnStart === 'function' && undoOnStart())
  cleanups.add(() => app.stop())

  await cleanups.after(async () => {
    const server = httpServer(app, { ...config.http, ...(role === 'worker' && { probesOnly: true }) })
    cleanups.add(() => server.close())
    await server.ready()
    await requireMigrated({ database: app.database, catalog: app.catalog, directory: migrationsFolder(project) })
    const stopping = stopRequested()
    await app.start()
    const url = await urlOnceListening(server.server, address, server.listen(address))
    undoOnStart = await config.onStart?.({ app, url, mode: 'production', reloaded: false })
    app.logger.info(`Serving ${url}`, { role })
    await stopping
    app.logger.info('Stopping')
  })
}
