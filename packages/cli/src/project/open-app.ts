import { join } from 'node:path'
import { type App, type AppOptions, createApp, type Mode } from '@tessaline/app'
import { Cleanups } from '../serve/cleanups.ts'
import { withProgress } from '../terminal.ts'
import type { Project } from './load-project.ts'

export function migrationsFolder({ root }: Project): string {
  return join(root, 'migrations')
}

export function openApp({ config, definitions, root }: Project, options: Partial<AppOptions>): Promise<App> {
  return withProgress('Opening the database', createApp({ ...config, definitions, root, ...options }))
}

/** The embedded database is for development alone, so its tables may simply follow the models. */
export function isEmbedded({ database }: App): boolean {
  return database.name === 'pglite'
}

/** Opens the app for one command, with no background work, and closes it afterwards. */
export async function withApp(project: Project, work: (app: App) => Promise<void>, mode?: Mode): Promise<void> {
  const cleanups = new Cleanups()
  const app = await openApp(project, { oneShot: true, mode })
  cleanups.add(() => app.stop())
  await cleanups.after(() => work(app))
}
