import type { ConsentOptions } from '../arguments.ts'
import { rootOf } from '../project/find-files.ts'
import type { Address } from '../serve/address.ts'
import { Cleanups } from '../serve/cleanups.ts'
import { DevServer, type Served } from '../serve/dev-server.ts'
import { hints } from '../serve/hints.ts'
import { stopRequested } from '../serve/shutdown.ts'
import { typeWriter } from '../serve/type-writer.ts'
import { watchProject } from '../serve/watch.ts'
import { describeFailure, print, tell } from '../terminal.ts'

export async function dev(options: { root: string } & Partial<Address> & ConsentOptions): Promise<void> {
  const root = rootOf(options.root)
  process.chdir(root)
  // A mistake in the code that is being written must not end the session.
  process.on('unhandledRejection', (error) =>
    tell(`A promise was rejected, and nothing awaited it: ${describeFailure(error)}`),
  )
  const cleanups = new Cleanups()
  const server = new DevServer({ ...options, root })
  const types = typeWriter()
  cleanups.add(() => server.stop())
  cleanups.add(types.stop)

  await cleanups.after(async () => {
    let booting: Promise<Served> | undefined
    const watcher = await watchProject(root, async () => {
      if (await booting?.catch(() => undefined)) await reload()
    })
    cleanups.add(() => watcher.close())
    const follow = (served: Served): void => {
      watcher.include(served.project.sources)
      types.write(served)
    }
    async function reload(): Promise<void> {
      const started = performance.now()
      try {
        follow(await server.load())
        print(`Reloaded in ${Math.round(performance.now() - started)} ms`)
      } catch (error) {
        tell(describeFailure(error))
        tell(server.isServing ? 'Still serving the last version that worked.' : 'Waiting for a change.')
      }
    }

    booting = server.load()
    const served = await booting
    const stopping = stopRequested()
    follow(served)
    print(`\nServing ${served.url}\n${await hints(served)}`)
    await stopping
  })
}
