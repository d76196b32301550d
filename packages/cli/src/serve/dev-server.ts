import { type App, resolveAdapter } from '@tessaline/app'
import type { IDatabasePort } from '@tessaline/core'
import { syncSchema } from '@tessaline/migrations'
import type { ConsentOptions } from '../arguments.ts'
import { loadDefinitions, type Project } from '../project/load-project.ts'
import { openApp } from '../project/open-app.ts'
import { withProgress } from '../terminal.ts'
import { type Address, addressFrom } from './address.ts'
import { Cleanups } from './cleanups.ts'
import { FrontDoor } from './front-door.ts'
import { httpServer } from './http-server.ts'

const RELOAD_GRACE_MS = 2000
const SHUTDOWN_GRACE_MS = 10_000

export interface Served {
  readonly project: Project
  readonly app: App
  readonly url: string
}

/** The same database, which an app can use and cannot close. */
function borrowed(database: IDatabasePort): IDatabasePort {
  return new Proxy(database, {
    get(target, name) {
      const member: unknown = name === 'close' ? async () => {} : Reflect.get(target, name)
      return typeof member === 'function' ? member.bind(target) : member
    },
  })
}

/** An adapter that the config opens itself is opened again by each run of the config, so it cannot be shared. */
const opensOwnDatabase = ({ config }: Project): boolean => typeof config.adapters?.database === 'object'

/** Serves one version of an app after another, on one port and one open database. Calls must not overlap. */
export class DevServer {
  readonly #options: { readonly root: string } & Partial<Address> & ConsentOptions
  readonly #door = new FrontDoor()
  #database: IDatabasePort | undefined
  #url: string | undefined
  #current: { readonly project: Project; readonly cleanups: Cleanups } | undefined
  #graceMs = RELOAD_GRACE_MS

  constructor(options: { readonly root: string } & Partial<Address> & ConsentOptions) {
    this.#options = options
  }

  get isServing(): boolean {
    return this.#current !== undefined
  }

  /** Serves the files as they are now. If they cannot be served, the previous version goes on wherever it can. */
  async load(): Promise<Served> {
    const cleanups = new Cleanups()
    try {
      return await this.#replace(cleanups)
    } catch (error) {
      await cleanups.run().catch(() => {})
      if (!this.#current) this.#door.refuse('The app failed to load. The terminal that runs `tessaline dev` says why.')
      throw error
    }
  }

  async stop(): Promise<void> {
    this.#graceMs = SHUTDOWN_GRACE_MS
    try {
      await this.#retire()
    } finally {
      this.#door.close()
      await this.#database?.close()
    }
  }

  async #replace(cleanups: Cleanups): Promise<Served> {
    const { root, allow, rename } = this.#options
    const loaded = await loadDefinitions(root)
    if (this.#current && opensOwnDatabase(this.#current.project)) await this.#retire()
    const project = await loaded.finish()
    const { config } = project
    const address = addressFrom(this.#options)
    const database = await this.#databaseFor(project)
    cleanups.add(() => database.close())
    const app = await openApp(project, {
      mode: 'development',
      adapters: { ...config.adapters, database: borrowed(database) },
    })
    cleanups.add(() => app.stop({ graceMs: this.#graceMs }))
    const server = httpServer(app, config.http)
    await server.ready()
    await withProgress('Updating the tables', syncSchema({ ...app, allow, renames: rename }))

    await this.#retire()
    const reloaded = this.#url !== undefined
    this.#url ??= await this.#door.listen(address)
    const url = this.#url
    await app.start()
    this.#door.open(server.routing)
    let undoOnStart: unknown
    cleanups.add(async () => {
      this.#door.hold()
      await server.close()
      await this.#door.drain(this.#graceMs)
      // Handlers may still call what the hook started.
      await app.stop({ graceMs: this.#graceMs })
      if (typeof undoOnStart === 'function') await undoOnStart()
    })
    undoOnStart = await config.onStart?.({ app, url, mode: 'development', reloaded })
    this.#current = { project, cleanups }
    return { project, app, url }
  }

  async #databaseFor(project: Project): Promise<IDatabasePort> {
    const open = () =>
      resolveAdapter.database({ root: project.root, adapters: project.config.adapters, mode: 'development' })
    if (opensOwnDatabase(project)) return open()
    this.#database ??= await withProgress('Opening the database', open())
    return borrowed(this.#database)
  }

  async #retire(): Promise<void> {
    const current = this.#current
    this.#current = undefined
    await current?.cleanups.run()
  }
}
