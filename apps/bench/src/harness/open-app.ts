import { randomBytes } from 'node:crypto'
import type { App, AppOptions } from '@tessaline/app'

/** A started app with its tables, on the default adapters and settings. */
export async function openApp(databaseUrl: string, options: AppOptions): Promise<App> {
  const { createApp } = await import('@tessaline/app')
  const { syncSchema } = await import('@tessaline/migrations')
  const env = {
    DATABASE_URL: databaseUrl,
    JWT_SECRET: randomBytes(32).toString('hex'),
    LOG_LEVEL: 'warn',
    ...options.env,
  }
  const app = await createApp({ mode: 'development', ...options, env })
  await syncSchema({ database: app.database, catalog: app.catalog })
  await app.start()
  return app
}
