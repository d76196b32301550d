import type { App } from '@tessaline/app'
import { consolePlugin } from '@tessaline/console'
import type { HttpOptions } from '@tessaline/core'
import { createServer } from '@tessaline/http-fastify'

/** The app's routes and its console, or with `probesOnly` neither. */
export function httpServer(app: App, options: HttpOptions | undefined): ReturnType<typeof createServer> {
  return createServer({ ...options, api: app.api, extend: (fastify) => fastify.register(consolePlugin, { app }) })
}
